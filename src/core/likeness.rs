//! How much two boards have in common.

use super::board::Board;
use super::geometry::{Axis, SIDE};
use super::traffic::Piece;
use super::vehicle::CAR;

/// Replacing one piece is two differences.
const ONE_PIECE: u32 = 2;

/// A board as sets of bits, so that it can be compared with thousands in a moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Likeness {
    /// The first cells of the planters, and of the cars and the trucks across and down.
    places: [u64; 5],
    /// Five bits a lane: a tally of its cars in three, and of its trucks in two.
    traffic: u64,
}

impl Likeness {
    pub fn of(board: &Board) -> Self {
        board.pieces().collect()
    }

    /// Whether the two put the same vehicles in the same lanes, give or take two.
    pub fn is_kin(&self, other: &Self) -> bool {
        (self.traffic ^ other.traffic).count_ones() <= ONE_PIECE
    }

    /// Whether a player would take one for the other: they differ by one piece at most.
    pub fn is_near_copy(&self, other: &Self) -> bool {
        let differences = self.places.iter().zip(other.places).map(|(a, b)| (a ^ b).count_ones());
        differences.sum::<u32>() <= ONE_PIECE
    }
}

impl FromIterator<Piece> for Likeness {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        let mut likeness = Self::default();
        for piece in pieces {
            match piece {
                Piece::Planter(cell) => likeness.places[0] |= 1 << cell.index(),
                Piece::Vehicle(vehicle) => {
                    let (down, long) =
                        (u8::from(vehicle.axis() == Axis::Vertical), vehicle.length() - CAR);
                    likeness.places[usize::from(1 + 2 * down + long)] |=
                        1 << vehicle.first().index();
                    let tally = 5 * (down * SIDE + vehicle.lane()) + 3 * long;
                    likeness.traffic |=
                        1 << (u32::from(tally) + (likeness.traffic >> tally).trailing_ones());
                }
            }
        }
        likeness
    }
}
