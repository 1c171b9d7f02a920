//! The player's progress. Anyone may read it, and only a `Change` alters it.
//!
//! Storage is the truth, and another tab may change it at any time. So every change reads what is
//! stored, merges, and writes back.

mod attempts;
mod changes;
mod drafts;
mod exchange;
mod results;
mod state;
mod training;

pub use changes::{Change, Outside};
pub use state::Store;
