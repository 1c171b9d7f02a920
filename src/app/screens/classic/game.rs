//! The game's state, and what moves and hints do to it.

use std::rc::Rc;

use super::action::ClassicAction;
use super::analysis::Analysis;
use super::hand::Hand;
use super::review::Review;
use super::solution::Solution;
use crate::app::draw::AnimatedBoard;
use crate::app::jobs::{Advice, Job};
use crate::app::play::{Hint, Session};
use crate::app::screen::{Command, Commands, Context, Problem};
use crate::app::source::Source;
use crate::app::text::{Text, figures, msg};
use crate::app::view::Focus;
use crate::core::board::Board;
use crate::core::progress::PuzzleId;
use crate::core::vehicle::Move;

pub struct Classic {
    pub(super) session: Session<Board>,
    pub(super) shown: AnimatedBoard,
    pub(super) hand: Hand,
    pub(super) analysis: Analysis,
    /// A solution being watched. The session waits underneath, untouched.
    pub(super) solution: Option<Solution>,
    /// It lies over the win dialog.
    pub(super) review: Option<Review>,
}

impl Classic {
    pub(super) fn new(
        source: Rc<dyn Source>,
        board: Board,
        par: Option<u32>,
        cx: &Context,
        out: &mut Commands,
    ) -> Self {
        let (id, world) = (source.id().unwrap_or_else(|| PuzzleId::board(&board)), source.world());
        let session = Session::open(source, id, board, cx, out);
        Self {
            shown: AnimatedBoard::new(*session.position(), world),
            session,
            hand: Hand::default(),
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

    pub(super) fn play(&mut self, slide: Option<Move>, cx: &Context, out: &mut Commands) {
        if let Some(slide) = slide
            && self.session.play(slide, cx, out)
            && let Some(vehicle) = self.session.position().vehicle(slide.label)
        {
            let slid = msg::SaidSlid {
                slide: self.shown.say(slide),
                place: figures::whereabouts(vehicle),
            };
            out.announce(Text::from(slid).then(self.session.tally()));
        }
    }

    /// Asks ahead, so that a hint is usually there before the press.
    fn consult(&mut self, out: &mut Commands) {
        let played = self.session.history().moves();
        if self.session.coach.should_ask(&played) {
            // Which move is best depends on the one before, since slides of one vehicle merge.
            self.session.coach.forget();
            self.analysis.advice = None;
            out.ask(Job::Advise(self.start(), played));
        }
    }

    pub(super) fn learn(&mut self, played: &[Move], advice: Advice, out: &mut Commands) {
        if played != self.session.history().moves() {
            return;
        }
        let (position, was_unsolvable) = (*self.session.position(), self.analysis.is_unsolvable());
        self.session.coach.adopt(&position, &advice.solution);
        self.analysis.learn(advice);
        if self.analysis.is_unsolvable() && !was_unsolvable {
            self.say_unsolvable(out);
        }
    }

    /// Answers presses of Hint, as far as the coach's knowledge allows.
    pub(super) fn give_hints(&mut self, cx: &Context, out: &mut Commands) {
        self.consult(out);
        while let Some(hint) = self.session.next_hint(cx, out) {
            match hint {
                Hint::Play(slide) => self.play(Some(slide), cx, out),
                Hint::Show(slide) => {
                    self.hand.select(slide.label);
                    out.focus(Focus::other_piece(&ClassicAction::Select(slide.label)));
                    out.announce(msg::SaidHint {
                        text: msg::HintSlide { slide: self.shown.say(slide) },
                    });
                }
            }
            self.consult(out);
        }
        if self.session.wants_hint() && self.analysis.advice.is_some() {
            self.session.coach.decline();
            if self.analysis.is_unsolvable() {
                self.say_unsolvable(out);
            }
        }
    }

    pub(super) fn say_unsolvable(&self, out: &mut Commands) {
        let board = Some(self.start());
        out.push(Command::Problem(Problem {
            title: msg::NO_WAY_OUT,
            message: msg::UNSOLVABLE,
            board,
        }));
    }
}
