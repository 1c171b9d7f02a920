//! Vehicles, their letters and their moves. A `Vehicle` always lies on the lot, though in a tunnel it
//! may lie astride the two ends of its lane.

use super::geometry::{Axis, Bitboard, Cell, EXIT_ROW, SIDE};

pub const CAR: u8 = 2;
pub const TRUCK: u8 = 3;

/// A vehicle's letter, `A` to `Z`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Label(u8);

impl Label {
    pub const COUNT: usize = 26;

    pub const RED: Self = Self(b'A');

    pub fn new(letter: char) -> Option<Self> {
        letter.is_ascii_uppercase().then_some(Self(letter as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (b'A'..=b'Z').map(Self)
    }

    pub const fn letter(self) -> char {
        self.0 as char
    }

    /// 0 for `A`, 1 for `B`, and so on.
    pub const fn index(self) -> usize {
        (self.0 - b'A') as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Vehicle {
    label: Label,
    first: Cell,
    axis: Axis,
    length: u8,
    is_ambulance: bool,
}

impl Vehicle {
    /// A car or truck whose top-left cell is `first`, or `None` if it would not fit on the lot.
    pub fn new(label: Label, first: Cell, axis: Axis, length: u8) -> Option<Self> {
        let fits = matches!(length, CAR | TRUCK) && first.step(axis, length as i8 - 1).is_some();
        fits.then_some(Self { label, first, axis, length, is_ambulance: false })
    }

    /// The red car at the far side from the exit.
    pub const fn red() -> Self {
        let first = Cell::new(EXIT_ROW, 0).expect("the exit row is on the lot");
        Self { label: Label::RED, first, axis: Axis::Horizontal, length: CAR, is_ambulance: false }
    }

    pub const fn label(self) -> Label {
        self.label
    }

    pub const fn first(self) -> Cell {
        self.first
    }

    pub const fn axis(self) -> Axis {
        self.axis
    }

    pub const fn length(self) -> u8 {
        self.length
    }

    pub fn is_red(self) -> bool {
        self.label == Label::RED
    }

    pub const fn is_ambulance(self) -> bool {
        self.is_ambulance
    }

    /// The row of a horizontal vehicle, or the column of a vertical one.
    pub const fn lane(self) -> u8 {
        match self.axis {
            Axis::Horizontal => self.first.row(),
            Axis::Vertical => self.first.column(),
        }
    }

    /// Cells between the vehicle and the left or top of its lane.
    pub const fn offset(self) -> u8 {
        match self.axis {
            Axis::Horizontal => self.first.column(),
            Axis::Vertical => self.first.row(),
        }
    }

    pub fn cells(self) -> Bitboard {
        if !self.is_astride() {
            return Bitboard::run(self.first, self.axis, self.length);
        }
        (0..self.length as i8).map(|steps| self.first.round(self.axis, steps)).collect()
    }

    pub const fn is_astride(self) -> bool {
        self.offset() + self.length > SIDE
    }

    pub fn shares_lane_with(self, other: Self) -> bool {
        (self.axis, self.lane()) == (other.axis, other.lane())
    }

    /// The cells that it would enter one way, if the ends of its lane were joined.
    pub fn ahead(self, sign: i8) -> impl Iterator<Item = Cell> {
        let nose = self.first.round(self.axis, if sign > 0 { self.length as i8 - 1 } else { 0 });
        (1..SIDE as i8).map(move |steps| nose.round(self.axis, sign * steps))
    }

    /// The cell just past the right or lower end, or before the other end.
    pub fn cell_beyond(self, forwards: bool) -> Option<Cell> {
        self.first.step(self.axis, if forwards { self.length as i8 } else { -1 })
    }

    pub const fn is_at_far_end(self) -> bool {
        self.offset() + self.length == SIDE
    }

    pub fn is_in_exit_row(self) -> bool {
        (self.axis, self.lane()) == (Axis::Horizontal, EXIT_ROW)
    }

    /// Only the red car and an ambulance have one.
    pub fn is_at_exit(self) -> bool {
        self.is_at_far_end() && (self.is_ambulance || self.is_red() && self.is_in_exit_row())
    }

    /// Whether it is at either end of its lane.
    pub const fn is_at_kerb(self) -> bool {
        self.offset() == 0 || self.is_at_far_end()
    }

    pub const fn is_in_a_corner(self) -> bool {
        self.is_at_kerb() && (self.lane() == 0 || self.lane() == SIDE - 1)
    }

    /// The vehicle moved along its axis, or `None` if that leaves the lot.
    pub fn slid(self, steps: i8) -> Option<Self> {
        let first = self.first.step(self.axis, steps)?;
        Some(Self { first, ..self }).filter(|slid| !slid.is_astride())
    }

    /// The vehicle after a slide that is known to be legal, which may be through a tunnel.
    pub fn carried(self, steps: i8) -> Self {
        Self { first: self.first.round(self.axis, steps), ..self }
    }

    /// The vehicle in any lane, where it may lie astride.
    pub const fn placed(self, first: Cell, axis: Axis) -> Self {
        Self { first, axis, ..self }
    }

    pub const fn with_siren(self, is_ambulance: bool) -> Self {
        Self { is_ambulance, ..self }
    }

    pub const fn labelled(self, label: Label) -> Self {
        Self { label, ..self }
    }
}

/// One vehicle slid any distance. It reads and prints as `B+2` (right or down) or `B-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Move {
    #[doc(hidden)]
    pub label: Label,
    #[doc(hidden)]
    pub steps: i8,
}

impl Move {
    /// The letter of the vehicle that moves.
    pub const fn vehicle(self) -> char {
        self.label.letter()
    }

    /// Cells moved: positive for right or down, negative for left or up.
    pub const fn distance(self) -> i8 {
        self.steps
    }
}
