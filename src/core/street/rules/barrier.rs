//! A vehicle may enter the barrier's cell only while another stands on the plate. The barrier never
//! closes on a vehicle that is under it.

use super::rule::{Act, Rule, TRICKS};
use crate::core::deed::Deed;
use crate::core::geometry::{Bitboard, Cell};
use crate::core::journey::Journey;
use crate::core::traffic::Traffic;
use crate::core::vehicle::{Label, Vehicle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Barrier {
    pub plate: Cell,
    pub cell: Cell,
}

impl Barrier {
    /// The two share no lane, so that no vehicle seems to hold it open for itself.
    pub fn at(cells: &[Cell]) -> Option<Self> {
        let &[plate, cell] = cells else { return None };
        (plate.row() != cell.row() && plate.column() != cell.column())
            .then_some(Self { plate, cell })
    }

    pub fn is_open(self, traffic: &Traffic) -> bool {
        traffic.occupied().overlaps(self.footprint())
    }
}

impl Rule for Barrier {
    fn cells(&self) -> Vec<Cell> {
        vec![self.plate, self.cell]
    }

    fn footprint(&self) -> Bitboard {
        Bitboard::from(self.plate) | self.cell.into()
    }

    fn obstacles(&self) -> Bitboard {
        self.cell.into()
    }

    fn room(&self, traffic: &Traffic, vehicle: Vehicle, sign: i8, free: usize) -> usize {
        if self.is_open(traffic) {
            return free;
        }
        vehicle.ahead(sign).take(free).position(|cell| cell == self.cell).unwrap_or(free)
    }

    fn touched(&self, journey: Journey) -> Bitboard {
        if journey.entered().contains(self.cell) { self.plate.into() } else { Bitboard::EMPTY }
    }

    fn deed(&self, journey: Journey) -> Option<Deed> {
        if journey.entered().contains(self.cell) {
            return Some(Deed::PassesBarrier);
        }
        (journey.to.cells() - journey.from.cells()).contains(self.plate).then_some(Deed::HoldsPlate)
    }

    fn tricks(&self, &Act { journey, before, .. }: &Act) -> [bool; TRICKS] {
        let (to, enters) = (journey.to, journey.entered().contains(self.cell));
        let is_red_on_plate =
            before.vehicle(Label::RED).is_some_and(|red| red.cells().contains(self.plate));
        let red_passes = enters && to.is_red();
        let another_passes = enters && !to.is_red() && !is_red_on_plate;
        let red_holds = enters && is_red_on_plate;
        let (lets_go, is_wedged) =
            (journey.left().contains(self.plate), before.occupied().contains(self.cell));
        let (wedges_it, shuts_it) = (lets_go && is_wedged, lets_go && !is_wedged);
        [red_passes, another_passes, red_holds, wedges_it, shuts_it]
    }
}
