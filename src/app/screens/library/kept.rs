//! My puzzles, and the editor's drafts.

use super::maker::Source;
use super::row::row;
use crate::app::contract::{Actor, Command, Commands, Context, Mode, PanelScreen, Screen};
use crate::app::input::actions;
use crate::app::jobs::Solutions;
use crate::app::modes::Custom;
use crate::app::nav::{Panel, Route};
use crate::app::save::{Change, Library};
use crate::app::text::{Text, msg};
use crate::app::view::{Button, Dialog, Feedback, Focus, Header, Row, diagram};
use crate::core::Board;
use askama::Template;

actions! {
    pub enum MyPuzzlesAction {
        Remove(Board),
        Restore(Board),
    }
}

#[derive(Default)]
pub struct MyPuzzles {
    /// Each keeps its row, with an Undo, for as long as the list is open.
    removed: Vec<Removed>,
    solutions: Solutions,
}

struct Removed {
    /// Its row, counted from the oldest.
    row: usize,
    board: Board,
    name: String,
}

#[derive(Template)]
#[template(path = "screens/library/kept.html")]
struct View<'a> {
    entries: Vec<Entry>,
    drafts: Vec<Row>,
    feedback: &'a Feedback,
}

struct Entry {
    /// `None` once it has been removed.
    row: Option<Row>,
    name: Text,
    button: Button,
    label: Text,
}

impl MyPuzzles {
    /// Every row, the oldest first, with whether its puzzle is still kept.
    fn rows<'a>(&'a self, library: &'a Library) -> Vec<(Board, &'a str, bool)> {
        let mut rows: Vec<_> =
            library.puzzles().iter().map(|(board, name)| (*board, name.as_str(), true)).collect();
        for Removed { row, board, name } in &self.removed {
            rows.insert(rows.len().min(*row), (*board, name, false));
        }
        rows
    }
}

impl Actor for MyPuzzles {
    type Action = MyPuzzlesAction;

    fn act(&mut self, action: MyPuzzlesAction, cx: &Context, out: &mut Commands) {
        let (MyPuzzlesAction::Remove(board) | MyPuzzlesAction::Restore(board)) = action;
        let rows = self.rows(cx.store.library());
        let Some(row) = rows.iter().position(|&(known, ..)| known == board) else { return };
        let (name, kept_before) =
            (rows[row].1.to_owned(), rows[..row].iter().filter(|row| row.2).count());
        if action == MyPuzzlesAction::Remove(board) {
            out.save(Change::Discard(board));
            out.focus(Focus::control(&MyPuzzlesAction::Restore(board)));
            let later = self.removed.partition_point(|other| other.row < row);
            self.removed.insert(later, Removed { row, board, name });
        } else if cx.store.library().has_room_for(&board) {
            out.save(Change::Restore(kept_before, board, name));
            out.focus(Focus::control(&MyPuzzlesAction::Remove(board)));
            self.removed.retain(|other| other.board != board);
        } else {
            out.warn(msg::LibraryFull { most: Library::CAPACITY });
        }
        out.push(Command::Rearranged);
    }
}

/// Those that have not been kept, the latest first.
fn drafts(cx: &Context) -> Vec<Row> {
    let (present, mut drafts) = (cx.store.draft(), cx.store.drafts());
    drafts.retain(|draft| cx.store.library().name_of(draft).is_none());
    let row = |(number, board): (usize, Board)| {
        let title = if Some(board) == present {
            msg::DRAFT_PRESENT
        } else {
            msg::DraftEarlier { number: number + 1 }.into()
        };
        row(board, title, Route::editor(Some(board)).button(), cx)
    };
    drafts.into_iter().enumerate().rev().map(row).collect()
}

impl PanelScreen for MyPuzzles {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let buttons = self.buttons(cx);
        let entry = |(board, name, is_kept)| {
            let name = Text::verbatim(name);
            let (action, label) = match is_kept {
                true => (
                    MyPuzzlesAction::Remove(board),
                    msg::LibraryRemove { name: name.clone() }.into(),
                ),
                false => (
                    MyPuzzlesAction::Restore(board),
                    msg::LibraryRestore { name: name.clone() }.into(),
                ),
            };
            let row = is_kept.then(|| {
                row(board, name.clone(), Custom::new(board).route().button(), cx)
                    .with(diagram::par(self.solutions.of(&board)))
            });
            Entry {
                row,
                name: msg::LibraryRemoved { name }.into(),
                button: buttons.of(action),
                label,
            }
        };
        let entries = self.rows(cx.store.library()).into_iter().rev().map(entry).collect();
        Dialog::new("library", &View { entries, drafts: drafts(cx), feedback: cx.feedback })
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        let mut boards = cx.store.library().puzzles().iter().rev().map(|(board, _)| *board);
        out.wake_at(self.solutions.advance(&mut boards).then_some(cx.now()));
    }

    fn takes_paste(&self) -> bool {
        true
    }
}
