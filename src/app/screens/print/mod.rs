//! Puzzles as cards on paper. The screen is the preview, and the print styles leave only its pages.

mod chooser;
mod request;
mod screen;
mod sheets;

pub use chooser::chooser;
pub use screen::Print;
