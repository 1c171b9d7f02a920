//! Both games' vocabulary: squares, axes and directions, and the classic lot's sets of cells.

use std::ops::{BitOr, Sub};

/// Cells along each side of the lot.
pub const SIDE: u8 = 6;
/// Cells in the lot.
pub const CELLS: usize = (SIDE * SIDE) as usize;
/// The red car's row, counted from 0.
pub const EXIT_ROW: u8 = 2;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub enum Axis {
    Horizontal,
    Vertical,
}

/// One square of a grid. Squares order as they are read: row by row, from the top left. Rows lie
/// `STRIDE` indices apart, which is how each game's sets of squares are packed.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Square<const ROWS: u8, const COLUMNS: u8, const STRIDE: u8>(u8);

/// One cell of the classic lot.
pub type Cell = Square<SIDE, SIDE, SIDE>;

impl<const ROWS: u8, const COLUMNS: u8, const STRIDE: u8> Square<ROWS, COLUMNS, STRIDE> {
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < ROWS && column < COLUMNS { Some(Self(row * STRIDE + column)) } else { None }
    }

    /// The square of a bit in a set that holds only squares of the grid.
    pub(super) const fn of_bit(index: u32) -> Self {
        Self(index as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS * STRIDE).map(Self).filter(|square| square.column() < COLUMNS)
    }

    pub const fn row(self) -> u8 {
        self.0 / STRIDE
    }

    pub const fn column(self) -> u8 {
        self.0 % STRIDE
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The square `steps` to the right or down, or `None` off the grid.
    pub fn step(self, axis: Axis, steps: i8) -> Option<Self> {
        match axis {
            Axis::Horizontal => Self::new(self.row(), self.column().checked_add_signed(steps)?),
            Axis::Vertical => Self::new(self.row().checked_add_signed(steps)?, self.column()),
        }
    }

    /// The same, on a grid whose opposite edges are joined, and for once round it at most.
    pub fn round(self, axis: Axis, steps: i8) -> Self {
        let wrapped = |from: u8, count: u8| (from + count).wrapping_add_signed(steps) % count;
        Self(match axis {
            Axis::Horizontal => self.row() * STRIDE + wrapped(self.column(), COLUMNS),
            Axis::Vertical => wrapped(self.row(), ROWS) * STRIDE + self.column(),
        })
    }

    pub fn beside(self, direction: Direction) -> Option<Self> {
        self.step(direction.axis(), direction.sign())
    }
}

/// A set of cells, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(u64);

impl Bitboard {
    pub const EMPTY: Self = Self(0);

    pub const fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.0 & 1 == 1
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn bits(self) -> u64 {
        self.0
    }

    pub const fn holds_all(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let cell = (rest != 0).then(|| Cell::of_bit(rest.trailing_zeros()))?;
            rest &= rest - 1;
            Some(cell)
        })
    }

    /// `length` cells in a line from `first`. The caller has checked that they fit.
    pub(super) const fn run(first: Cell, axis: Axis, length: u8) -> Self {
        const COLUMN: u64 = 0b000001_000001_000001_000001_000001_000001;
        Self(match axis {
            Axis::Horizontal => ((1 << length) - 1) << first.0,
            Axis::Vertical => (COLUMN & ((1 << (length * SIDE)) - 1)) << first.0,
        })
    }
}

impl From<Cell> for Bitboard {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.0)
    }
}

impl FromIterator<Cell> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell.into())
    }
}

impl BitOr for Bitboard {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Bitboard {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    /// Clockwise.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The way that a slide of `steps` along an axis goes.
    pub const fn along(axis: Axis, steps: i8) -> Self {
        Self::ALL[axis as usize + if steps < 0 { 2 } else { 0 }]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.name() == name)
    }

    pub const fn name(self) -> &'static str {
        ["right", "down", "left", "up"][self as usize]
    }

    pub const fn axis(self) -> Axis {
        if matches!(self, Self::Right | Self::Left) { Axis::Horizontal } else { Axis::Vertical }
    }

    /// 1 for right or down, and -1 for left or up.
    pub const fn sign(self) -> i8 {
        if matches!(self, Self::Right | Self::Down) { 1 } else { -1 }
    }

    /// The change in column and in row.
    pub const fn step(self) -> (i8, i8) {
        [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize]
    }

    /// A quarter turn clockwise.
    pub const fn turned(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }
}
