//! What a move does to one vehicle.

use super::geometry::Bitboard;
use super::vehicle::{Move, Vehicle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    pub from: Vehicle,
    pub to: Vehicle,
    /// Cells along its lane: none, if it is turned where it stands.
    pub steps: i8,
}

impl Journey {
    pub fn sliding(from: Vehicle, steps: i8) -> Self {
        Self { from, to: from.carried(steps), steps }
    }

    /// The slide from one place to another of the same lane, through no tunnel.
    pub fn between(from: Vehicle, to: Vehicle) -> Option<Self> {
        let steps = to.offset() as i8 - from.offset() as i8;
        (from.slid(steps) == Some(to)).then_some(Self { from, to, steps })
    }

    pub fn slide(self) -> Move {
        Move { label: self.from.label(), steps: self.steps }
    }

    /// Every cell from where it begins to where it ends.
    pub fn way(self) -> Bitboard {
        let passed = self.from.ahead(self.steps.signum()).take(self.steps.unsigned_abs().into());
        self.from.cells() | passed.collect() | self.to.cells()
    }

    pub fn entered(self) -> Bitboard {
        self.way() - self.from.cells()
    }

    pub fn left(self) -> Bitboard {
        self.from.cells() - self.to.cells()
    }
}
