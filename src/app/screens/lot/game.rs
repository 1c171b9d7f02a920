//! The game's state, and what a move does to it.

use std::fmt::Display;

use super::action::LotAction;
use super::adviser::Adviser;
use super::analysis::Analysis;
use super::ladder::{self, Ladder};
use super::review::Review;
use super::solution::Solution;
use crate::app::board::{DrawOptions, LotRules, PlayableBoard};
use crate::app::contract::{Command, Commands, Context, Mode, Problem, Section};
use crate::app::draw::{Figure, Mark};
use crate::app::play::{Demonstration, Playable, Session};
use crate::app::save::settings;
use crate::app::text::{Text, msg};
use crate::app::view::{Buttons, Caption, Html, Row};
use crate::core::coach::{Goal, Story};
use crate::core::{Aim, Board, PuzzleId};

/// What the screen needs of a game, beyond what its board and its session do.
pub trait Coached: LotRules + Playable + Display {
    type Adviser: Adviser<Self>;

    /// For lessons, the editor, the lab and printing, which know only the classic rules.
    fn as_classic(&self) -> Option<Board>;

    /// `None` until it has been downloaded.
    fn voice() -> Option<&'static dyn Voice<Self>>;

    /// Its own rules in a line. A game that has one is shown by the hand at once.
    fn introduction(&self) -> Option<Caption> {
        None
    }

    fn help(&self) -> Section {
        Section::default()
    }
}

/// All that the coach says and draws. It is reached only through this, so that it can be
/// downloaded with the coach itself.
pub trait Voice<R: Coached> {
    /// A hint or a step of the solution, with its pictures.
    fn caption(
        &self,
        game: &LotGame<R>,
        buttons: &Buttons<LotAction>,
        cx: &Context,
    ) -> Option<(Caption, Vec<Figure>)>;

    /// The rung on show, for a screen reader.
    fn rung(&self, game: &LotGame<R>) -> Text;

    /// The solution's step after so many moves, for a screen reader.
    fn step(&self, solution: &Solution<R>, made: usize) -> Text;

    /// What lies over the board. It adds what lies under the vehicles to `options`.
    fn draw(&self, game: &LotGame<R>, options: &mut DrawOptions, cx: &Context) -> Vec<Mark>;

    /// The one thing that would have saved most in a solve.
    fn saving(&self, game: &LotGame<R>, buttons: &Buttons<LotAction>) -> Option<Row>;

    fn findings(
        &self,
        game: &LotGame<R>,
        buttons: &Buttons<LotAction>,
        cx: &Context,
    ) -> Option<(Html, Vec<Figure>)>;
}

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
        if let Some(Caption { text, .. }) = board.introduction() {
            out.push(Command::AnnounceMore(text));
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
