//! Asks for the name to keep a puzzle under.

use askama::Template;

use crate::app::contract::{Actor, Command, Commands, Context, PanelScreen, Screen};
use crate::app::input::actions;
use crate::app::save::{Change, Library};
use crate::app::text::{Text, msg};
use crate::app::view::{Buttons, Dialog, Feedback, Header};
use crate::core::Board;

actions! {
    pub enum KeepAction {
        Type(String),
        Keep(String),
        /// Takes the place of the kept puzzle that this was edited from.
        Replace,
    }
}

pub struct Keep {
    board: Board,
    /// What the field began with, and what it holds.
    offered: String,
    typed: String,
}

#[derive(Template)]
#[template(path = "screens/library/keep.html")]
struct View<'a> {
    name: &'a str,
    replacement: Option<Text>,
    buttons: Buttons<'a, KeepAction>,
    feedback: &'a Feedback,
}

impl Keep {
    pub fn new(board: Board, under: &dyn Screen, cx: &Context) -> Self {
        let given = under.mode().map(|mode| mode.brief(cx).name).unwrap_or_default();
        let offered = cx.store.library().name_of(&board).map_or(given, String::from);
        Self { board, typed: offered.clone(), offered }
    }

    /// The kept puzzle that this is an edit of, and its name.
    fn origin<'a>(&self, cx: &'a Context) -> Option<(Board, &'a str)> {
        let (edits, library) = (cx.store.edits(), cx.store.library());
        let is_new_draft =
            edits.current() == Some(self.board) && library.name_of(&self.board).is_none();
        let origin = edits.origin.filter(|_| is_new_draft)?;
        Some((origin, library.name_of(&origin)?))
    }
}

impl Actor for Keep {
    type Action = KeepAction;

    fn act(&mut self, action: KeepAction, cx: &Context, out: &mut Commands) {
        match (action, self.origin(cx)) {
            (KeepAction::Type(name), _) => return self.typed = name,
            (KeepAction::Replace, Some((old, old_name))) => {
                let name = if self.typed.trim().is_empty() { old_name } else { &self.typed };
                out.save(Change::Replace { old, new: self.board });
                out.save(Change::Keep(self.board, name.into()));
            }
            (KeepAction::Replace, None) => return,
            (KeepAction::Keep(name), _) if cx.store.library().has_room_for(&self.board) => {
                out.save(Change::Keep(self.board, name))
            }
            (KeepAction::Keep(_), _) => {
                return out.warn(msg::LibraryFull { most: Library::CAPACITY });
            }
        }
        out.close();
        out.push(Command::TellSaved(msg::KEPT));
    }
}

impl PanelScreen for Keep {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let name = &self.offered;
        let replacement =
            self.origin(cx).map(|(_, name)| msg::KeepReplace { name: Text::verbatim(name) }.into());
        Dialog::new(
            "keep",
            &View { name, replacement, buttons: self.buttons(cx), feedback: cx.feedback },
        )
    }
}
