//! The teacher's table of pupils against puzzles, made from the links that they hand in.

mod action;
mod register;
mod screen;
mod spreadsheet;
mod table;

pub use screen::{Class, route_for};
