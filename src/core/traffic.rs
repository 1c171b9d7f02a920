//! What stands on the lot, whatever the rules. Nothing in it overlaps.

use std::ops::RangeInclusive;

use super::geometry::{Axis, Bitboard, CELLS, Cell};
use super::vehicle::{CAR, Label, Vehicle};

const MOST_VEHICLES: usize = CELLS / CAR as usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Traffic {
    /// Sorted by label, so the red car is first. Unused slots hold `Vehicle::red()`, so that equal
    /// traffic compares equal.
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

impl Traffic {
    /// A piece that has no room, or whose letter is taken, is left out.
    pub fn of(pieces: impl IntoIterator<Item = Piece>) -> Self {
        let (slots, none) = ([Vehicle::red(); MOST_VEHICLES], Bitboard::EMPTY);
        Self { slots, count: 0, planters: none, occupied: none }.filled(pieces.into_iter())
    }

    /// The vehicles by letter, the red car first.
    pub fn vehicles(&self) -> &[Vehicle] {
        &self.slots[..usize::from(self.count)]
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
        self.pieces().filter(|piece| !matches!(piece, Piece::Vehicle(it) if it.is_red()))
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.pieces().find(|piece| piece.cells().contains(cell))
    }

    /// How far a vehicle can slide each way. It always holds 0.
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

    /// With one more piece, or `None` if its cells or its letter are taken.
    pub fn with(&self, piece: Piece) -> Option<Self> {
        if self.occupied.overlaps(piece.cells()) {
            return None;
        }
        let mut traffic = *self;
        traffic.occupied = self.occupied | piece.cells();
        match piece {
            Piece::Planter(cell) => traffic.planters = self.planters | cell.into(),
            Piece::Vehicle(vehicle) => {
                let vehicles = self.vehicles();
                let at = vehicles.binary_search_by_key(&vehicle.label(), |v| v.label()).err()?;
                traffic.slots.copy_within(at..vehicles.len(), at + 1);
                traffic.slots[at] = vehicle;
                traffic.count += 1;
            }
        }
        Some(traffic)
    }

    pub fn without(&self, piece: Piece) -> Self {
        Self::of(self.pieces().filter(|&other| other != piece))
    }

    /// The same position with the vehicles after the red car lettered in reading order: the one
    /// spelling that all letterings of a position share.
    pub fn lettered(&self) -> Self {
        let mut traffic = *self;
        let others = &self.vehicles()[1..];
        for vehicle in others {
            let index = 1 + others.iter().filter(|other| other.first() < vehicle.first()).count();
            traffic.slots[index] = vehicle.labelled(Label::all().nth(index).unwrap_or(Label::RED));
        }
        traffic
    }

    pub(super) fn filled(self, pieces: impl Iterator<Item = Piece>) -> Self {
        pieces.fold(self, |traffic, piece| traffic.with(piece).unwrap_or(traffic))
    }

    /// With each vehicle changed. The caller keeps their letters, and sees that none overlap.
    pub(super) fn mapped(&self, change: impl Fn(usize, Vehicle) -> Vehicle) -> Self {
        let mut traffic = Self { occupied: self.planters, ..*self };
        for (index, &vehicle) in self.vehicles().iter().enumerate() {
            traffic.slots[index] = change(index, vehicle);
            traffic.occupied = traffic.occupied | traffic.slots[index].cells();
        }
        traffic
    }

    /// The same, for one vehicle.
    pub(super) fn replacing(&self, old: Vehicle, new: Vehicle) -> Self {
        let mut traffic = Self { occupied: (self.occupied - old.cells()) | new.cells(), ..*self };
        if let Some(index) = self.vehicles().iter().position(|it| it.label() == old.label()) {
            traffic.slots[index] = new;
        }
        traffic
    }
}
