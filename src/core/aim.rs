//! A vehicle, and how far along its lane it is to get.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::geometry::Direction;
use super::vehicle::{Label, Vehicle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aim {
    pub label: Label,
    /// Where its top or left end is to be, in cells along its lane.
    pub offset: u8,
    /// Whether that lies to its right or below it.
    pub is_forwards: bool,
}

impl Aim {
    /// Going further counts too.
    pub fn is_met_at(self, offset: u8) -> bool {
        if self.is_forwards { offset >= self.offset } else { offset <= self.offset }
    }

    pub fn is_met(self, board: &Board) -> bool {
        board.vehicle(self.label).is_some_and(|vehicle| self.is_met_at(vehicle.offset()))
    }

    /// The vehicle as it will stand there.
    pub fn place(self, board: &Board) -> Option<Vehicle> {
        let vehicle = board.vehicle(self.label)?;
        vehicle.slid(self.offset as i8 - vehicle.offset() as i8)
    }

    pub fn direction(self, vehicle: Vehicle) -> Direction {
        Direction::along(vehicle.axis(), if self.is_forwards { 1 } else { -1 })
    }
}
