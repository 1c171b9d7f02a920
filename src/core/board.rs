//! A position on the lot. Every way to make or change a `Board` keeps it legal, so no other code
//! has to ask.

use std::ops::RangeInclusive;

use super::geometry::{Axis, Bitboard, CELLS, Cell, EXIT_ROW};
use super::vehicle::{CAR, Label, Move, Vehicle};

const MOST_VEHICLES: usize = CELLS / CAR as usize;

/// A legal position: the red car, other cars and trucks, and planters, none overlapping.
///
/// It reads and prints as line notation: 36 characters, row by row, where `o` is empty, `x` a
/// planter, `A` the red car and other capitals the other vehicles.
#[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board {
    /// Sorted by label, so the red car is first. Unused slots hold `Vehicle::red()`, so that equal
    /// boards compare equal.
    slots: [Vehicle; MOST_VEHICLES],
    count: u8,
    planters: Bitboard,
    occupied: Bitboard,
}

/// Something that stands on the lot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Vehicle(Vehicle),
    Planter(Cell),
}

impl Piece {
    pub fn cells(self) -> Bitboard {
        match self {
            Self::Vehicle(vehicle) => vehicle.cells(),
            Self::Planter(cell) => cell.into(),
        }
    }

    /// The piece some columns to the right and rows down, or `None` off the lot.
    pub fn shifted(self, columns: i8, rows: i8) -> Option<Self> {
        let shift = |cell: Cell| cell.step(Axis::Horizontal, columns)?.step(Axis::Vertical, rows);
        match self {
            Self::Vehicle(v) => {
                Vehicle::new(v.label(), shift(v.first())?, v.axis(), v.length()).map(Self::Vehicle)
            }
            Self::Planter(cell) => shift(cell).map(Self::Planter),
        }
    }
}

/// A move of no distance, of a vehicle that is not there, or into something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} is not a legal move here")]
pub struct IllegalMove(Move);

impl Board {
    /// Whether the red car stands at the exit.
    pub fn is_solved(&self) -> bool {
        self.red().is_at_far_end()
    }

    /// Every legal move, by letter and then by distance.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.vehicles().iter().flat_map(|&vehicle| {
            self.slide_range(vehicle)
                .filter(|&steps| steps != 0)
                .map(move |steps| Move { label: vehicle.label(), steps })
        })
    }

    /// The position after a move.
    ///
    /// # Errors
    /// If the move is not one of [`Board::moves`].
    pub fn play(&self, slide: Move) -> Result<Self, IllegalMove> {
        self.vehicle(slide.label)
            .filter(|&vehicle| slide.steps != 0 && self.slide_range(vehicle).contains(&slide.steps))
            .and_then(|vehicle| Some(self.replacing(vehicle, vehicle.slid(slide.steps)?)))
            .ok_or(IllegalMove(slide))
    }
}

#[doc(hidden)]
impl Board {
    /// A lot that holds only `red`, or `None` unless that is a car `A` lying along the exit row.
    pub fn with_red(red: Vehicle) -> Option<Self> {
        let legal = red.is_red()
            && red.length() == CAR
            && red.axis() == Axis::Horizontal
            && red.lane() == EXIT_ROW;
        legal.then(|| Self::default().replacing(Vehicle::red(), red))
    }

    /// The vehicles by letter, the red car first.
    pub fn vehicles(&self) -> &[Vehicle] {
        &self.slots[..usize::from(self.count)]
    }

    pub fn red(&self) -> Vehicle {
        self.slots[0]
    }

    pub fn vehicle(&self, label: Label) -> Option<Vehicle> {
        self.vehicles().iter().copied().find(|vehicle| vehicle.label() == label)
    }

    /// The vehicle whose top-left cell this is.
    pub fn vehicle_from(&self, first: Cell) -> Option<Vehicle> {
        self.vehicles().iter().copied().find(|vehicle| vehicle.first() == first)
    }

    pub fn planters(&self) -> Bitboard {
        self.planters
    }

    pub fn occupied(&self) -> Bitboard {
        self.occupied
    }

    /// Each vehicle, the red car first, and then each planter.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + '_ {
        let vehicles = self.vehicles().iter().copied().map(Piece::Vehicle);
        vehicles.chain(self.planters.cells().map(Piece::Planter))
    }

    /// All that can be taken away: every piece but the red car.
    pub fn obstacles(&self) -> impl Iterator<Item = Piece> + '_ {
        self.pieces().skip(1)
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.pieces().find(|piece| piece.cells().contains(cell))
    }

    /// How far a vehicle of this board can slide each way. It always holds 0.
    pub fn slide_range(&self, vehicle: Vehicle) -> RangeInclusive<i8> {
        let others = self.occupied - vehicle.cells();
        let room = |direction: i8| {
            let clear = |&steps: &i8| {
                vehicle.slid(steps * direction).is_some_and(|to| !to.cells().overlaps(others))
            };
            (1..).take_while(clear).count() as i8
        };
        -room(-1)..=room(1)
    }

    /// The first letter that no vehicle has.
    pub fn free_label(&self) -> Label {
        let free = Label::all().find(|&label| self.vehicle(label).is_none());
        free.expect("a lot holds fewer vehicles than there are letters")
    }

    /// The board with one more piece, or `None` if its cells or its letter are taken.
    pub fn with(&self, piece: Piece) -> Option<Self> {
        if self.occupied.overlaps(piece.cells()) {
            return None;
        }
        let mut board = *self;
        board.occupied = self.occupied | piece.cells();
        match piece {
            Piece::Planter(cell) => board.planters = self.planters | cell.into(),
            Piece::Vehicle(vehicle) => {
                let vehicles = self.vehicles();
                let at = vehicles.binary_search_by_key(&vehicle.label(), |v| v.label()).err()?;
                board.slots.copy_within(at..vehicles.len(), at + 1);
                board.slots[at] = vehicle;
                board.count += 1;
            }
        }
        Some(board)
    }

    /// The board without a piece. The red car, or a piece that is not there, changes nothing.
    pub fn without(&self, piece: Piece) -> Self {
        let others = self.obstacles().filter(|&other| other != piece);
        self.emptied().filled(others)
    }

    /// The board with a piece put elsewhere, or `None` if it cannot go there.
    pub fn with_moved(&self, from: Piece, to: Piece) -> Option<Self> {
        match to {
            Piece::Vehicle(red) if red.is_red() => {
                self.obstacles().try_fold(Self::with_red(red)?, |board, piece| board.with(piece))
            }
            _ => self.without(from).with(to),
        }
    }

    /// The same position with the vehicles after the red car lettered in reading order: the one
    /// spelling that all letterings of a position share.
    pub fn lettered(&self) -> Self {
        let mut board = *self;
        let others = &self.vehicles()[1..];
        for vehicle in others {
            let index = 1 + others.iter().filter(|other| other.first() < vehicle.first()).count();
            board.slots[index] = vehicle.labelled(Label::all().nth(index).unwrap_or(Label::RED));
        }
        board
    }

    /// The board with each vehicle slid to `offset(index)`. The search guarantees no overlap.
    pub(super) fn rearranged(&self, offset: impl Fn(usize) -> u8) -> Self {
        let mut board = Self { occupied: self.planters, ..*self };
        for (index, &vehicle) in self.vehicles().iter().enumerate() {
            let steps = offset(index) as i8 - vehicle.offset() as i8;
            board.slots[index] = vehicle.slid(steps).unwrap_or(vehicle);
            board.occupied = board.occupied | board.slots[index].cells();
        }
        board
    }

    fn emptied(&self) -> Self {
        Self::default().replacing(Vehicle::red(), self.red())
    }

    pub(in crate::core) fn filled(self, pieces: impl Iterator<Item = Piece>) -> Self {
        pieces.fold(self, |board, piece| board.with(piece).unwrap_or(board))
    }

    fn replacing(&self, old: Vehicle, new: Vehicle) -> Self {
        let mut board = Self { occupied: (self.occupied - old.cells()) | new.cells(), ..*self };
        if let Some(index) = self.vehicles().iter().position(|&vehicle| vehicle == old) {
            board.slots[index] = new;
        }
        board
    }
}

/// An empty lot, with the red car at the far side from the exit.
impl Default for Board {
    fn default() -> Self {
        let red = Vehicle::red();
        Self {
            slots: [red; MOST_VEHICLES],
            count: 1,
            planters: Bitboard::EMPTY,
            occupied: red.cells(),
        }
    }
}
