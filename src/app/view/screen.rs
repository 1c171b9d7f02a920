//! What a screen puts on the page. Nothing of it stays once another screen gives its own.

use askama::Template;
use askama::filters::HtmlSafe;

use super::button::Button;
use super::html::Html;
use super::stage::BoardView;
use crate::app::draw::Figure;
use crate::app::text::{Text, msg};

pub struct ScreenView {
    /// For the styles, as the body's `data-mode`.
    pub mode: &'static str,
    pub board: BoardView,
    pub parts: Parts,
    /// Pictures on its own canvases, off the stage.
    pub figures: Vec<Figure>,
    pub busy: Option<Busy>,
    /// The statistics that `debug=1` adds.
    pub debug: Text,
}

impl ScreenView {
    pub fn new(mode: &'static str, board: BoardView, parts: Parts) -> Self {
        Self { mode, board, parts, figures: Vec::new(), busy: None, debug: Text::default() }
    }
}

/// The four blocks of a screen's template.
#[derive(Default)]
pub struct Parts {
    /// Under the bar.
    pub figures: Html,
    /// Over the canvas.
    pub pieces: Html,
    /// At the foot, or beside the stage.
    pub controls: Html,
    pub extras: Html,
}

/// The parts of a view model whose template has all four blocks.
macro_rules! parts {
    ($view:expr) => {{
        let view = $view;
        $crate::app::view::Parts {
            figures: $crate::app::view::Html::of(&view.as_figures()),
            pieces: $crate::app::view::Html::of(&view.as_pieces()),
            controls: $crate::app::view::Html::of(&view.as_controls()),
            extras: $crate::app::view::Html::of(&view.as_extras()),
        }
    }};
}

pub(crate) use parts;

/// A progress bar over the stage.
pub struct Busy {
    pub text: Text,
    /// `None` if there is no telling.
    pub percent: Option<u32>,
    pub cancel: Option<Button>,
}

#[derive(Clone, Debug, Default, Template)]
#[template(path = "view/caption.html")]
pub struct Caption {
    pub title: Text,
    pub text: Text,
    /// What shows in the text's place. The text stays for screen readers.
    pub picture: Html,
    /// The button that puts it away, for when it offers nothing else.
    pub dismiss: Option<Button>,
    /// A button beside it, and its name.
    pub offer: Option<(Button, Text)>,
}

impl Caption {
    pub fn new(title: Text, text: impl Into<Text>) -> Self {
        Self { title, text: text.into(), ..Self::default() }
    }

    pub fn beside(self, button: Button, name: Text) -> Self {
        Self { offer: Some((button, name)), ..self }
    }

    pub fn untitled(text: impl Into<Text>) -> Self {
        Self::new(Text::default(), text)
    }
}

impl HtmlSafe for Caption {}

/// A button that reads Play or Pause.
#[derive(Template)]
#[template(path = "view/play_button.html")]
pub struct PlayButton {
    pub button: Button,
    pub is_playing: bool,
}

impl HtmlSafe for PlayButton {}
