//! My puzzles, and the editor's drafts.

use super::outlets::{Outlet, Outlets};
use super::row::row;
use crate::app::contract::{Actor, Command, Commands, Context, Mode, PanelScreen, Screen};
use crate::app::input::actions;
use crate::app::jobs::Solutions;
use crate::app::modes::Custom;
use crate::app::nav::{Nav, Panel, Route};
use crate::app::save::{Change, Library, Shelf};
use crate::app::text::{Text, msg};
use crate::app::view::{Button, Buttons, Dialog, Feedback, Focus, Row, diagram};
use crate::core::Board;
use askama::Template;

actions! {
    pub enum MyPuzzlesAction with Send(Outlet) {
        /// Begins choosing a set, or ends it.
        Choose,
        Toggle(Board),
        ToggleAll,
        Remove(Board),
        Restore(Board),
    }
}

#[derive(Default)]
pub struct MyPuzzles {
    /// Each keeps its row, with an Undo, for as long as the list is open.
    removed: Vec<Removed>,
    /// `None` until the player begins to choose.
    chosen: Option<Vec<Board>>,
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
    /// How many are chosen, while a set is being chosen.
    choice: Option<Text>,
    outlets: Outlets,
    buttons: Buttons<'a, MyPuzzlesAction>,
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

    fn allows(&self, action: &MyPuzzlesAction, _: &Context) -> bool {
        !matches!(action, MyPuzzlesAction::Send(_))
            || self.chosen.as_ref().is_some_and(|it| !it.is_empty())
    }

    fn act(&mut self, action: MyPuzzlesAction, cx: &Context, out: &mut Commands) {
        let all = cx.store.library().puzzles();
        match (action.clone(), &mut self.chosen) {
            (MyPuzzlesAction::Remove(board) | MyPuzzlesAction::Restore(board), _) => {
                self.remove_or_restore(action, board, cx, out)
            }
            (MyPuzzlesAction::Choose, chosen) => {
                *chosen = chosen.is_none().then(Vec::new);
                out.push(Command::Rearranged);
            }
            (MyPuzzlesAction::Toggle(board), Some(chosen)) if chosen.contains(&board) => {
                chosen.retain(|it| *it != board)
            }
            (MyPuzzlesAction::Toggle(board), Some(chosen)) => chosen.push(board),
            (MyPuzzlesAction::ToggleAll, Some(chosen)) if chosen.len() == all.len() => {
                chosen.clear()
            }
            (MyPuzzlesAction::ToggleAll, Some(chosen)) => {
                *chosen = all.iter().map(|it| it.0).collect()
            }
            (MyPuzzlesAction::Send(outlet), Some(chosen)) => {
                let kept = |board: &Board| all.iter().find(|it| it.0 == *board).cloned();
                let puzzles = chosen.iter().filter_map(kept).collect();
                outlet.send(&Shelf { puzzles }, cx, out);
            }
            (_, None) => {}
        }
    }
}

impl MyPuzzles {
    fn remove_or_restore(
        &mut self,
        action: MyPuzzlesAction,
        board: Board,
        cx: &Context,
        out: &mut Commands,
    ) {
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
        row(board, title, Route::editor(Some(board)), cx)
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
                let row = row(board, name.clone(), Custom::new(board).route(), cx)
                    .with(diagram::par(self.solutions.of(&board)));
                match &self.chosen {
                    Some(chosen) => Row {
                        button: buttons.of(MyPuzzlesAction::Toggle(board)),
                        is_chosen: Some(chosen.contains(&board)),
                        ..row
                    },
                    None => row,
                }
            });
            Entry {
                row,
                name: msg::LibraryRemoved { name }.into(),
                button: buttons.of(action),
                label,
            }
        };
        let entries = self.rows(cx.store.library()).into_iter().rev().map(entry).collect();
        let choice =
            self.chosen.as_ref().map(|chosen| msg::ChosenCount { count: chosen.len() }.into());
        let drafts = if self.chosen.is_some() { Vec::new() } else { drafts(cx) };
        Dialog::new(
            "library",
            &View {
                entries,
                drafts,
                choice,
                outlets: Outlets::new(&buttons),
                buttons,
                feedback: cx.feedback,
            },
        )
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        let mut boards = cx.store.library().puzzles().iter().rev().map(|(board, _)| *board);
        out.wake_at(self.solutions.advance(&mut boards).then_some(cx.now()));
    }

    fn takes_paste(&self) -> bool {
        true
    }
}
