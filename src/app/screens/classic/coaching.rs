//! Keeps the worker asked, and answers presses of Hint with what it has said.

use super::game::Classic;
use super::ladder::{self, Ladder, Rung};
use super::words;
use crate::app::board::BoardAction;
use crate::app::contract::{Command, Commands, Context, Problem};
use crate::app::jobs::{Job, Reply};
use crate::app::play::Demonstration;
use crate::app::save::{Change, settings};
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};
use crate::app::view::Focus;
use crate::core::Help;

impl Classic {
    /// A new beginning puts the goal away.
    pub(super) fn forget_goal(&mut self) {
        self.ladder = Ladder::new(ladder::situation(self.session.history()), None);
    }

    /// The most pressing thing that is not yet known. Hints are asked for ahead, so that one is
    /// usually there before the press.
    fn question(&self) -> Option<Job> {
        let (start, moves) = (self.start(), self.session.history().moves());
        let advice = self.ladder.question().map(|((position, last_moved), aim)| Job::Advise {
            start,
            position,
            last_moved,
            aim,
        });
        let solution = self.solution.as_ref().and_then(|solution| solution.question(start));
        let wants_story = self.session.is_won() && self.story.is_none();
        advice.or(solution).or(wants_story.then_some(Job::Review(start, moves)))
    }

    pub(super) fn learn(&mut self, job: &Job, reply: Reply, cx: &Context, out: &mut Commands) {
        if !self.analysis.is_answered_by(job) {
            return;
        }
        match (reply, &mut self.solution) {
            (Reply::Advice(advice), _) => {
                let was_unsolvable = self.analysis.is_unsolvable();
                self.analysis.learn(&advice);
                if self.ladder.learn(advice.goal)
                    && !self.session.is_won()
                    && !self.session.brief.is_wordless
                {
                    out.push(Command::AnnounceMore(msg::GOAL_DROPPED));
                }
                if self.analysis.is_unsolvable() && !was_unsolvable {
                    self.say_unsolvable(out);
                }
            }
            (Reply::Explanation(goals), Some(solution)) => solution.learn(goals),
            (Reply::Story(story), _) => {
                self.session.judged(&story, cx, out);
                self.story = Some(story);
            }
            _ => {}
        }
    }

    pub(super) fn coach(&mut self, cx: &Context, out: &mut Commands) {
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
                Rung::Play(slide) => {
                    self.session.coach.expect(slide);
                    self.play(Some(slide), cx, out);
                }
                Rung::Reason if is_lesson => {
                    self.choose_marked(out);
                    out.push(Command::AnnounceMore(self.reason()));
                }
                Rung::Goal => self.show_goal(out),
                Rung::Reason => self.show_reason(out),
            }
        }
        if self.session.wants_hint() && self.ladder.has_no_way() {
            self.session.coach.decline();
            if self.analysis.is_unsolvable() {
                self.say_unsolvable(out);
            }
        }
        self.count_moves_left_as_help(cx, out);
        if !is_lesson {
            self.remember_goal(out);
        }
        self.analysis.ask(self.question(), out);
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

    fn reason(&self) -> Text {
        self.ladder.goal().map(|goal| words::reason(&self.chain(), goal)).unwrap_or_default()
    }

    fn show_goal(&mut self, out: &mut Commands) {
        let (Some(goal), board) = (self.ladder.goal(), self.session.position()) else { return };
        let text = words::goal(goal, board)
            .then(words::goal_in_full(goal.aim, board))
            .then(words::goal_purpose(goal, board));
        out.play(Sound::Hint);
        out.announce(msg::SaidHint { text: text.then(msg::HINT_AGAIN_WHY) });
    }

    /// So that an arrow key makes the move.
    fn choose_marked(&mut self, out: &mut Commands) {
        let Some(label) = self.ladder.reason().map(|goal| goal.steps[0].slide.label) else {
            return;
        };
        self.board.selected = Some(label);
        out.focus(Focus::other_piece(&BoardAction::Select(label)));
    }

    fn show_reason(&mut self, out: &mut Commands) {
        self.choose_marked(out);
        out.play(Sound::Hint);
        out.announce(msg::SaidHint { text: self.reason().then(msg::HINT_AGAIN_PLAY) });
    }

    fn remember_goal(&mut self, out: &mut Commands) {
        let aim = self.ladder.aim();
        if std::mem::replace(&mut self.saved_aim, aim) != aim {
            out.save(Change::Aim(aim.map(|aim| (self.start(), aim))));
        }
    }

    /// At the start the figure is only par, and a position that was resumed has told nothing new.
    fn count_moves_left_as_help(&mut self, cx: &Context, out: &mut Commands) {
        let shown = cx.store.setting(settings::MOVES_LEFT).then_some(*self.session.position());
        let is_news = std::mem::replace(&mut self.moves_left_shown_at, shown) != shown;
        if is_news
            && shown.is_some_and(|position| position != self.start() && !position.is_solved())
        {
            self.session.mark_helped(Help::MovesLeft, cx, out);
        }
    }

    pub(super) fn say_unsolvable(&self, out: &mut Commands) {
        let (title, message) = (msg::NO_WAY_OUT, msg::UNSOLVABLE);
        out.push(Command::Problem(Problem { title, message, board: Some(self.start()) }));
    }
}
