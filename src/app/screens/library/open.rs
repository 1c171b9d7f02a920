//! Asks for a link, a board or a collection.

use askama::Template;

use crate::app::contract::{Actor, Command, Commands, Context, PanelScreen, Screen};
use crate::app::input::{Bytes, actions};
use crate::app::nav::Panel;
use crate::app::text::msg;
use crate::app::view::{Button, Dialog, Feedback, Header};

actions! {
    pub enum OpenAction {
        Read(Bytes),
    }
}

pub struct Open;

#[derive(Template)]
#[template(path = "screens/library/open.html")]
struct View<'a> {
    read: Button,
    last_collection: Option<Button>,
    feedback: &'a Feedback,
}

impl Actor for Open {
    type Action = OpenAction;

    fn act(&mut self, OpenAction::Read(Bytes(bytes)): OpenAction, _: &Context, out: &mut Commands) {
        out.push(Command::Read(bytes));
    }
}

impl PanelScreen for Open {
    fn view(&self, under: &dyn Screen, cx: &Context) -> Dialog {
        let playing = Some(under.bar(cx).list).filter(|list| matches!(list, Panel::Collection(_)));
        let has_collection = cx.store.collection().shelf.puzzles.len() > 1;
        let view = View {
            read: self.buttons(cx).of(OpenAction::Read(Bytes::default())),
            last_collection: has_collection
                .then(|| playing.unwrap_or(Panel::Collection(1)).button()),
            feedback: cx.feedback,
        };
        Dialog::new("open", &view)
    }

    fn takes_paste(&self) -> bool {
        true
    }
}
