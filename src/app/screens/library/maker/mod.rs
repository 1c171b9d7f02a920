//! Makes a pack: a title, and puzzles in order. It is saved at every change.

mod picker;
mod screen;
mod source;

pub use screen::Maker;
pub use source::Source;
