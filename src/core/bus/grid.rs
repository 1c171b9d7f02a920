//! Bus Jam's grid, up to 8×11, with a set of cells in one integer.

use crate::core::geometry::{Axis, Direction, Square};

/// One bit a cell. Rows are nine bits apart, so a step sideways never wraps into the next row.
pub type Cells = u128;
const STRIDE: u8 = 9;

pub type Spot = Square<11, 8, STRIDE>;

impl Spot {
    pub fn bit(self) -> Cells {
        1 << (self.index() & 127)
    }
}

pub fn first(cells: Cells) -> Option<Spot> {
    (cells != 0).then(|| Spot::of_bit(cells.trailing_zeros()))
}

pub fn spots(mut cells: Cells) -> impl Iterator<Item = Spot> {
    std::iter::from_fn(move || first(cells).inspect(|_| cells &= cells - 1))
}

pub fn shift(cells: Cells, direction: Direction) -> Cells {
    match direction {
        Direction::Right => cells << 1,
        Direction::Left => cells >> 1,
        Direction::Down => cells << STRIDE,
        Direction::Up => cells >> STRIDE,
    }
}

/// The cells and their four neighbours.
pub fn spread(cells: Cells) -> Cells {
    cells | cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE
}

pub fn rectangle(columns: u8, rows: u8) -> Cells {
    (0..rows).fold(0, |cells, _| cells << STRIDE | ((1 << columns) - 1))
}

/// `length` cells from `first`, rightwards or down.
pub fn run(first: Spot, axis: Axis, length: u8) -> Cells {
    (1..length).fold(first.bit(), |cells, _| cells | shift(cells, Direction::along(axis, 1)))
}

/// Every first cell from which such a run lies wholly `within`.
pub fn fits(within: Cells, axis: Axis, length: u8) -> Cells {
    (1..length).fold(within, |fits, _| fits & shift(fits, Direction::along(axis, -1)))
}

/// The cells of `grid` that lie ahead of `body`.
pub fn ahead(body: Cells, direction: Direction, grid: Cells) -> Cells {
    let (mut front, mut swept) = (body, 0);
    while front != 0 {
        front = shift(front, direction) & grid;
        swept |= front;
    }
    swept & !body
}

/// All of `open` that is joined to `from`.
pub fn flood(from: Spot, open: Cells) -> Cells {
    let (mut reached, mut before) = (from.bit(), 0);
    while reached != before {
        (before, reached) = (reached, reached | spread(reached) & open);
    }
    reached
}

/// A shortest way through `open`, which goes straight on where it can. Empty if there is none.
pub fn way(from: Spot, to: Spot, open: Cells) -> Vec<Direction> {
    let (mut nearer, mut reached) = (Vec::new(), to.bit());
    while reached & from.bit() == 0 && nearer.last() != Some(&reached) {
        nearer.push(reached);
        reached |= spread(reached) & open;
    }
    let (mut at, mut way) = (from.bit(), Vec::new());
    while let Some(ring) = nearer.pop() {
        let mut choices = way.last().copied().into_iter().chain(Direction::ALL);
        let Some(next) = choices.find(|&next| shift(at, next) & ring != 0) else { break };
        at = shift(at, next);
        way.push(next);
    }
    way
}
