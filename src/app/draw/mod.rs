//! What to draw, as plain data. The browser layer only follows these lists.
//!
//! Drawings are measured in units, a hundred to a cell.

mod animated_board;
mod colour;
pub mod confetti;
pub mod damage;
mod glide;
mod hero;
pub mod look;
pub mod lot;
mod mark;
pub mod motion;
mod noise;
pub mod painter;
mod sheet;
mod theme;
mod timeline;
pub mod world;

pub use super::geometry::CELL;
pub use animated_board::AnimatedBoard;
pub use colour::Colour;
pub use glide::Glide;
pub use hero::Hero;
pub use look::Look;
pub use mark::{Form, Ink, Mark, Scene, Shape, Sprite};
pub use motion::{ease_out, progress};
pub use noise::noise;
pub use painter::Figure;
pub use sheet::{add_sheet, art, path_of, posed_sprite, sprite};
pub use theme::Theme;
pub use timeline::{Cue, Timeline};
pub use world::{WORLDS, World};
