//! Hands each event to the part of the editor that it is for.

use super::action::EditorAction;
use super::pen::Pen;
use super::state::{Editor, Search};
use super::{draft, scene, view};
use crate::app::browser::Shared;
use crate::app::contract::{
    Actor, Command, Commands, Context, Input, Routed, Screen, ScreenState, Section,
};
use crate::app::draw::{AnimatedBoard, Mark, World};
use crate::app::geometry::Frame;
use crate::app::input::Shortcut;
use crate::app::jobs::{Job, Reply};
use crate::app::modes::{Custom, last_game};
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};
use crate::app::view::{Bar, Heading, ScreenView, Stage};
use crate::core::Board;
use crate::core::search::in_letters_of;

impl Routed for Editor {
    const PARAMETER: &'static str = Route::EDITOR;

    /// `None` is the draft.
    type Address = Option<Board>;

    fn read(parameter: &Parameter, _: &Context) -> Result<Self::Address, Text> {
        parameter.optional_board()
    }

    fn open(board: Self::Address, cx: &Context, _: &mut Commands) -> Self {
        let history = draft::open(board, cx.store);
        let shown = AnimatedBoard::new(history.position().0, World::nth(0), cx.hero());
        Self {
            history,
            shown,
            pen: Pen::default(),
            inspected: None,
            search: None,
            opened_on: Some(board),
            origin: cx
                .store
                .edits()
                .origin
                .filter(|_| board.is_none() || board == cx.store.draft()),
        }
    }
}

impl Actor for Editor {
    type Action = EditorAction;

    fn allows(&self, action: &EditorAction, _: &Context) -> bool {
        match action {
            EditorAction::Undo => self.history.can_undo(),
            EditorAction::Redo => self.history.undone() > 0,
            EditorAction::Remove => self.pen.removable(&self.board()).is_some(),
            EditorAction::Clear => self.board() != Board::default(),
            EditorAction::Hardest => self.harder_start().is_some(),
            EditorAction::Harder => {
                self.inspection().is_some_and(|inspection| inspection.par.is_some())
            }
            _ => true,
        }
    }

    fn act(&mut self, action: EditorAction, cx: &Context, out: &mut Commands) {
        let board = self.board();
        match action {
            EditorAction::Undo => {
                self.history.undo();
                self.changed(board, Sound::Undo, out);
            }
            EditorAction::Redo => {
                self.history.redo();
                self.changed(board, Sound::Slide, out);
            }
            EditorAction::Remove => {
                let removed = self.pen.remove(&board, out);
                self.edit(removed, out);
            }
            EditorAction::Clear => self.edit(Some(Board::default()), out),
            EditorAction::Hardest => {
                self.edit(
                    self.harder_start().and_then(|start| in_letters_of(&board, &start.board)),
                    out,
                );
            }
            EditorAction::Harder => self.search(cx, out),
            EditorAction::Cancel => {
                self.stop_searching(out);
                self.pen.put_down();
            }
            EditorAction::Play => self.try_out(cx, out),
            EditorAction::Keep => {
                // Otherwise the board could change under the dialog.
                self.stop_searching(out);
                out.open(Panel::Keep(board));
            }
            EditorAction::Share => out.share(Shared::Link(cx.link(&Custom::draft(board).link()))),
            EditorAction::Pen(action) => {
                if let Some(key) = self.pen.act(action, &board) {
                    self.update(Input::Key(key), cx, out);
                }
            }
        }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<EditorAction> {
        match shortcut {
            Shortcut::Undo => Some(EditorAction::Undo),
            Shortcut::Redo => Some(EditorAction::Redo),
            Shortcut::Remove => Some(EditorAction::Remove),
            Shortcut::Leave => Some(EditorAction::Cancel),
            _ => None,
        }
    }
}

impl Screen for Editor {
    fn route(&self) -> Route {
        Route::editor(self.opened_on.unwrap_or(Some(self.board())))
    }

    fn update(&mut self, input: Input, cx: &Context, out: &mut Commands) {
        match input {
            Input::Key(key) => {
                let edited = self.pen.key(key, &self.shown, out);
                self.edit(edited, out);
            }
            Input::Gesture(gesture) => {
                let edited = self.pen.gesture(gesture, &mut self.shown, cx.now(), out);
                self.edit(edited, out);
            }
            Input::Reply(Job::Inspect(board), Reply::Inspection(inspection)) => {
                self.inspected = Some((board, Some(inspection)));
                if self.opened_on.is_none() {
                    out.push(Command::AnnounceMore(self.verdict()));
                }
            }
            Input::Reply(Job::Harden(order, _), Reply::Progress(progress)) => {
                self.search = Some(Search {
                    percent: order.percent_done(progress),
                    best_par: progress.best_par,
                });
            }
            Input::Reply(Job::Harden(..), Reply::Generated(found)) => {
                self.finish_search(found, out)
            }
            _ => {}
        }
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        let board = self.board();
        if cx.store.library().name_of(&board).is_some() {
            self.origin = Some(board);
        }
        if self.inspected.as_ref().is_none_or(|(inspected, _)| *inspected != board) {
            self.inspected = Some((board, None));
            out.ask(Job::Inspect(board));
        }
        out.redraw_at(self.shown.show(board, cx.now(), cx.wants_motion()).then_some(cx.now()));
    }

    fn bar(&self, cx: &Context) -> Bar {
        Bar::aside(Heading::new(msg::EDITOR, msg::MY_PUZZLES, Panel::Library), last_game(cx))
    }

    fn stage(&self, _: &Context) -> Stage {
        Stage::of_lot(self.shown.world())
    }

    fn draw(&self, cx: &Context) -> Vec<Mark> {
        scene::draw(&self.shown, &self.pen, &self.needless(), cx.now())
    }

    fn view(&self, frame: Frame, cx: &Context) -> ScreenView {
        view::page(self, self.buttons(cx), frame)
    }

    fn help(&self, _: &Context) -> Section {
        Section::of(&view::HowToPlay)
    }

    fn state(&self) -> ScreenState {
        ScreenState { is_under_way: true, is_holding: self.pen.is_down(), ..ScreenState::default() }
    }
}
