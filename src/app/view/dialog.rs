//! Dialogs, and the parts that they share.

use askama::Template;
use askama::filters::HtmlSafe;

use super::html::Html;
use crate::app::draw::Figure;
use crate::app::nav::Nav;
use crate::app::text::{Text, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Dialog {
    /// The id that its `<dialog>` has.
    pub id: &'static str,
    pub html: Html,
    pub figures: Vec<Figure>,
}

impl Dialog {
    pub fn new(id: &'static str, view: &impl Template) -> Self {
        Self { id, html: Html::of(view), figures: Vec::new() }
    }
}

/// A title and a way out. Only one dialog is ever on the page, so all share the title's id.
#[derive(Template)]
#[template(path = "view/header.html")]
pub struct Header {
    title: Text,
}

impl Header {
    pub fn of(title: Text) -> Html {
        Html::of(&Self { title })
    }
}

/// A passing word on something that the player just did.
#[derive(Clone, Debug, Default, Template)]
#[template(path = "view/feedback.html")]
pub struct Feedback {
    pub status: Text,
    pub alert: Text,
}

impl HtmlSafe for Feedback {}
