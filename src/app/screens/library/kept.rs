//! My puzzles.

use askama::Template;

use crate::app::input::actions;
use crate::app::nav::{Nav, Panel, Route};
use crate::app::save::Change;
use crate::app::screen::{Actor, Commands, Context, PanelScreen, Screen};
use crate::app::source::{Custom, Source};
use crate::app::text::{Text, msg};
use crate::app::view::{Button, Dialog, Feedback, Focus, Header, Row};
use crate::core::board::Board;
use crate::core::progress::PuzzleId;

actions! {
    pub enum MyPuzzlesAction {
        Remove(Board),
    }
}

#[derive(Default)]
pub struct MyPuzzles {
    /// The one whose removal awaits a second press.
    doomed: Option<Board>,
}

#[derive(Template)]
#[template(path = "screens/library/kept.html")]
struct View<'a> {
    entries: Vec<Entry>,
    feedback: &'a Feedback,
}

struct Entry {
    row: Row,
    remove: Button,
    removal: Text,
    is_doomed: bool,
}

impl Actor for MyPuzzles {
    type Action = MyPuzzlesAction;

    fn act(
        &mut self,
        MyPuzzlesAction::Remove(board): MyPuzzlesAction,
        _: &Context,
        out: &mut Commands,
    ) {
        if self.doomed.replace(board) == Some(board) {
            self.doomed = None;
            out.save(Change::Discard(board));
            out.focus(Focus::control(&Nav::Close));
        }
    }
}

impl PanelScreen for MyPuzzles {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let buttons = self.buttons(cx);
        let entry = |&(board, ref name): &(Board, String)| {
            let (vehicles, name) = (board.vehicles().len(), Text::verbatim(name));
            let detail = match cx.results().get(&PuzzleId::board(&board)) {
                Some(record) => msg::LibrarySolved { vehicles, stars: record.stars }.into(),
                None => msg::LibraryUnsolved { vehicles }.into(),
            };
            let (button, is_doomed) =
                (Custom::new(board).route().button(), self.doomed == Some(board));
            Entry {
                row: Row { button, title: name.clone(), detail, figure: Text::default() },
                remove: buttons.of(MyPuzzlesAction::Remove(board)),
                removal: if is_doomed {
                    msg::LibraryReallyRemove { name }.into()
                } else {
                    msg::LibraryRemove { name }.into()
                },
                is_doomed,
            }
        };
        let entries = cx.store.library().puzzles().iter().rev().map(entry).collect();
        Dialog::new("library", &View { entries, feedback: cx.feedback })
    }

    fn takes_paste(&self) -> bool {
        true
    }
}
