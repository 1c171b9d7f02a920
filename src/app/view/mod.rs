//! View models: plain values that a template turns into markup.
//!
//! Templates are checked when the game is compiled, and escape all text. The shell puts what the
//! screens give into one page, and the browser layer makes the document match it.

mod bar;
mod button;
mod card;
mod choices;
pub mod diagram;
mod dialog;
mod focus;
mod html;
mod level_chart;
mod lists;
mod nudges;
mod postcard;
mod scenery;
mod screen;
mod stage;
mod tabs;

pub use bar::{Bar, Heading, Tool};
pub use button::{Button, Buttons, Switch};
pub use card::Card;
pub use choices::Choices;
pub use dialog::{Dialog, Feedback, Header};
pub use focus::Focus;
pub use html::Html;
pub use level_chart::LevelChart;
pub use lists::{Row, Tile};
pub use nudges::Nudges;
pub use postcard::Postcard;
pub use scenery::Scenery;
pub(crate) use screen::parts;
pub use screen::{Busy, Caption, Parts, PlayButton, ScreenView};
pub use stage::{BoardView, Stage, Surround, Target};
pub use tabs::{Tab, Tabs};
