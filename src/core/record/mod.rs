//! The record of play: one entry for each attempt that was finished or abandoned.
//!
//! Every entry is also folded into its puzzle's summary, which keeps only bests, so old entries can
//! be forgotten. Adding the same thing twice changes nothing, and the order does not matter. That is
//! what makes tabs, imports and upgrades safe.

mod entry;
mod state;
mod streak;
mod summary;

pub use entry::{Deal, Entry, Exit, Help, stars, two_star_limit};
pub use state::{LATEST_DAYS, LATEST_DEALT, Record};
pub use streak::{Hours, Streaks};
pub use summary::{FirstSolve, Summary};
