//! Steps through a shortest solution, goal by goal, with the reason for each move.

use super::words;
use crate::app::board::LotRules;
use crate::app::contract::{Commands, Context};
use crate::app::play::Playable;
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};
use crate::app::time::Millis;
use crate::app::view::Caption;
use crate::core::coach::{Chain, Goal, Question, Step};

/// Time to read a move, and a new goal as well.
const PACE: Millis = 1400.0;
const PACE_OF_A_GOAL: Millis = 2600.0;

pub struct Solution<R: LotRules> {
    from: R,
    /// Review's better line is the first goal alone.
    is_one_goal: bool,
    /// `None` until the coach has found them.
    goals: Option<Vec<Goal<R::Move>>>,
    made: usize,
    /// When the next move is due, while playing.
    due: Option<Millis>,
    /// The step that a screen reader has yet to be told, by the moves made before it.
    pub untold: Option<usize>,
}

impl<R: LotRules + Playable> Solution<R> {
    pub fn new(from: R) -> Self {
        Self { from, is_one_goal: false, goals: None, made: 0, due: None, untold: None }
    }

    /// It plays by itself, unless the player wants no motion.
    pub fn better_line(from: R, goal: Option<Goal<R::Move>>, cx: &Context) -> Self {
        Self {
            is_one_goal: true,
            goals: goal.map(|goal| vec![goal]),
            due: cx.wants_motion().then_some(cx.now() + PACE_OF_A_GOAL),
            ..Self::new(from)
        }
    }

    pub fn question(&self) -> Option<Question<R, R::Move>> {
        self.goals.is_none().then_some(Question::Explain(self.from))
    }

    pub fn learn(&mut self, mut goals: Vec<Goal<R::Move>>) {
        goals.truncate(if self.is_one_goal { 1 } else { usize::MAX });
        self.goals = Some(goals);
    }

    fn goals(&self) -> &[Goal<R::Move>] {
        self.goals.as_deref().unwrap_or_default()
    }

    fn steps(&self) -> impl Iterator<Item = &Step<R::Move>> {
        self.goals().iter().flat_map(|goal| &goal.steps)
    }

    pub fn made(&self) -> usize {
        self.made
    }

    pub fn position(&self) -> R {
        self.position_after(self.made)
    }

    fn position_after(&self, made: usize) -> R {
        self.steps()
            .take(made)
            .fold(self.from, |board, step| board.after(step.play).unwrap_or(board))
    }

    pub fn coming_steps(&self) -> Vec<Step<R::Move>> {
        self.steps().nth(self.made).copied().into_iter().collect()
    }

    pub fn coming(&self) -> Option<R::Move> {
        self.steps().nth(self.made).map(|step| step.play)
    }

    /// The goal in hand, its index, and how many of its moves have been made.
    pub fn goal(&self) -> Option<(&Goal<R::Move>, usize, usize)> {
        self.goal_after(self.made)
    }

    fn goal_after(&self, made: usize) -> Option<(&Goal<R::Move>, usize, usize)> {
        let places = self.goals().iter().enumerate();
        places
            .flat_map(|(index, goal)| (0..goal.steps.len()).map(move |made| (goal, index, made)))
            .nth(made)
    }

    /// The goal that the last move reached.
    pub fn reached(&self) -> Option<&Goal<R::Move>> {
        let mut made = 0;
        self.goals().iter().find(|goal| {
            made += goal.steps.len();
            made == self.made
        })
    }

    pub fn moves_left(&self) -> Option<u32> {
        let left = self.steps().count() - self.made;
        (self.goals.is_some() && !self.is_one_goal).then_some(left as u32)
    }

    pub fn can_go_back(&self) -> bool {
        self.made > 0
    }

    pub fn is_playing(&self) -> bool {
        self.due.is_some()
    }

    pub fn settle(&mut self, cx: &Context, out: &mut Commands) {
        if !cx.is_attended() {
            self.due = None;
        }
        if self.goals.is_none() {
            return;
        }
        if self.due.is_some_and(|due| cx.now() >= due) {
            self.forward(out);
            self.due = self
                .goal()
                .map(|(.., made)| cx.now() + if made == 0 { PACE_OF_A_GOAL } else { PACE });
        }
        out.wake_at(self.due);
    }

    /// Plays or pauses. At the end it starts again.
    pub fn toggle(&mut self, cx: &Context) {
        if self.due.take().is_none() {
            let is_over = self.coming().is_none();
            self.made = if is_over { 0 } else { self.made };
            self.due = Some(cx.now() + if is_over { PACE } else { 0.0 });
        }
    }

    pub fn forward(&mut self, out: &mut Commands) {
        self.due = None;
        if self.coming().is_some() {
            self.untold = Some(self.made);
            self.made += 1;
            out.play(if self.reached().is_some() { Sound::Goal } else { Sound::Slide });
        }
    }

    pub fn back(&mut self, out: &mut Commands) {
        self.due = None;
        if self.can_go_back() {
            self.made -= 1;
            out.play(Sound::Undo);
            self.untold = Some(self.made);
        }
    }

    /// As it stands after so many moves.
    pub fn caption(&self, moves: usize) -> Caption {
        let (board, total) = (self.position_after(moves), self.steps().count());
        let title = match self.goal_after(moves) {
            _ if self.is_one_goal => msg::BETTER_LINE,
            Some((_, index, _)) => {
                msg::SolutionGoal { number: index + 1, total: self.goals().len() }.into()
            }
            None => msg::SOLUTION,
        };
        let text = match self.goal_after(moves) {
            Some((goal, _, made)) => {
                let link = Chain::of(&board, &goal.steps[made..]).0.first().copied();
                let slide = link.map(|it| board.say(it.journey)).unwrap_or_default();
                // The goal's own deed has just been said.
                let link = link.filter(|_| goal.deed().is_none() || made + 1 < goal.steps.len());
                words::goal(goal, &board)
                    .then(msg::SolutionMove { number: moves + 1, total, slide })
                    .then(link.map(words::purpose::<R>).unwrap_or_default())
            }
            None if self.goals.is_none() => msg::WORKING,
            None if board.is_won() => Text::from(msg::SolutionOut { moves: total }),
            None => msg::SolutionReached { moves: total }.into(),
        };
        Caption::new(title, text)
    }
}
