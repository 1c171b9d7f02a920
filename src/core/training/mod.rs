//! Fits puzzles to one player, from what the record says of those dealt so far.

mod estimate;
mod log;

pub use estimate::{Estimate, FIRST_LEVEL, LEVELS, Outcome};
pub use log::{Log, Round};
