//! Fits puzzles to one player: a log of what was dealt and how it went, and a level derived from it.

mod deal;
mod estimate;
mod log;

pub use deal::{Deal, End, News, Steer};
pub use estimate::{Estimate, FIRST_LEVEL, LEVELS, Outcome};
pub use log::{Log, Met};
