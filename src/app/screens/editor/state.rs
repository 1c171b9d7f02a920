//! The editor's state, and what edits and searches do to it.

use super::action::EditorAction;
use super::draft::{self, Draft};
use super::pen::Pen;
use crate::app::contract::{Command, Commands, Context, Mode};
use crate::app::draw::{AnimatedBoard, look};
use crate::app::jobs::{Inspection, Job, Worker};
use crate::app::modes::Custom;
use crate::app::save::Change;
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};
use crate::app::view::Focus;
use crate::core::generator::Order;
use crate::core::{Board, History, Piece, Puzzle, PuzzleId};

/// A few seconds of search for each press of "Make it harder".
const HARDER_BUDGET: u64 = 40_000_000;

/// A run of "Make it harder".
pub struct Search {
    pub percent: u32,
    pub best_par: u32,
}

pub struct Editor {
    pub(super) history: History<Draft>,
    pub(super) shown: AnimatedBoard,
    pub(super) pen: Pen,
    /// The board last sent for inspection, and the report once it has come.
    pub(super) inspected: Option<(Board, Option<Inspection>)>,
    pub(super) search: Option<Search>,
    /// The kept puzzle that the draft began as.
    pub(super) origin: Option<Board>,
    /// Until the first edit, the route stays as it was opened.
    pub(super) opened_on: Option<Option<Board>>,
}

impl Editor {
    pub(super) fn board(&self) -> Board {
        self.history.position().0
    }

    pub(super) fn inspection(&self) -> Option<&Inspection> {
        self.inspected.as_ref().filter(|(board, _)| *board == self.board())?.1.as_ref()
    }

    /// The hardest start, if it is harder than the board as it stands.
    pub(super) fn harder_start(&self) -> Option<Puzzle> {
        let inspection = self.inspection()?;
        inspection.hardest.filter(|hardest| Some(hardest.par) > inspection.par)
    }

    /// The pieces without which par would be the same.
    pub(super) fn needless(&self) -> Vec<Piece> {
        let flags = self.inspection().map_or(&[][..], |inspection| &inspection.needless);
        self.board()
            .obstacles()
            .zip(flags)
            .filter_map(|(piece, &flag)| flag.then_some(piece))
            .collect()
    }

    /// Whether the draft can be solved, and which of its pieces do not matter.
    pub(super) fn verdict(&self) -> Text {
        let solvable: Text = match self.inspection().map(|inspection| inspection.par) {
            None => return msg::DRAFT_CHECKING,
            Some(None) => return msg::DRAFT_UNSOLVABLE,
            Some(Some(0)) => return msg::DRAFT_SOLVED,
            Some(Some(moves)) => msg::DraftSolvable { moves }.into(),
        };
        solvable.then(match self.needless()[..] {
            [] => msg::DRAFT_MINIMAL,
            [Piece::Planter(_)] => msg::DRAFT_NEEDLESS_PLANTER,
            [Piece::Vehicle(vehicle)] => {
                msg::DraftNeedlessVehicle { vehicle: look::name(vehicle) }.into()
            }
            ref many => msg::DraftNeedlessPieces { count: many.len() }.into(),
        })
    }

    pub(super) fn edit(&mut self, board: Option<Board>, out: &mut Commands) {
        let before = self.board();
        if board.is_some_and(|board| self.history.play(board)) {
            self.changed(before, Sound::Slide, out);
        }
    }

    pub(super) fn changed(&mut self, before: Board, sound: Sound, out: &mut Commands) {
        self.opened_on = None;
        if self.history.position().0 == Board::default() {
            self.origin = None;
        }
        out.save(Change::Edits(before, draft::saved(&self.history, self.origin)));
        out.play(sound);
        self.stop_searching(out);
    }

    /// Each try begins at the start. The last one stays an Undo away, unless it was only a draft's.
    pub(super) fn try_out(&self, cx: &Context, out: &mut Commands) {
        let (board, id) = (self.board(), PuzzleId::board(&self.board()));
        let mut last = cx.store.attempt(&id);
        let is_a_draft =
            cx.store.draft() == Some(board) && cx.store.library().name_of(&board).is_none();
        if is_a_draft && cx.store.has_attempt(&id) {
            out.save(Change::End(last.abandoned(id, cx.after_the_record())));
        } else if last.reset() {
            out.save(Change::Attempt(id, last));
        }
        out.go(Custom::draft(board).route());
    }

    pub(super) fn search(&mut self, cx: &Context, out: &mut Commands) {
        let Some(hardest) = self.inspection().and_then(|inspection| inspection.hardest) else {
            return;
        };
        let order = Order {
            seed: cx.seed.into(),
            par: hardest.par + 1 + hardest.par.min(16) / 4..=u32::MAX,
            most_planters: self.board().planters().count(),
            budget: HARDER_BUDGET,
        };
        out.ask(Job::Harden(order, self.board()));
        self.search = Some(Search { percent: 0, best_par: hardest.par });
        out.focus(Focus::control(&EditorAction::Cancel));
    }

    pub(super) fn stop_searching(&mut self, out: &mut Commands) {
        if self.search.take().is_some() {
            out.push(Command::Cancel(Worker::Generator));
            out.focus(Focus::control(&EditorAction::Harder));
        }
    }

    pub(super) fn finish_search(&mut self, found: Puzzle, out: &mut Commands) {
        self.stop_searching(out);
        if Some(found.par) > self.inspection().and_then(|inspection| inspection.par) {
            self.edit(Some(found.board), out);
            out.tell(msg::HarderFound { par: found.par });
        } else {
            out.tell(msg::HARDER_NOT_FOUND);
        }
    }
}
