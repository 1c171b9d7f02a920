//! What the player does, before any screen gives it a meaning.

pub mod gesture;
pub mod keys;
