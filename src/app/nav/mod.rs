//! The places that one screen can send the player to, without knowing the screen that is there.

mod action;
mod panel;
mod route;

pub use action::Nav;
pub use panel::Panel;
pub use route::{Parameter, Route};
