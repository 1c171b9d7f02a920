//! A vehicle, and where it is to get to.

use serde::{Deserialize, Serialize};

use super::geometry::{Axis, Cell, Direction, EXIT_ROW, SIDE};
use super::journey::Journey;
use super::lot::Lot;
use super::traffic::Traffic;
use super::vehicle::{CAR, Label, Vehicle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim {
    pub label: Label,
    /// Where its top or left end is to be, in cells along its lane.
    pub offset: u8,
    /// Whether that lies to its right or below it.
    pub is_forwards: bool,
    /// Given where nothing but that very place will do. Otherwise going further counts too.
    pub lane: Option<(Axis, u8)>,
}

impl Aim {
    pub fn is_met_at(self, offset: u8) -> bool {
        if self.is_forwards { offset >= self.offset } else { offset <= self.offset }
    }

    /// A car that has left the lot counts as standing at its exit.
    pub fn is_met(self, traffic: &Traffic) -> bool {
        let exit_row = (Axis::Horizontal, EXIT_ROW);
        match (traffic.vehicle(self.label), self.lane) {
            (Some(vehicle), None) => self.is_met_at(vehicle.offset()),
            (Some(vehicle), Some(_)) => self.place(traffic) == Some(vehicle),
            (None, None) => self.is_met_at(SIDE - CAR),
            (None, Some(lane)) => {
                self.offset == SIDE - CAR && (self.label != Label::RED || lane == exit_row)
            }
        }
    }

    /// The vehicle as it will stand there.
    pub fn place(self, traffic: &Traffic) -> Option<Vehicle> {
        let vehicle = traffic.vehicle(self.label)?;
        match self.lane {
            None => vehicle.slid(self.offset as i8 - vehicle.offset() as i8),
            Some((axis @ Axis::Horizontal, row)) => {
                Some(vehicle.placed(Cell::new(row, self.offset)?, axis))
            }
            Some((axis, column)) => Some(vehicle.placed(Cell::new(self.offset, column)?, axis)),
        }
    }

    /// From where the vehicle stands. It has no steps if it ends in another lane.
    pub fn journey(self, position: &impl Lot) -> Option<Journey> {
        let (from, to) = (position.traffic().vehicle(self.label)?, self.place(position.traffic())?);
        let (straight, round) = (to.offset() as i8 - from.offset() as i8, SIDE as i8);
        let steps = match straight {
            _ if !from.shares_lane_with(to) => 0,
            ..=-1 if self.is_forwards && position.joins_ends(from) => straight + round,
            1.. if !self.is_forwards && position.joins_ends(from) => straight - round,
            _ => straight,
        };
        Some(Journey { from, to, steps })
    }

    pub fn direction(self, vehicle: Vehicle) -> Direction {
        Direction::along(vehicle.axis(), if self.is_forwards { 1 } else { -1 })
    }
}
