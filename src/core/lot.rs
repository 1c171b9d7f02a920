//! What the games on the 6×6 lot have in common, so that one board and one coach serve them all.

use std::ops::RangeInclusive;

use super::board::Board;
use super::deed::Deed;
use super::geometry::{Bitboard, Cell};
use super::history::Rules;
use super::journey::Journey;
use super::traffic::Traffic;
use super::vehicle::{Label, Move, Vehicle};

pub trait Lot: Rules<Move: From<Move>> + Copy + 'static {
    fn traffic(&self) -> &Traffic;

    /// How many cells a vehicle can be dragged each way. `after` says where it may stop.
    fn reach(&self, vehicle: Vehicle) -> RangeInclusive<i8>;

    /// `None` for a move of the game's own.
    fn slide_of(step: Self::Move) -> Option<Move>;

    /// Of the vehicle that a legal move takes, or of the first if it takes two.
    fn journey(&self, step: Self::Move) -> Option<Journey> {
        let Move { label, steps } = Self::slide_of(step)?;
        Some(Journey::sliding(self.traffic().vehicle(label)?, steps))
    }

    fn deed(&self, _journey: Journey) -> Option<Deed> {
        None
    }

    /// Whether a vehicle may pass from one end of its lane to the other.
    fn joins_ends(&self, _vehicle: Vehicle) -> bool {
        false
    }

    /// The next cell that a vehicle would enter one way, unless it is at the kerb.
    fn cell_ahead(&self, vehicle: Vehicle, sign: i8) -> Option<Cell> {
        if self.joins_ends(vehicle) {
            vehicle.ahead(sign).next()
        } else {
            vehicle.cell_beyond(sign > 0)
        }
    }

    /// Every cell that a move changes or depends on. Moves that share none can be made in either order.
    fn touched(&self, journey: Journey) -> Bitboard {
        journey.way()
    }

    /// Every slide that a vehicle may make, in cells.
    fn stops(&self, vehicle: Vehicle) -> Vec<i8> {
        let is_legal =
            |&steps: &i8| self.after(Move { label: vehicle.label(), steps }.into()).is_some();
        self.reach(vehicle).filter(is_legal).collect()
    }

    /// Whether one slide takes a vehicle to its exit.
    fn can_drive_out(&self, vehicle: Vehicle) -> bool {
        vehicle.carried(*self.reach(vehicle).end()).is_at_exit()
    }

    fn is_way_clear(&self) -> bool {
        self.traffic().vehicle(Label::RED).is_some_and(|red| self.can_drive_out(red))
    }
}

impl Lot for Board {
    fn traffic(&self) -> &Traffic {
        self
    }

    fn reach(&self, vehicle: Vehicle) -> RangeInclusive<i8> {
        self.slide_range(vehicle)
    }

    fn slide_of(slide: Move) -> Option<Move> {
        Some(slide)
    }
}
