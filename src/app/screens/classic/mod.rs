//! The classic game. Input becomes a move, the move goes to the session, and everything on the
//! screen is derived from the session afterwards.

mod action;
mod analysis;
mod chart;
mod coaching;
mod game;
mod ladder;
mod marks;
mod review;
mod rows;
mod scene;
mod screen;
mod sections;
mod solution;
mod view;
mod words;

pub use game::Classic;
pub use review::link_review;
