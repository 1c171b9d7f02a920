//! A touchscreen reader has no arrow keys, so it gets buttons.

use askama::Template;
use askama::filters::HtmlSafe;

use super::button::{Button, Buttons};
use crate::app::input::Action;
use crate::app::text::{Text, msg};
use crate::core::geometry::Direction::{self, Down, Left, Right, Up};

#[derive(Template)]
#[template(path = "view/nudges.html")]
pub struct Nudges {
    all: [(Button, Text); 4],
}

impl Nudges {
    pub fn new<A: Action + From<B>, B>(buttons: &Buttons<A>, nudge: fn(Direction) -> B) -> Self {
        let button =
            |direction| (buttons.of(nudge(direction)), msg::SlideButton { direction }.into());
        Self { all: [Left, Right, Up, Down].map(button) }
    }
}

impl HtmlSafe for Nudges {}
