//! The two kinds of entry in a list of puzzles.

use askama::Template;
use askama::filters::HtmlSafe;

use super::button::Button;
use super::diagram::Diagram;
use crate::app::draw::Hero;
use crate::app::nav::Route;
use crate::app::text::{Text, figures, msg};
use crate::core::Summary;

/// A numbered button with its stars and its unaided badge.
#[derive(Default, Template)]
#[template(path = "view/tile.html")]
pub struct Tile {
    pub number: u32,
    pub name: Text,
    /// Said after its stars.
    pub note: Text,
    /// Which of a day's puzzles are solved.
    pub pips: Vec<bool>,
    pub route: Route,
    pub summary: Summary,
    /// A child's stars are never hollow, and have no badge.
    pub ignores_help: bool,
    pub is_locked: bool,
    /// For a locked one, the button that says how to open it.
    pub explanation: Option<Button>,
    pub is_current: bool,
    pub is_boss: bool,
    pub is_in_streak: bool,
    pub is_paused: bool,
    pub style: String,
    /// The player's car, which stands on it.
    pub car: Option<Hero>,
}

impl Tile {
    fn label(&self) -> Text {
        let name = self.name.clone();
        let label: Text = match self.summary.stars {
            0 if self.is_locked => msg::TileLocked { name }.into(),
            0 => name,
            stars if (1..stars).contains(&self.summary.solid_stars) => {
                msg::ScreenName { title: name, subtitle: figures::stars(self.summary) }.into()
            }
            stars => msg::TileSolved { name, stars, is_unaided: self.summary.is_unaided() }.into(),
        };
        if self.note.is_empty() {
            label
        } else {
            msg::TileNoted { name: label, text: self.note.clone() }.into()
        }
    }
}

impl HtmlSafe for Tile {}

/// A wide button with a title, a line under it, and perhaps a figure at its end.
#[derive(Template)]
#[template(path = "view/row.html")]
pub struct Row {
    pub button: Button,
    pub title: Text,
    pub detail: Text,
    pub figure: Text,
    pub picture: Option<Diagram>,
    pub is_current: bool,
}

impl Row {
    pub fn new(button: Button, title: impl Into<Text>, detail: impl Into<Text>) -> Self {
        Self {
            button,
            title: title.into(),
            detail: detail.into(),
            figure: Text::default(),
            picture: None,
            is_current: false,
        }
    }

    pub fn with(self, figure: impl Into<Text>) -> Self {
        Self { figure: figure.into(), ..self }
    }
}

impl HtmlSafe for Row {}
