//! The one place that knows every screen. It hands them events, carries out their commands, and
//! puts what they show into one page.

mod ahead;
mod app;
mod commands;
mod events;
mod history;
mod idleness;
mod language;
mod navigation;
mod notices;
mod page;
mod registry;
mod services;
mod state;
mod updates;

pub use app::App;
pub use page::Page;
