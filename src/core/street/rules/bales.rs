//! A vehicle pushes a one-cell bale ahead of it while the next cell is free. It never pushes two, and
//! never pulls.

use super::rule::{Act, Rule, TRICKS};
use crate::core::deed::Deed;
use crate::core::geometry::{Bitboard, Cell, EXIT_ROW, SIDE};
use crate::core::journey::Journey;
use crate::core::traffic::Traffic;
use crate::core::vehicle::{Label, Vehicle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bales(pub Bitboard);

impl Bales {
    pub fn at(cells: &[Cell]) -> Option<Self> {
        // One in a corner could never be pushed.
        let is_at_edge = |line| line == 0 || line == SIDE - 1;
        let is_stuck = |cell: &Cell| is_at_edge(cell.row()) && is_at_edge(cell.column());
        let is_sound = !cells.is_empty() && !cells.iter().any(is_stuck);
        is_sound.then(|| Self(cells.iter().copied().collect()))
    }

    /// Where the bale that a slide pushes lies before it, and after.
    pub fn pushed(self, journey: Journey) -> Option<(Cell, Cell)> {
        let mut passed =
            journey.from.ahead(journey.steps.signum()).take(journey.steps.unsigned_abs().into());
        Some((
            passed.find(|&cell| self.0.contains(cell))?,
            journey.to.cell_beyond(journey.steps > 0)?,
        ))
    }
}

impl Rule for Bales {
    fn cells(&self) -> Vec<Cell> {
        self.0.cells().collect()
    }

    fn obstacles(&self) -> Bitboard {
        self.0
    }

    /// The first bale takes up one of the free cells, and a second ends them.
    fn room(&self, _: &Traffic, vehicle: Vehicle, sign: i8, free: usize) -> usize {
        let ahead = vehicle.ahead(sign).take(free).enumerate();
        let mut bales = ahead.filter(|&(_, cell)| self.0.contains(cell));
        match (bales.next(), bales.next()) {
            (None, _) => free,
            (Some(_), None) => free - 1,
            (Some(_), Some((second, _))) => second - 1,
        }
    }

    fn follow(&mut self, journey: Journey, _: &mut Traffic) {
        if let Some((from, to)) = self.pushed(journey) {
            self.0 = (self.0 - from.into()) | to.into();
        }
    }

    fn touched(&self, journey: Journey) -> Bitboard {
        self.pushed(journey).map_or(Bitboard::EMPTY, |(_, to)| to.into())
    }

    fn deed(&self, journey: Journey) -> Option<Deed> {
        self.pushed(journey).map(|_| Deed::PushesBale)
    }

    fn tricks(&self, &Act { journey, before, start, first_cells }: &Act) -> [bool; TRICKS] {
        let Some((from, to)) = self.pushed(journey) else {
            let behind = journey.from.cell_beyond(journey.steps < 0);
            let backs_off = journey.from != start
                && behind.is_some_and(|it| (self.0 - first_cells).contains(it));
            return [false, false, backs_off, false, false];
        };
        let red = before.vehicle(Label::RED);
        let blocks_red = |cell: Cell| {
            cell.row() == EXIT_ROW && red.is_some_and(|red| cell.column() > red.offset())
        };
        let axis = journey.to.axis();
        let mut lane = (0..SIDE as i8).map(|steps| from.round(axis, steps));

        let clears_the_way = blocks_red(from) && !blocks_red(to);
        let red_pushes = journey.to.is_red();

        let blocks_the_way = !blocks_red(from) && blocks_red(to);
        let turns_a_corner =
            !red_pushes && !blocks_red(from) && !lane.any(|cell| first_cells.contains(cell));
        [clears_the_way, red_pushes, false, blocks_the_way, turns_a_corner]
    }
}
