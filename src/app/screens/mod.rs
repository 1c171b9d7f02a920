//! Every screen. Each owns its state, actions, dialogs and markup, and imports no other.

pub mod bus;
pub mod calendar;
pub mod class;
pub mod editor;
pub mod garage;
pub mod help;
pub mod lab;
pub mod levels;
pub mod library;
pub mod lot;
pub mod menu;
pub mod notices;
pub mod players;
pub mod print;
pub mod settings;
pub mod sprint;
pub mod statistics;
pub mod training;
pub mod unfinished;
pub mod waiting;
