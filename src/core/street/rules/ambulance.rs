//! An upright car must leave too, by an exit at the bottom of its column. It and the red car each
//! leave the lot on reaching their exit, in either order.

use super::rule::{Act, Rule, TRICKS};
use crate::core::deed::Deed;
use crate::core::geometry::{Axis, Cell, EXIT_ROW, SIDE};
use crate::core::journey::Journey;
use crate::core::traffic::{Piece, Traffic};
use crate::core::vehicle::{CAR, Label, Vehicle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ambulance {
    /// The last cell of its column.
    pub exit: Cell,
}

impl Ambulance {
    pub fn at(cells: &[Cell]) -> Option<Self> {
        let &[exit] = cells else { return None };
        (exit.row() == SIDE - 1).then_some(Self { exit })
    }

    /// `None` once it has left.
    pub fn vehicle(traffic: &Traffic) -> Option<Vehicle> {
        traffic.vehicles().iter().copied().find(|vehicle| vehicle.is_ambulance())
    }
}

impl Rule for Ambulance {
    fn cells(&self) -> Vec<Cell> {
        vec![self.exit]
    }

    /// The ambulance is the lowest of its column, since no other could get out.
    fn admit(&self, traffic: Traffic) -> Option<Traffic> {
        let lane = (Axis::Vertical, self.exit.column());
        let column = traffic.vehicles().iter().filter(|it| (it.axis(), it.lane()) == lane);
        let &lowest = column.max_by_key(|it| it.offset())?;
        let fits = lowest.length() == CAR && !lowest.is_red() && !lowest.is_at_far_end();
        fits.then(|| traffic.replacing(lowest, lowest.with_siren(true)))
    }

    fn follow(&mut self, journey: Journey, traffic: &mut Traffic) {
        if journey.to.is_at_exit() {
            *traffic = traffic.without(Piece::Vehicle(journey.to));
        }
    }

    fn deed(&self, Journey { to, .. }: Journey) -> Option<Deed> {
        (to.is_ambulance() && to.is_at_exit()).then_some(Deed::AmbulanceLeaves)
    }

    fn tricks(&self, act: &Act) -> [bool; TRICKS] {
        let Journey { from, to, steps } = act.journey;
        let (Some(red), Some(_)) = (act.before.vehicle(Label::RED), Self::vehicle(act.before))
        else {
            return [false; TRICKS];
        };
        let crossing = Cell::new(EXIT_ROW, self.exit.column());
        let is_on_crossing = |it: Vehicle| crossing.is_some_and(|cell| it.cells().contains(cell));
        let goes_first = to.is_ambulance() && to.is_at_exit();
        let goes_last = to.is_red() && to.is_at_exit();
        let reverses = to.is_ambulance() && steps < 0;
        let blocks_red = to.is_ambulance()
            && !is_on_crossing(from)
            && is_on_crossing(to)
            && to.lane() > red.offset();
        let red_gives_way = to.is_red() && steps < 0 && is_on_crossing(from) && !is_on_crossing(to);
        [goes_first, goes_last, reverses, blocks_red, red_gives_way]
    }
}
