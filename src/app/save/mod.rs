//! Everything that outlives a screen. `docs/saves.md` describes the format.

mod aim;
mod attempt;
mod collection;
mod document;
mod draft;
mod first_solves;
pub mod format;
mod guarded;
mod library;
mod made;
mod place;
mod results;
pub mod settings;
mod shelf;
mod storage;
mod store;
mod training;
pub mod transfer;

pub use attempt::{SavedAttempt, Win};
pub use collection::Collection;
pub use draft::Edits;
pub use first_solves::{Help, Solve};
pub use guarded::Trouble;
pub use library::Library;
pub use shelf::Shelf;
pub use storage::{MemoryStorage, Storage, Storages};
pub use store::{Change, Outside, Store};
