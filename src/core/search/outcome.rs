//! What a search that runs step by step has to report.

use crate::core::vehicle::Move;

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
