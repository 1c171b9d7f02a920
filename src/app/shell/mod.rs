//! The one place that knows every screen. It hands them events, carries out their commands, and
//! puts what they show into one page.

mod ahead;
mod app;
mod code;
mod commands;
mod events;
mod fetching;
mod history;
mod idleness;
mod language;
mod navigation;
mod notices;
mod page;
pub mod parts;
mod registry;
mod routed;
mod services;
mod start;
mod state;
mod updates;

pub use app::App;
pub use code::Code;
pub use page::Page;
