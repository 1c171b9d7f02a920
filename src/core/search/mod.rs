//! Breadth-first search, made fast by thinking in lanes and not in vehicles.
//!
//! Vehicles never leave their row or column and never pass each other, so each of the twelve lanes
//! has at most six arrangements. A position is twelve small digits. Read as one mixed-radix number
//! they index a bitset of visited positions, and a lane's legal slides are one table look-up.

mod backtrack;
mod cluster;
mod distances;
mod lane;
mod queue;
mod solver;
mod space;
mod visited;

pub use backtrack::{Backtracker, Heuristics};
pub use cluster::Cluster;
pub use distances::Distances;
pub use solver::{Solver, solve};
pub use space::in_letters_of;

use super::vehicle::Move;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved(Vec<Move>),
    Unsolvable,
}

/// The work that a search has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    pub explored: usize,
    /// The most moves from the start that it has been.
    pub deepest: usize,
}
