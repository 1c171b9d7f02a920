//! Which puzzle stands behind each level number and each date.

pub mod bank;
pub mod campaign;
pub mod check;
mod file;
pub mod junior;
pub mod lessons;
mod numbering;
pub mod on_demand;
mod published;
pub mod recipe;
pub mod short;

pub use file::LevelFile;
pub use numbering::{BLOCK, Numbering, OutOfRange, Rhythm, block_of, is_boss};
pub use published::has_near_copy;
