//! What stays the same throughout a level.

use super::grid::{self, Cells, Spot};
use super::moves::Move;
use crate::core::geometry::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bus {
    pub colour: u8,
    pub heading: Direction,
    pub length: u8,
}

impl Bus {
    pub fn seats(self) -> u8 {
        self.length * 2
    }

    /// The cells covered, given the top-left one.
    pub fn body(self, at: Spot) -> Cells {
        grid::run(at, self.heading.axis(), self.length)
    }

    pub fn fits(self, within: Cells) -> Cells {
        grid::fits(within, self.heading.axis(), self.length)
    }
}

#[derive(Clone, Debug)]
pub struct Garage {
    pub spot: Spot,
    pub facing: Direction,
    /// In the order that they come out. All are two cells long, and face as the garage does.
    pub buses: Vec<u8>,
}

impl Garage {
    /// The two cells in front of the door.
    pub fn doorway(&self) -> Cells {
        let near = grid::shift(self.spot.bit(), self.facing);
        near | grid::shift(near, self.facing)
    }
}

#[derive(Clone, Debug, Default)]
pub struct BusLevel {
    pub columns: u8,
    pub rows: u8,
    pub grid: Cells,
    /// The cells on which a bus may stop.
    pub lot: Cells,
    pub planters: Cells,
    pub garages: Vec<Garage>,
    pub buses: Vec<Bus>,
    /// Each bus's top-left cell, or `None` for one in a garage.
    pub starts: Vec<Option<Spot>>,
    /// The passengers' colours, from the head of the line.
    pub line: Vec<u8>,
    pub stalls: u8,
    /// Shown turned by 45°. The rules take no notice.
    pub is_turned: bool,
    /// A win without helpers. Its length is the target, which is not proved the least.
    pub solution: Vec<Move>,
}

impl BusLevel {
    /// Planters and garages.
    pub fn fixed(&self) -> Cells {
        self.garages.iter().fold(self.planters, |fixed, garage| fixed | garage.spot.bit())
    }

    /// The cells between a bus and the grid's edge.
    pub fn way_out(&self, bus: Bus, at: Spot) -> Cells {
        grid::ahead(bus.body(at), bus.heading, self.grid)
    }

    /// A proof that taps alone cannot win. Even with endless stalls and no bus coming out of a
    /// garage, some bus is never freed by others leaving.
    pub fn needs_a_drag(&self) -> bool {
        let parked = self.buses.iter().zip(&self.starts).filter_map(|(&bus, &at)| Some((bus, at?)));
        let mut parked: Vec<_> =
            parked.map(|(bus, at)| (bus.body(at), self.way_out(bus, at))).collect();
        loop {
            let taken = parked.iter().fold(self.fixed(), |taken, (body, _)| taken | body);
            let before = parked.len();
            parked.retain(|(_, way_out)| way_out & taken != 0);
            if parked.len() == before {
                return before > 0;
            }
        }
    }
}
