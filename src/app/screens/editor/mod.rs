//! The editor. Each edit is a whole new board in a history, and the worker inspects whichever
//! board is current.

mod action;
mod draft;
mod pen;
mod scene;
mod screen;
mod state;
mod view;

pub use state::Editor;
