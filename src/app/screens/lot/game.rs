//! The game's state, and what a move does to it.

use super::analysis::Analysis;
use super::coached::{Adviser, Coached};
use super::ladder::{self, Ladder};
use super::review::Review;
use super::solution::Solution;
use crate::app::board::PlayableBoard;
use crate::app::contract::{Command, Commands, Context, Mode, Problem};
use crate::app::play::{Demonstration, Session};
use crate::app::save::settings;
use crate::app::text::msg;
use crate::core::coach::{Chain, Goal, Story};
use crate::core::{Aim, PuzzleId};

pub struct LotGame<R: Coached> {
    pub(super) session: Session<R>,
    pub(super) board: PlayableBoard<R>,
    /// Only on an early level that has yet to be solved.
    pub(super) demonstration: Option<Demonstration>,
    /// Where hints need no reading, it shows the move that one gives.
    pub(super) hinting_hand: Demonstration,
    pub(super) analysis: Analysis,
    pub(super) adviser: R::Adviser,
    pub(super) was_at_dead_end: bool,
    pub(super) ladder: Ladder<R>,
    pub(super) saved_aim: Option<Aim>,
    /// The position for which the moves left were last on show.
    pub(super) moves_left_shown_at: Option<R>,
    /// Of the solve, once there is one and the coach has judged it.
    pub(super) story: Option<Story<R::Move>>,
    /// A solution being watched. The session waits underneath, untouched.
    pub(super) solution: Option<Solution<R>>,
    /// It lies over the win dialog.
    pub(super) review: Option<Review>,
}

impl<R: Coached> LotGame<R> {
    pub fn open(
        mode: Box<dyn Mode>,
        id: PuzzleId,
        board: R,
        par: Option<u32>,
        cx: &Context,
        out: &mut Commands,
    ) -> Self {
        if board.is_won() {
            let (title, message) = (msg::ALREADY_SOLVED_TITLE, msg::ALREADY_SOLVED);
            out.push(Command::Problem(Problem { title, message, board: board.as_classic() }));
        }
        let session = Session::open(mode, id, board, cx, out);
        let is_taught = session.brief.is_early && !cx.record().is_solved(session.id());
        let is_new_player = cx.is_new_player() && !session.has_begun();
        let demonstration = is_taught.then(|| match board.introduction() {
            Some(_) => Demonstration::eager(cx.now()),
            None => Demonstration::new(is_new_player, cx.now()),
        });
        let mut playable = PlayableBoard::new(*session.position(), session.brief.world, cx.hero());
        // The page has kept the player waiting already.
        if !session.has_begun() && !cx.visit.is_fresh() {
            playable.arrive(session.brief.bar.heading.is_boss, cx.now());
        }
        let saved_aim = cx.store.aim(&board.to_string()).filter(|_| session.is_helped());
        let shows_moves_left = cx.store.setting(settings::MOVES_LEFT);
        Self {
            ladder: Ladder::new(ladder::situation(session.history()), saved_aim),
            saved_aim,
            moves_left_shown_at: shows_moves_left.then_some(*session.position()),
            adviser: Adviser::new(board),
            was_at_dead_end: false,
            story: None,
            board: playable,
            session,
            demonstration,
            hinting_hand: Demonstration::new(true, cx.now()),
            analysis: Analysis::new(if board.is_won() { Some(0) } else { par }),
            solution: None,
            review: None,
        }
    }

    pub(super) fn start(&self) -> R {
        *self.session.history().start()
    }

    pub(super) fn takes_moves(&self) -> bool {
        self.solution.is_none() && !self.session.is_won()
    }

    pub(super) fn is_at_dead_end(&self) -> bool {
        self.adviser.is_dead_end(self.session.position())
    }

    /// The last position that could still be won, and how many moves had been made there.
    pub(super) fn last_hope(&self) -> (usize, R) {
        let hopeful =
            self.session.history().positions().take_while(|it| !self.adviser.is_dead_end(it));
        hopeful.copied().enumerate().last().unwrap_or((0, self.start()))
    }

    /// The move for the hand to show, once it is due. It gives way to a hint, unless it is the hint.
    pub(super) fn demonstrated(&self) -> Option<(&Demonstration, R::Move)> {
        let hand = match self.ladder.reason() {
            _ if !self.takes_moves() || self.board.is_holding() => None,
            Some(_) if self.session.brief.is_wordless => Some(&self.hinting_hand),
            _ => self.demonstration.as_ref().filter(|_| self.shown_goal().is_none()),
        };
        hand.zip(self.ladder.best_move())
    }

    /// A goal takes reading, so where hints need none it stays unseen.
    pub(super) fn shown_goal(&self) -> Option<&Goal<R::Move>> {
        self.ladder.goal().filter(|_| !self.session.brief.is_wordless)
    }

    /// The moves that a hint shows.
    pub(super) fn chain(&self) -> Chain {
        let steps = self.ladder.reason().map_or(&[][..], |goal| &goal.steps);
        let Chain(mut links) = Chain::of(self.session.position(), steps);
        if self.session.brief.is_wordless {
            links.truncate(1);
        }
        Chain(links)
    }

    pub(super) fn put_off_demonstration(&mut self, cx: &Context) {
        if let Some(demonstration) = &mut self.demonstration {
            demonstration.put_off(cx.now());
        }
    }

    pub(super) fn play(&mut self, step: Option<R::Move>, cx: &Context, out: &mut Commands) {
        let before = *self.session.position();
        if let Some(step) = step
            && self.session.play(step, cx, out)
        {
            self.board.enact(&before, step, cx, out);
            out.announce(self.session.position().change_from(&before).then(self.session.tally()));
        }
    }
}
