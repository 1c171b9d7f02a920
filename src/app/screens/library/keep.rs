//! Asks for the name to keep a puzzle under.

use askama::Template;

use crate::app::input::actions;
use crate::app::save::{Change, Library};
use crate::app::screen::{Actor, Commands, Context, PanelScreen, Screen};
use crate::app::text::msg;
use crate::app::view::{Buttons, Dialog, Feedback, Header};
use crate::core::board::Board;

actions! {
    pub enum KeepAction {
        Keep(String),
    }
}

pub struct Keep(pub Board);

#[derive(Template)]
#[template(path = "screens/library/keep.html")]
struct View<'a> {
    name: &'a str,
    buttons: Buttons<'a, KeepAction>,
    feedback: &'a Feedback,
}

impl Actor for Keep {
    type Action = KeepAction;

    fn act(&mut self, KeepAction::Keep(name): KeepAction, cx: &Context, out: &mut Commands) {
        if !cx.store.library().has_room_for(&self.0) {
            return out.warn(msg::LibraryFull { most: Library::CAPACITY });
        }
        out.save(Change::Keep(self.0, name));
        out.close();
        out.tell(msg::KEPT);
    }
}

impl PanelScreen for Keep {
    fn view(&self, _: &dyn Screen, cx: &Context) -> Dialog {
        let name = cx.store.library().name_of(&self.0).unwrap_or_default();
        Dialog::new("keep", &View { name, buttons: self.buttons(cx), feedback: cx.feedback })
    }
}
