//! The games on the 6×6 lot: the classic one, and Side streets. Input becomes a move, the move goes
//! to the session, and everything on the screen is derived from the session afterwards.

mod action;
mod adviser;
mod analysis;
mod chart;
mod classic;
mod coaching;
mod duel;
mod game;
mod hint;
mod ladder;
mod marks;
mod pointing;
mod review;
mod rows;
mod scene;
mod screen;
mod sections;
mod solution;
mod street;
mod view;
mod voice;
mod words;

pub use classic::link_voice;
pub use game::LotGame;
