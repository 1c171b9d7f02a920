//! The editor. Each edit is a whole new board in a history, and the worker inspects whichever
//! board is current. Solve my board is a simpler one, for copying a real puzzle.

mod action;
mod draft;
mod pen;
mod scene;
mod screen;
mod state;
mod tabletop;
mod tray;
mod view;

pub use state::Editor;
pub use tabletop::Tabletop;
