//! Bus Jam on the screen. A move changes the session at once, and `station` then acts out what
//! happened.

mod action;
mod crowd;
mod demonstrating;
mod dialogs;
mod game;
mod ground;
mod hand;
mod help;
mod layout;
mod livery;
mod marks;
mod roads;
mod scene;
mod screen;
mod solid;
mod station;
mod teaching;
mod view;
mod visitors;
mod words;

pub use game::BusJam;
