//! How to play. The screen underneath may have words of its own.

mod guide;

use askama::Template;

use crate::app::contract::{Context, Screen, Section};
use crate::app::nav::{Nav, Panel};
use crate::app::text::msg;
use crate::app::view::{Dialog, Header, Html};

#[derive(Template)]
#[template(path = "screens/help/help.html")]
struct View {
    html: Html,
}

pub fn dialog(under: &dyn Screen, cx: &Context) -> Dialog {
    let Section { html, figures } = match under.section(&Panel::Help, cx) {
        own if own.html == Html::default() => guide::section(cx),
        own => own,
    };
    Dialog { figures, ..Dialog::new("help", &View { html }) }
}
