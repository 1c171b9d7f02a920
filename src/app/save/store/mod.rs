//! The device's settings and the player's progress. Anyone may read them, and only a `Change` alters them.
//!
//! Storage is the truth, and another tab may change it at any time. Whatever is damaged or out of
//! date is put right on opening, so reading never writes.

mod changes;
mod exchange;
mod opening;
mod pages;
mod state;
mod upgrade;

pub use changes::{Change, Outside};
pub use state::Store;
