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
    own: Html,
    guide: Html,
    is_for_children: bool,
    has_keyboard: bool,
}

pub fn dialog(under: &dyn Screen, cx: &Context) -> Dialog {
    let own = under.section(&Panel::Help, cx);
    let is_for_children = under.mode().is_some_and(|mode| mode.brief(cx).is_for_children);
    let has_guide = own.leads_guide || own.html == Html::default();
    let guide = if has_guide { guide::section(is_for_children, cx) } else { Section::default() };
    let figures = own.figures.into_iter().chain(guide.figures).collect();
    let has_keyboard = cx.visit.has_used_keys || !cx.browser.device.is_handheld;
    let view = View { own: own.html, guide: guide.html, is_for_children, has_keyboard };
    Dialog { figures, ..Dialog::new("help", &view) }
}
