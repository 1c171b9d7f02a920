//! How a puzzle's start is come by.

use crate::core::board::Board;
use crate::core::generator::Order;
use crate::core::puzzle::Puzzle;

#[derive(Clone, Debug)]
pub enum Supply {
    /// One of ours, with the par that our solver found.
    Solved(Puzzle),
    /// A board from outside, whose par has yet to be found.
    Board(Board),
    /// One that the generator has to make.
    Order(Order),
    BusJam(u32),
}
