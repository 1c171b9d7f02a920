//! The game's state, and what a move does to it.

use super::analysis::Analysis;
use super::ladder::{self, Ladder};
use super::review::Review;
use super::solution::Solution;
use crate::app::board::PlayableBoard;
use crate::app::contract::{Command, Commands, Context, Mode, Problem};
use crate::app::play::{Demonstration, Playable, Session};
use crate::app::save::settings;
use crate::app::text::msg;
use crate::core::coach::{Chain, Goal, Story};
use crate::core::{Aim, Board, Move, PuzzleId};

pub struct Classic {
    pub(super) session: Session<Board>,
    pub(super) board: PlayableBoard<Board>,
    /// Only on an early level that has yet to be solved.
    pub(super) demonstration: Option<Demonstration>,
    /// Where hints need no reading, it shows the move that one gives.
    pub(super) hinting_hand: Demonstration,
    pub(super) analysis: Analysis,
    pub(super) ladder: Ladder,
    pub(super) saved_aim: Option<Aim>,
    /// The position for which the moves left were last on show.
    pub(super) moves_left_shown_at: Option<Board>,
    /// Of the solve, once there is one and the worker has judged it.
    pub(super) story: Option<Story>,
    /// A solution being watched. The session waits underneath, untouched.
    pub(super) solution: Option<Solution>,
    /// It lies over the win dialog.
    pub(super) review: Option<Review>,
}

impl Classic {
    pub fn open(
        mode: Box<dyn Mode>,
        id: PuzzleId,
        board: Board,
        par: Option<u32>,
        cx: &Context,
        out: &mut Commands,
    ) -> Self {
        if board.is_solved() {
            let (title, message) = (msg::ALREADY_SOLVED_TITLE, msg::ALREADY_SOLVED);
            out.push(Command::Problem(Problem { title, message, board: Some(board) }));
        }
        let session = Session::open(mode, id, board, cx, out);
        let is_taught = session.brief.is_early && !cx.record().is_solved(session.id());
        let is_new_player = cx.is_new_player() && !session.has_begun();
        let demonstration = is_taught.then(|| Demonstration::new(is_new_player, cx.now()));
        let mut playable = PlayableBoard::new(*session.position(), session.brief.world, cx.hero());
        // The page has kept the player waiting already.
        if !session.has_begun() && !cx.visit.is_fresh() {
            playable.arrive(session.brief.bar.heading.is_boss, cx.now());
        }
        let saved_aim = cx.store.aim(&board).filter(|_| session.is_helped());
        let shows_moves_left = cx.store.setting(settings::MOVES_LEFT);
        Self {
            ladder: Ladder::new(ladder::situation(session.history()), saved_aim),
            saved_aim,
            moves_left_shown_at: shows_moves_left.then_some(*session.position()),
            story: None,
            board: playable,
            session,
            demonstration,
            hinting_hand: Demonstration::new(true, cx.now()),
            analysis: Analysis::new(if board.is_solved() { Some(0) } else { par }),
            solution: None,
            review: None,
        }
    }

    pub(super) fn start(&self) -> Board {
        *self.session.history().start()
    }

    pub(super) fn takes_moves(&self) -> bool {
        self.solution.is_none() && !self.session.is_won()
    }

    /// The move for the hand to show, once it is due. It gives way to a hint, unless it is the hint.
    pub(super) fn demonstrated(&self) -> Option<(&Demonstration, Move)> {
        let hand = match self.ladder.reason() {
            _ if !self.takes_moves() || self.board.is_holding() => None,
            Some(_) if self.session.brief.is_wordless => Some(&self.hinting_hand),
            _ => self.demonstration.as_ref().filter(|_| self.shown_goal().is_none()),
        };
        hand.zip(self.ladder.best_move())
    }

    /// A goal takes reading, so where hints need none it stays unseen.
    pub(super) fn shown_goal(&self) -> Option<&Goal> {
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

    pub(super) fn play(&mut self, slide: Option<Move>, cx: &Context, out: &mut Commands) {
        let before = *self.session.position();
        if let Some(slide) = slide
            && self.session.play(slide, cx, out)
        {
            self.board.enact(&before, slide, cx, out);

            out.announce(self.session.position().change_from(&before).then(self.session.tally()));
        }
    }
}
