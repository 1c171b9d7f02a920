//! Pure interaction: events in, a page and effects out. Nothing here knows of a browser.
//!
//! Each module imports only those below it in `docs/architecture.md`, and a test holds it to that.

pub mod board;
pub mod browser;
mod contract;
pub mod draw;
pub mod geometry;
pub mod input;
pub mod jobs;
mod modes;
mod nav;
mod play;
pub mod save;
mod screens;
mod shell;
pub mod sound;
pub mod text;
pub mod time;
pub mod view;

pub use shell::{App, Code, Page, parts};
