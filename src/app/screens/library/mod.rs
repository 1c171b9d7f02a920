//! The player's own puzzles: those kept, and those opened from a paste or a file.

mod collection;
mod keep;
mod kept;
mod open;
mod outlets;
mod reading;
mod readings;
mod row;

pub use collection::CollectionList;
pub use keep::Keep;
pub use kept::MyPuzzles;
pub use open::Open;
pub use reading::{Reading, link_in};
pub use readings::readings;
