//! The two ends of one row or column are joined, though never the exit's. Its vehicles may pass
//! through or stop astride, and slide five cells at most.

use super::rule::{Act, Rule, TRICKS};
use crate::core::deed::Deed;
use crate::core::geometry::{Axis, Cell, EXIT_ROW, SIDE};
use crate::core::journey::Journey;
use crate::core::traffic::Traffic;
use crate::core::vehicle::{CAR, TRUCK, Vehicle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tunnel {
    /// Its left or top end.
    pub first: Cell,
    pub axis: Axis,
}

impl Tunnel {
    pub fn at(cells: &[Cell]) -> Option<Self> {
        let &[first, last] = cells else { return None };
        let mut axes = [Axis::Horizontal, Axis::Vertical].into_iter();
        let axis = axes.find(|&axis| first.step(axis, SIDE as i8 - 1) == Some(last))?;
        (first.row() != EXIT_ROW).then_some(Self { first, axis })
    }

    pub fn lane(self) -> u8 {
        if self.axis == Axis::Horizontal { self.first.row() } else { self.first.column() }
    }
}

impl Rule for Tunnel {
    fn cells(&self) -> Vec<Cell> {
        vec![self.first, self.first.round(self.axis, -1)]
    }

    fn admit(&self, traffic: Traffic) -> Option<Traffic> {
        (!traffic.planters().overlaps(self.footprint())).then_some(traffic)
    }

    fn joins_ends(&self, vehicle: Vehicle) -> bool {
        (vehicle.axis(), vehicle.lane()) == (self.axis, self.lane())
    }

    fn deed(&self, Journey { from, steps, .. }: Journey) -> Option<Deed> {
        (!from.is_astride() && from.slid(steps).is_none()).then_some(Deed::EntersTunnel)
    }

    fn tricks(&self, &Act { journey, before, start, .. }: &Act) -> [bool; TRICKS] {
        let (Journey { from, to, .. }, enters) = (journey, self.deed(journey).is_some());
        let takes_a_car = enters && to.length() == CAR;
        let takes_a_truck = enters && to.length() == TRUCK;
        let has_company =
            enters && before.vehicles().iter().filter(|&&it| self.joins_ends(it)).count() > 1;
        let goes_right_through = enters && !to.is_astride();
        let comes_back = (enters || from.is_astride()) && to == start;
        [takes_a_car, takes_a_truck, has_company, goes_right_through, comes_back]
    }
}
