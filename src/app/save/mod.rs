//! Everything that outlives a screen. `docs/saves.md` describes the format.

mod aim;
mod attempt;
mod collection;
mod document;
mod draft;
mod guarded;
mod library;
mod line;
mod made;
mod note;
mod players;
mod progress;
mod record_lines;
pub mod settings;
mod shelf;
mod storage;
mod store;
pub mod transfer;
mod version_1;

pub use attempt::{SavedAttempt, SavedWin};
pub use collection::Collection;
pub use draft::Edits;
pub use guarded::Trouble;
pub use library::Library;
pub use players::{Player, PlayerId, Players};
pub use progress::Progress;
pub use record_lines::OpenDeal;
pub use shelf::{Shelf, tidy_title};
pub use storage::{Storage, Storages};
pub use store::{Change, Outside, Store};
