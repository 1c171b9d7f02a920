//! Every word that a player sees or hears. `docs/text.md` says how to add one.

mod causes;
pub mod figures;
mod message;
pub mod msg;
mod pattern;

pub use message::{Choice, Marked, Text};
