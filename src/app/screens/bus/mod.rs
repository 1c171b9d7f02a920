//! Bus Jam on the screen. A move changes the session at once, and `station` then acts out what
//! happened.

mod action;
mod dialogs;
mod game;
mod ground;
mod hand;
mod layout;
mod livery;
mod scene;
mod screen;
mod station;
mod view;
mod words;

pub use game::BusJam;
