//! Pure interaction: events in, state and effects out. Nothing here knows of a browser.
//!
//! After each event the browser layer carries out the effects, and asks for the page and the scene.

pub mod art;
mod attempt;
mod bus;
mod classic;
mod collection;
mod context;
mod dialogs;
mod drag;
mod editor;
pub mod event;
mod heading;
pub mod jobs;
mod keys;
mod lab;
mod mode;
pub mod motion;
pub mod page;
pub mod route;
pub mod save;
mod series;
mod shell;
pub mod sound;
pub mod space;
mod traffic;
mod trail;
mod victory;
mod view;
mod waiting;
mod words;

pub use shell::App;
