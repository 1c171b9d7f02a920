//! What the board needs to know of a game that is played on the lot.

use std::ops::RangeInclusive;

use crate::app::draw::Mark;
use crate::core::{Board, Move, Piece, Rules, Vehicle};

pub trait LotRules: Rules<Move: From<Move>> {
    /// The vehicles and the planters.
    fn board(&self) -> &Board;

    /// How many cells a vehicle can be dragged each way. `after` says where it may stop.
    fn reach(&self, vehicle: Vehicle) -> RangeInclusive<i8> {
        self.board().slide_range(vehicle)
    }

    /// The game's own pieces, which lie under the vehicles.
    fn marks(&self) -> Vec<Mark> {
        Vec::new()
    }
}

impl LotRules for Board {
    fn board(&self) -> &Board {
        self
    }
}

/// Every slide that a vehicle may make, in cells.
pub fn stops(position: &impl LotRules, vehicle: Vehicle) -> Vec<i8> {
    let is_legal =
        |&steps: &i8| position.after(Move { label: vehicle.label(), steps }.into()).is_some();
    position.reach(vehicle).filter(|&steps| steps != 0).filter(is_legal).collect()
}

/// What a vehicle meets at the end of its reach, unless that is the kerb.
pub fn blocker(position: &impl LotRules, vehicle: Vehicle, sign: i8) -> Option<Piece> {
    let reach = position.reach(vehicle);
    let stopped = vehicle.slid(if sign > 0 { *reach.end() } else { *reach.start() })?;
    position.board().piece_at(stopped.cell_beyond(sign > 0)?)
}
