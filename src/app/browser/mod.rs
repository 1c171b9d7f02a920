//! All that passes between the browser and the app: facts and events in, effects out.

mod effect;
mod event;
mod facts;

pub use effect::{Effect, Shared, file_name};
pub use event::{Event, Outcome};
pub use facts::{Browser, Device, Display, HistoryEntry, Offline, Readings};
