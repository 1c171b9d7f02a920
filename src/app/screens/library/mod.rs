//! The player's own puzzles: those kept, those opened from a paste or a file, and packs of them.

mod collection;
mod hand_in;
mod keep;
mod kept;
mod maker;
mod open;
mod outlets;
mod reading;
mod readings;
mod row;

pub use collection::CollectionList;
pub use hand_in::HandInForm;
pub use keep::Keep;
pub use kept::MyPuzzles;
pub use maker::Maker;
pub use open::Open;
pub use reading::{Reading, link_in};
pub use readings::readings;
