//! Pure interaction: events in, state and effects out. Nothing here knows of a browser.
//!
//! After each event the browser layer carries out the effects, and asks for the page and the scene.

mod attempt;
pub mod browser;
mod bus;
mod classic;
mod collection;
mod context;
mod dialogs;
pub mod draw;
mod editor;
pub mod event;
pub mod geometry;
mod heading;
pub mod input;
pub mod jobs;
mod lab;
mod mode;
pub mod nav;
pub mod page;
pub mod play;
pub mod route;
pub mod save;
pub mod screen;
pub mod screens;
mod series;
mod shell;
pub mod sound;
pub mod source;
pub mod text;
pub mod time;
mod traffic;
mod trail;
mod victory;
pub mod view;
mod waiting;
mod words;

pub use shell::App;
