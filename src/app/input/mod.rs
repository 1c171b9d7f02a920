//! What the player does, before any screen gives it a meaning.

mod action;
pub mod gesture;
pub mod guard;
mod keyboard;
mod pointer;

pub(crate) use action::actions;
pub use action::{Action, Argument, Bytes, Written};
pub use gesture::Gesture;
pub use keyboard::{Key, KeyPress, Meaning, Shortcut, next_towards};
pub use pointer::{Over, Phase, Pointer};
