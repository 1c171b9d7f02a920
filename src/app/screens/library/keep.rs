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
        Keep(String),
        /// Takes the place of the kept puzzle that this was edited from.
        Replace,
    }
}

pub struct Keep(pub Board);

#[derive(Template)]
#[template(path = "screens/library/keep.html")]
struct View<'a> {
    name: &'a str,
    replacement: Option<Text>,
    buttons: Buttons<'a, KeepAction>,
    feedback: &'a Feedback,
}

impl Keep {
    /// The kept puzzle that this is an edit of, and its name.
    fn origin<'a>(&self, cx: &'a Context) -> Option<(Board, &'a str)> {
        let (edits, library) = (cx.store.edits(), cx.store.library());
        let is_new_draft = edits.current() == Some(self.0) && library.name_of(&self.0).is_none();
        let origin = edits.origin.filter(|_| is_new_draft)?;
        Some((origin, library.name_of(&origin)?))
    }
}

impl Actor for Keep {
    type Action = KeepAction;

    fn act(&mut self, action: KeepAction, cx: &Context, out: &mut Commands) {
        out.save(match (action, self.origin(cx)) {
            (KeepAction::Replace, Some((old, _))) => Change::Replace { old, new: self.0 },
            (KeepAction::Replace, None) => return,
            (KeepAction::Keep(name), _) if cx.store.library().has_room_for(&self.0) => {
                Change::Keep(self.0, name)
            }
            (KeepAction::Keep(_), _) => {
                return out.warn(msg::LibraryFull { most: Library::CAPACITY });
            }
        });
        out.close();
        out.push(Command::TellSaved(msg::KEPT));
    }
}

impl PanelScreen for Keep {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let name = cx.store.library().name_of(&self.0).unwrap_or_default();
        let replacement =
            self.origin(cx).map(|(_, name)| msg::KeepReplace { name: Text::verbatim(name) }.into());
        Dialog::new(
            "keep",
            &View { name, replacement, buttons: self.buttons(cx), feedback: cx.feedback },
        )
    }
}
