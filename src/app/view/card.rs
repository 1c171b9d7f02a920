//! A way to play, in the menu.

use std::ops::Range;

use askama::Template;
use askama::filters::HtmlSafe;

use super::button::Button;
use crate::app::text::Text;

#[derive(Template)]
#[template(path = "view/card.html")]
pub struct Card {
    pub button: Button,
    /// Its id in the menu's `pictures.svg`.
    pub picture: &'static str,
    pub name: Text,
    /// Where the player stands in it.
    pub standing: Text,
    pub is_played: bool,
    /// Whether it leads to an unfinished game that the screen keeps for itself.
    pub is_paused: bool,
    /// Until it is played, it is on the menu's first page while the player has this many wins.
    pub suits: Range<usize>,
}

impl HtmlSafe for Card {}
