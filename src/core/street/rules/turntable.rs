//! A 2×2 platform. The move `turn` gives it a quarter turn clockwise, with the cars that stand wholly
//! on it. It will not turn empty, or with a vehicle partly on it.

use super::rule::{Act, Rule, TRICKS};
use crate::core::deed::Deed;
use crate::core::geometry::{Axis, Bitboard, Cell, EXIT_ROW, SIDE};
use crate::core::journey::Journey;
use crate::core::traffic::Traffic;
use crate::core::vehicle::{CAR, Vehicle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turntable {
    /// Its top-left cell.
    pub corner: Cell,
}

impl Turntable {
    pub fn at(cells: &[Cell]) -> Option<Self> {
        let &[corner] = cells else { return None };
        let (row, column) = (corner.row(), corner.column());
        // There, a turn could put the red car at the exit without its driving.
        let is_at_exit = column == SIDE - 2 && (row == EXIT_ROW || row + 1 == EXIT_ROW);
        (row < SIDE - 1 && column < SIDE - 1 && !is_at_exit).then_some(Self { corner })
    }

    pub fn carries(self, vehicle: Vehicle) -> bool {
        self.footprint().holds_all(vehicle.cells())
    }

    pub fn is_jammed_by(self, vehicle: Vehicle) -> bool {
        self.footprint().overlaps(vehicle.cells()) && !self.carries(vehicle)
    }

    /// The top row goes to the right column, that to the bottom row, and so on round.
    fn turn(self, car: Vehicle) -> Vehicle {
        let is_at_corner = car.first() == self.corner;
        match car.axis() {
            Axis::Horizontal => {
                car.placed(self.corner.round(Axis::Horizontal, is_at_corner.into()), Axis::Vertical)
            }
            Axis::Vertical => car.placed(
                self.corner.round(Axis::Vertical, (!is_at_corner).into()),
                Axis::Horizontal,
            ),
        }
    }
}

impl Rule for Turntable {
    fn cells(&self) -> Vec<Cell> {
        vec![self.corner]
    }

    fn footprint(&self) -> Bitboard {
        let row = |first| Bitboard::run(first, Axis::Horizontal, CAR);
        row(self.corner) | row(self.corner.round(Axis::Vertical, 1))
    }

    /// An ambulance that was turned would lose its exit, so it keeps to another column.
    fn admit(&self, traffic: Traffic) -> Option<Traffic> {
        let columns = self.corner.column()..self.corner.column() + CAR;
        let is_at_risk = |it: &Vehicle| it.is_ambulance() && columns.contains(&it.lane());
        let fits = !traffic.planters().overlaps(self.footprint())
            && !traffic.vehicles().iter().any(is_at_risk);
        fits.then_some(traffic)
    }

    fn turned(&self, traffic: &Traffic) -> Option<Traffic> {
        let can_turn = traffic.occupied().overlaps(self.footprint())
            && !traffic.vehicles().iter().any(|&it| self.is_jammed_by(it));
        can_turn.then(|| traffic.mapped(|_, it| if self.carries(it) { self.turn(it) } else { it }))
    }

    fn touched(&self, journey: Journey) -> Bitboard {
        if journey.steps == 0 { self.footprint() } else { Bitboard::EMPTY }
    }

    fn deed(&self, Journey { from, to, steps }: Journey) -> Option<Deed> {
        if steps == 0 {
            Some(Deed::IsTurned)
        } else if self.carries(to) {
            Some(Deed::BoardsTurntable)
        } else {
            (self.is_jammed_by(from) && !self.is_jammed_by(to)).then_some(Deed::ClearsTurntable)
        }
    }

    fn tricks(&self, &Act { journey, before, start, .. }: &Act) -> [bool; TRICKS] {
        let Journey { from, to, steps } = journey;
        if steps != 0 {
            return [false; TRICKS];
        }
        let aims_red = to.is_red() && to.is_in_exit_row();
        let turns_another = !to.is_red();
        let turns_two = before.occupied().holds_all(self.footprint());
        let changes_lane = to.axis() == start.axis() && to.lane() != start.lane();
        let turns_red_away = from.is_red() && from.is_in_exit_row();
        [aims_red, turns_another, turns_two, changes_lane, turns_red_away]
    }
}
