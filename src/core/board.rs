//! A position on the lot. Every way to make or change a `Board` keeps it legal, so no other code
//! has to ask.

use std::ops::Deref;

use super::traffic::{Piece, Traffic};
use super::vehicle::{CAR, Move, Vehicle};

/// A legal position: the red car, other cars and trucks, and planters, none overlapping.
///
/// It reads and prints as line notation: 36 characters, row by row, where `o` is empty, `x` a
/// planter, `A` the red car and other capitals the other vehicles.
#[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board(Traffic);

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
            .map(|vehicle| Self(self.replacing(vehicle, vehicle.carried(slide.steps))))
            .ok_or(IllegalMove(slide))
    }
}

#[doc(hidden)]
impl Board {
    /// A lot that holds only `red`, or `None` unless that is a car `A` lying along the exit row.
    pub fn with_red(red: Vehicle) -> Option<Self> {
        let legal = red.is_red() && red.length() == CAR && red.is_in_exit_row();
        legal.then(|| Self(Traffic::of([Piece::Vehicle(red)])))
    }

    pub fn red(&self) -> Vehicle {
        self.vehicles()[0]
    }

    /// The board without a piece. The red car, or a piece that is not there, changes nothing.
    pub fn without(&self, piece: Piece) -> Self {
        if piece == Piece::Vehicle(self.red()) { *self } else { Self(self.0.without(piece)) }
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

    /// The board with one more piece, or `None` if its cells or its letter are taken.
    pub fn with(&self, piece: Piece) -> Option<Self> {
        self.0.with(piece).map(Self)
    }

    pub fn lettered(&self) -> Self {
        Self(self.0.lettered())
    }

    /// Whether the two differ at most in their letters.
    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        self.occupied() == other.occupied() && self.lettered() == other.lettered()
    }

    /// The board with each vehicle slid to `offset(index)`. The search guarantees no overlap.
    pub(super) fn rearranged(&self, offset: impl Fn(usize) -> u8) -> Self {
        Self(
            self.0.mapped(|index, vehicle| {
                vehicle.carried(offset(index) as i8 - vehicle.offset() as i8)
            }),
        )
    }

    pub(in crate::core) fn filled(self, pieces: impl Iterator<Item = Piece>) -> Self {
        Self(self.0.filled(pieces))
    }
}

#[doc(hidden)]
impl Deref for Board {
    type Target = Traffic;

    fn deref(&self) -> &Traffic {
        &self.0
    }
}

/// An empty lot, with the red car at the far side from the exit.
impl Default for Board {
    fn default() -> Self {
        Self(Traffic::of([Piece::Vehicle(Vehicle::red())]))
    }
}
