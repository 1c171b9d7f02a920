//! Keeps the coach asked, and answers presses of Hint with what it has said.

use super::action::LotAction;
use super::adviser::Adviser;
use super::game::{Coached, LotGame};
use super::ladder::{self, Ladder, Rung};
use super::solution::Solution;
use crate::app::contract::{Command, Commands, Context, Problem};
use crate::app::play::Demonstration;
use crate::app::save::{Change, settings};
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};
use crate::app::view::Focus;
use crate::core::Help;
use crate::core::coach::{Answer, Question};

impl<R: Coached> LotGame<R> {
    /// A new beginning puts the goal away.
    pub(super) fn forget_goal(&mut self) {
        self.ladder = Ladder::new(ladder::situation(self.session.history()), None);
    }

    /// The most pressing thing that is not yet known. Hints are asked for ahead, so that one is
    /// usually there before the press.
    fn question(&self) -> Option<Question<R, R::Move>> {
        let advice = self.ladder.question();
        let solution = self.solution.as_ref().and_then(Solution::question);
        let wants_story = self.session.is_won() && self.story.is_none();
        advice
            .or(solution)
            .or(wants_story.then(|| Question::Review(self.session.history().moves())))
    }

    pub(super) fn learn(&mut self, answer: Answer<R::Move>, cx: &Context, out: &mut Commands) {
        match (answer, &mut self.solution) {
            (Answer::Advice(advice), _) => {
                let was_unsolvable = self.analysis.is_unsolvable();
                self.analysis.learn(&advice);
                if self.ladder.learn(advice.goal)
                    && !self.session.is_won()
                    && !self.is_at_dead_end()
                    && !self.session.brief.is_wordless
                {
                    out.push(Command::AnnounceMore(msg::GOAL_DROPPED));
                }
                if self.analysis.is_unsolvable() && !was_unsolvable {
                    self.say_unsolvable(out);
                }
            }
            (Answer::Explanation(goals), Some(solution)) => solution.learn(goals),
            (Answer::Story(Some(story)), _) => {
                self.session.judged(&story, cx, out);
                self.story = Some(story);
            }
            _ => {}
        }
    }

    pub(super) fn coach(&mut self, cx: &Context, out: &mut Commands) {
        self.climb(cx, out);
        while let Some(answer) = self.adviser.ask(self.question(), cx, out) {
            self.learn(answer, cx, out);
            self.climb(cx, out);
        }
        let is_at_dead_end = self.is_at_dead_end();
        if !std::mem::replace(&mut self.was_at_dead_end, is_at_dead_end) && is_at_dead_end {
            self.forget_goal();
            out.play(Sound::Lost);
            out.push(Command::AnnounceMore(msg::DEAD_END));
        }
        self.count_moves_left_as_help(cx, out);
        if self.session.brief.technique.is_none() {
            self.remember_goal(out);
        }
    }

    /// Answers as many presses of Hint as it can.
    fn climb(&mut self, cx: &Context, out: &mut Commands) {
        let is_lesson = self.session.brief.technique.is_some();
        loop {
            self.follow_board(out);
            let is_wanted =
                if is_lesson { self.ladder.height() < 2 } else { self.session.wants_hint() };
            let Some(rung) = is_wanted.then(|| self.ladder.climb()).flatten() else { break };
            let is_wordless = self.session.brief.is_wordless;
            match rung {
                Rung::Goal if is_wordless => continue,
                Rung::Reason => self.hinting_hand = Demonstration::new(true, cx.now()),
                _ => {}
            }
            if !is_lesson {
                self.session.take_press(cx, out);
            }
            match rung {
                Rung::Play(step) => {
                    self.session.coach.expect(step);
                    self.play(Some(step), cx, out);
                }
                Rung::Reason if is_lesson => {
                    self.choose_marked(out);
                    out.push(Command::AnnounceMore(self.said()));
                }
                Rung::Goal | Rung::Reason => {
                    self.choose_marked(out);
                    out.play(Sound::Hint);
                    out.announce(self.said());
                }
            }
        }
        if self.session.wants_hint() && self.ladder.has_no_way() {
            self.session.coach.decline();
            if self.analysis.is_unsolvable() {
                self.say_unsolvable(out);
            } else if self.is_at_dead_end() {
                out.announce(msg::DEAD_END);
                out.focus(Focus::control(&LotAction::GoBack));
            }
        }
    }

    fn follow_board(&mut self, out: &mut Commands) {
        if !self.session.is_won() {
            self.story = None;
        }
        if self.ladder.follow(ladder::situation(self.session.history())).is_some()
            && !self.session.is_won()
            && !self.session.brief.is_wordless
        {
            out.play(Sound::Goal);
            out.push(Command::AnnounceMore(msg::SAID_GOAL_REACHED));
        }
    }

    fn said(&self) -> Text {
        R::voice().map(|voice| voice.rung(self)).unwrap_or_default()
    }

    /// So that one key makes the move.
    fn choose_marked(&mut self, out: &mut Commands) {
        if let Some(goal) = self.ladder.reason() {
            out.focus(Focus::other_piece(&self.board.select_mover(goal.steps[0].play)));
        }
    }

    fn remember_goal(&mut self, out: &mut Commands) {
        let aim = self.ladder.aim();
        if std::mem::replace(&mut self.saved_aim, aim) != aim {
            out.save(Change::Aim(aim.map(|aim| (self.start().to_string(), aim))));
        }
    }

    /// At the start the figure is only par, and a position that was resumed has told nothing new.
    fn count_moves_left_as_help(&mut self, cx: &Context, out: &mut Commands) {
        let shown = cx.store.setting(settings::MOVES_LEFT).then_some(*self.session.position());
        let is_news = std::mem::replace(&mut self.moves_left_shown_at, shown) != shown;
        if is_news && shown.is_some_and(|position| position != self.start() && !position.is_won()) {
            self.session.mark_helped(Help::MovesLeft, cx, out);
        }
    }

    pub(super) fn say_unsolvable(&self, out: &mut Commands) {
        let (title, message) = (msg::NO_WAY_OUT, msg::UNSOLVABLE);
        out.push(Command::Problem(Problem { title, message, board: self.start().as_classic() }));
    }
}
