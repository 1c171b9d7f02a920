//! A vehicle may cross thin ice, but may not stop with any part on it.

use super::rule::{Act, Rule, TRICKS};
use crate::core::deed::Deed;
use crate::core::geometry::{Bitboard, Cell, EXIT_ROW};
use crate::core::journey::Journey;
use crate::core::vehicle::Vehicle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ice(pub Bitboard);

impl Ice {
    pub fn at(cells: &[Cell]) -> Option<Self> {
        // A car needs two cells on each side of it, so no other ice could ever be crossed.
        let is_crossable =
            |cell: &Cell| matches!((cell.row(), cell.column()), (2 | 3, _) | (_, 2 | 3));
        let is_sound = !cells.is_empty() && cells.iter().all(is_crossable);
        is_sound.then(|| Self(cells.iter().copied().collect()))
    }
}

impl Rule for Ice {
    fn cells(&self) -> Vec<Cell> {
        self.0.cells().collect()
    }

    fn obstacles(&self) -> Bitboard {
        self.0
    }

    fn may_stop(&self, vehicle: Vehicle) -> bool {
        !vehicle.cells().overlaps(self.0)
    }

    fn deed(&self, journey: Journey) -> Option<Deed> {
        journey.way().overlaps(self.0).then_some(Deed::CrossesIce)
    }

    fn tricks(&self, &Act { journey, start, .. }: &Act) -> [bool; TRICKS] {
        let (to, way) = (journey.to, journey.way());
        let crossed = way - (way - self.0);
        if crossed == Bitboard::EMPTY {
            return [false; TRICKS];
        }
        let crosses = !to.is_red();
        let shares_with_red = crosses && crossed.cells().any(|cell| cell.row() == EXIT_ROW);
        let comes_back = Journey::between(start, to).is_some_and(|it| !it.way().overlaps(self.0));
        let crosses_two = crosses && crossed.count() > 1;
        let red_crosses_early = to.is_red() && !to.is_at_exit();
        [crosses, shares_with_red, comes_back, crosses_two, red_crosses_early]
    }
}
