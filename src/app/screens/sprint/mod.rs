//! Sprint: one short board after another, against the clock or on a purse of spare moves.

mod action;
mod address;
mod game;
mod result;
mod saved;
mod scene;
mod screen;
mod view;

pub use game::Sprint;
