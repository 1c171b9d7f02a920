//! Breadth-first search, made fast by thinking in lanes and not in vehicles.
//!
//! Vehicles never leave their row or column and never pass each other, so each of the twelve lanes
//! has at most six arrangements. A position is twelve small digits. Read as one mixed-radix number
//! they index a bitset of visited positions, and a lane's legal slides are one table look-up.
//! Slides that only reorder or repeat the last one are masked off before any is looked up.

mod backtrack;
mod cluster;
mod cluster_cache;
mod distances;
mod lane;
mod outcome;
mod outlook;
mod queue;
mod solver;
mod space;
mod visited;

pub use backtrack::{Backtracker, Heuristics};
pub use cluster::Cluster;
pub use cluster_cache::{ClusterCache, Survey};
pub use distances::Distances;
pub use outcome::{Counts, Outcome};
pub use solver::{Solver, solve};
pub use space::in_letters_of;
