//! Puzzles as cards on paper. The screen is the preview, and the print styles leave only its pages.

mod chooser;
mod qr;
mod request;
mod screen;
mod sheets;
mod wall;

pub use chooser::chooser;
pub use screen::Print;
pub use wall::Wall;
