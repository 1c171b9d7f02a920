//! The ways in which a rule can change the game. Each takes the few that it needs.

use crate::core::deed::Deed;
use crate::core::geometry::{Bitboard, Cell};
use crate::core::journey::Journey;
use crate::core::traffic::Traffic;
use crate::core::vehicle::Vehicle;

/// How many each rule allows.
pub const TRICKS: usize = 5;

/// A move of a solution, with enough around it to tell which tricks it is.
pub struct Act<'a> {
    pub journey: Journey,
    pub before: &'a Traffic,
    /// Where the vehicle stood when the level began.
    pub start: Vehicle,
    /// The same of the rule's cells.
    pub first_cells: Bitboard,
}

pub trait Rule {
    /// They say where it is, and make it again.
    fn cells(&self) -> Vec<Cell>;

    /// The cells that no other rule may use.
    fn footprint(&self) -> Bitboard {
        self.cells().into_iter().collect()
    }

    /// The traffic as it begins under this rule, or `None` if a level cannot begin so.
    fn admit(&self, traffic: Traffic) -> Option<Traffic> {
        (!traffic.occupied().overlaps(self.footprint())).then_some(traffic)
    }

    /// The cells where it is in the way. It has to matter more than a planter on each would.
    fn obstacles(&self) -> Bitboard {
        Bitboard::EMPTY
    }

    /// Whether a vehicle may pass from one end of its lane to the other.
    fn joins_ends(&self, _vehicle: Vehicle) -> bool {
        false
    }

    /// How far a vehicle can go one way, given that the traffic leaves it `free` cells.
    fn room(&self, _traffic: &Traffic, _vehicle: Vehicle, _sign: i8, free: usize) -> usize {
        free
    }

    fn may_stop(&self, _vehicle: Vehicle) -> bool {
        true
    }

    /// The traffic after the move `turn`, if that is legal.
    fn turned(&self, _traffic: &Traffic) -> Option<Traffic> {
        None
    }

    /// Does whatever else a move that has just been made brings about.
    fn follow(&mut self, _journey: Journey, _traffic: &mut Traffic) {}

    /// The cells that a move changes or depends on, besides its own way.
    fn touched(&self, _journey: Journey) -> Bitboard {
        Bitboard::EMPTY
    }

    fn deed(&self, journey: Journey) -> Option<Deed>;

    /// Which of its tricks a move is, in the order in which its street teaches them.
    fn tricks(&self, act: &Act) -> [bool; TRICKS];
}
