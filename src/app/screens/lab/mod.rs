//! The lab, where the real searches run in view. What is drawn is read from the running search.

mod about;
mod action;
mod map;
mod maze;
mod maze_scene;
mod race;
mod solvers;
mod solvers_view;
mod transport;

pub use about::about;
pub use maze::MazeLab;
pub use solvers::Solvers;
