//! A way to play, in the menu.

use askama::Template;
use askama::filters::HtmlSafe;

use super::button::Button;
use crate::app::text::Text;

#[derive(Template)]
#[template(path = "view/card.html")]
pub struct Card {
    pub button: Button,
    pub icon: &'static str,
    pub name: Text,
    /// Where the player stands in it.
    pub standing: Text,
}

impl HtmlSafe for Card {}
