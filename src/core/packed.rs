//! A board in about twelve letters, for where thousands have to be kept.
//!
//! In reading order, each cell that no earlier piece covers is one of seven things. A letter stands
//! for two of those, and the empty cells at the end are left out.

use std::fmt;
use std::str::FromStr;

use super::board::Board;
use super::geometry::{Axis, Bitboard, CELLS, Cell};
use super::traffic::Piece;
use super::vehicle::{CAR, Label, TRUCK, Vehicle};

const LETTERS: &[u8; 49] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVW";
const KINDS: u8 = 7;
const EMPTY: u8 = 0;
const PLANTER: u8 = 1;
const RED: u8 = 2;
/// The kinds after those.
const VEHICLES: [(Axis, u8); 4] = [
    (Axis::Horizontal, CAR),
    (Axis::Horizontal, TRUCK),
    (Axis::Vertical, CAR),
    (Axis::Vertical, TRUCK),
];

/// Every lettering of a position packs alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Packed([u8; CELLS / 2]);

fn kind(piece: Piece) -> u8 {
    let Piece::Vehicle(vehicle) = piece else { return PLANTER };
    let shape = VEHICLES.iter().position(|&it| it == (vehicle.axis(), vehicle.length()));
    shape.filter(|_| !vehicle.is_red()).map_or(RED, |index| RED + 1 + index as u8)
}

impl Packed {
    pub fn of(board: &Board) -> Self {
        let kinds = Cell::all().filter_map(|cell| match board.piece_at(cell) {
            None => Some(EMPTY),
            Some(piece) => (piece.cells().cells().next() == Some(cell)).then(|| kind(piece)),
        });
        let mut pairs = [0; CELLS / 2];
        for (index, kind) in kinds.enumerate() {
            pairs[index / 2] += if index % 2 == 0 { kind * KINDS } else { kind };
        }
        Self(pairs)
    }

    /// Lettered in reading order. Any that would hang off the lot is left out.
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        let mut kinds = self.0.into_iter().flat_map(|pair| [pair / KINDS, pair % KINDS]);
        let (mut covered, mut labels) = (Bitboard::EMPTY, Label::all().skip(1));
        Cell::all().filter_map(move |cell| {
            let piece = match (!covered.contains(cell)).then(|| kinds.next())?? {
                EMPTY => return None,
                PLANTER => Piece::Planter(cell),
                RED => Piece::Vehicle(Vehicle::new(Label::RED, cell, Axis::Horizontal, CAR)?),
                other => {
                    let (axis, length) = VEHICLES[usize::from(other - RED - 1)];
                    Piece::Vehicle(Vehicle::new(labels.next()?, cell, axis, length)?)
                }
            };
            covered = covered | piece.cells();
            Some(piece)
        })
    }

    /// `None` unless it is exactly what some legal board packs to.
    pub fn board(self) -> Option<Board> {
        let red = self.pieces().find_map(|piece| match piece {
            Piece::Vehicle(vehicle) => Board::with_red(vehicle),
            Piece::Planter(_) => None,
        });
        Some(red?.filled(self.pieces())).filter(|board| Self::of(board) == self)
    }
}

/// The board that some letters stand for.
pub fn unpacked(word: &str) -> Option<Board> {
    word.parse().ok().and_then(Packed::board)
}

impl FromStr for Packed {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut pairs = [0; CELLS / 2];
        for (index, letter) in text.bytes().enumerate() {
            let pair = LETTERS.iter().position(|&known| known == letter).ok_or(())?;
            *pairs.get_mut(index).ok_or(())? = pair as u8;
        }
        if text.is_empty() { Err(()) } else { Ok(Self(pairs)) }
    }
}

impl fmt::Display for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let length = self.0.iter().rposition(|&pair| pair != 0).map_or(1, |last| last + 1);
        let letters = self.0.map(|pair| LETTERS[usize::from(pair)]);
        f.write_str(str::from_utf8(&letters[..length]).unwrap_or_default())
    }
}
