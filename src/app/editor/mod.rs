//! The editor. Each edit is a whole new board in the shared history, and the worker inspects
//! whichever board is current.

mod pen;
mod view;

use super::context::Context;
use super::dialogs::Dialog;
use super::draw::Mark;
use super::draw::motion::Millis;
use super::draw::paintwork::Paintwork;
use super::draw::world::World;
use super::geometry::Frame;
use super::input::gesture::Gesture;
use super::input::keys::Key;
use super::jobs::{Inspection, Job, Reply, Worker};
use super::mode::{Mode, Stage};
use super::page::Page;
use super::route::Route;
use super::save::{Change, Edits};
use super::sound::Sound;
use super::traffic::Traffic;
use crate::core::board::Board;
use crate::core::generator::{Order, Progress};
use crate::core::geometry::Direction;
use crate::core::history::{History, Rules};
use crate::core::puzzle::Puzzle;
use crate::core::search::in_letters_of;
use pen::Pen;

/// A few seconds of search for each press of "Make it harder".
const HARDER_BUDGET: u64 = 40_000_000;

#[derive(Clone, PartialEq)]
pub struct Draft(Board);

impl Rules for Draft {
    type Move = Board;

    fn after(&self, board: Board) -> Option<Self> {
        (board != self.0).then_some(Self(board))
    }
}

/// A run of "Make it harder".
struct Search {
    percent: u32,
    best_par: u32,
}

pub struct Editor {
    history: History<Draft>,
    traffic: Traffic,
    pen: Pen,
    /// The board last sent for inspection, and the report once it has come.
    inspected: Option<(Board, Option<Inspection>)>,
    search: Option<Search>,
}

impl Editor {
    /// Opening another board is itself an edit, so Undo brings the earlier draft back.
    pub fn open(board: Option<Board>, cx: &mut Context) -> Self {
        let draft = cx.store.draft().or(board).unwrap_or_default();
        let wanted = board.unwrap_or(draft);
        let mut history = cx.edits.take().unwrap_or_else(|| History::new(Draft(draft)));
        if history.position().0 != wanted {
            history.play(draft);
            history.play(wanted);
        }
        let traffic = Traffic::painted(Paintwork::by_letter(), history.position().0, World::nth(0));
        Self { history, traffic, pen: Pen::default(), inspected: None, search: None }
    }

    fn board(&self) -> Board {
        self.history.position().0
    }

    fn inspection(&self) -> Option<&Inspection> {
        self.inspected.as_ref().filter(|(board, _)| *board == self.board())?.1.as_ref()
    }

    /// The hardest start, if it is harder than the board as it stands.
    fn harder_start(&self) -> Option<Puzzle> {
        let inspection = self.inspection()?;
        inspection.hardest.filter(|hardest| Some(hardest.par) > inspection.par)
    }

    fn edit(&mut self, board: Option<Board>, cx: &mut Context) {
        if board.is_some_and(|board| self.history.play(board)) {
            self.changed(Sound::Slide, cx);
        }
    }

    fn changed(&mut self, sound: Sound, cx: &mut Context) {
        cx.store.apply(Change::Edits(Edits { boards: vec![self.board()], undone: 0 }));
        cx.renamed = Some(Route::Edit(Some(self.board())));
        cx.play(sound);
        self.stop_searching(cx);
    }

    fn search(&mut self, cx: &mut Context) {
        let Some(hardest) = self.inspection().and_then(|inspection| inspection.hardest) else {
            return;
        };
        let order = Order {
            seed: cx.fresh_seed().into(),
            par: hardest.par + 1 + hardest.par.min(16) / 4..=u32::MAX,
            most_planters: self.board().planters().count(),
            budget: HARDER_BUDGET,
        };
        cx.jobs.ask(Job::Harden(order, self.board()));
        self.search = Some(Search { percent: 0, best_par: hardest.par });
        cx.focus("#busy button".into());
    }

    fn stop_searching(&mut self, cx: &mut Context) {
        if self.search.take().is_some() {
            cx.jobs.cancel(Worker::Forge);
            cx.focus("#harder".into());
        }
    }

    fn finish_search(&mut self, found: Puzzle, cx: &mut Context) {
        self.stop_searching(cx);
        if Some(found.par) > self.inspection().and_then(|inspection| inspection.par) {
            self.edit(Some(found.board), cx);
            cx.tell(&format!("Found par {}.", found.par));
        } else {
            cx.tell("Nothing harder turned up this time. Each try is different.");
        }
    }
}

impl Mode for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn stage(&self, _: &Context) -> Stage {
        Stage::of_lot(self.traffic.world())
    }

    fn draw(&self, cx: &Context) -> Vec<Mark> {
        view::draw(self, cx)
    }

    fn describe(&self, page: &mut Page, frame: Frame, _: &Context) {
        view::describe(self, page, frame);
    }

    fn settle(&mut self, cx: &mut Context) -> Option<Millis> {
        let board = self.board();
        if self.inspected.as_ref().is_none_or(|(inspected, _)| *inspected != board) {
            self.inspected = Some((board, None));
            cx.jobs.ask(Job::Inspect(board));
        }
        self.traffic.show(board, cx)
    }

    fn act(&mut self, action: &str, value: &str, cx: &mut Context) {
        let board = self.board();
        match (action, Direction::named(value)) {
            ("undo", _) if self.history.undo() => self.changed(Sound::Undo, cx),
            ("redo", _) if self.history.redo() => self.changed(Sound::Slide, cx),
            ("clear", _) => self.edit(Some(Board::default()), cx),
            ("remove", _) => {
                let removed = self.pen.remove(&self.traffic, cx);
                self.edit(removed, cx);
            }
            ("hardest", _) => {
                self.edit(
                    self.harder_start().and_then(|start| in_letters_of(&board, &start.board)),
                    cx,
                );
            }
            ("harder", _) => self.search(cx),
            ("leave", _) => {
                self.stop_searching(cx);
                self.pen.put_down();
            }
            ("play", _) => cx.go(Route::Board(board)),
            ("keep", _) => cx.open(Dialog::Keep(board)),
            ("share", _) => cx.share_link(Route::Board(board)),
            ("nudge", Some(direction)) => self.key(Key::Move(direction), cx),
            ("draw", Some(direction)) => self.key(Key::Aim(direction), cx),
            ("confirm", _) => self.key(Key::Confirm, cx),
            _ => {}
        }
    }

    fn key(&mut self, key: Key, cx: &mut Context) {
        let edited = self.pen.key(key, &self.traffic, cx);
        self.edit(edited, cx);
    }

    fn gesture(&mut self, gesture: Gesture, cx: &mut Context) {
        let edited = self.pen.gesture(gesture, &mut self.traffic, cx);
        self.edit(edited, cx);
    }

    fn focus(&mut self, target: &str, _: &mut Context) {
        self.pen.focus(target, &self.board());
    }

    fn leave(&mut self, cx: &mut Context) {
        cx.edits =
            Some(std::mem::replace(&mut self.history, History::new(Draft(Board::default()))));
    }

    fn is_under_way(&self) -> bool {
        true
    }

    fn reply(&mut self, job: &Job, reply: Reply, cx: &mut Context) {
        match (job, reply) {
            (&Job::Inspect(board), Reply::Inspection(inspection)) => {
                self.inspected = Some((board, Some(inspection)));
                if self.history.can_undo() {
                    let said = format!("{} {}", cx.announcement, view::verdict(self));
                    cx.announce(said);
                }
            }
            (Job::Harden(order, _), Reply::Progress(progress @ Progress { best_par, .. })) => {
                self.search = Some(Search { percent: order.percent_done(progress), best_par });
            }
            (Job::Harden(..), Reply::Forged(found)) => self.finish_search(found, cx),
            _ => {}
        }
    }
}
