//! Line notation, the form that public puzzle collections use, and move notation.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::board::Board;
use super::geometry::{Axis, Bitboard, CELLS, Cell};
use super::traffic::{Piece, Traffic};
use super::vehicle::{CAR, Label, Move, Vehicle};

const EMPTY: char = 'o';
const PLANTER: char = 'x';

/// Why a text is not a board. Its message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct ParseBoardError(#[from] Cause);

impl ParseBoardError {
    #[doc(hidden)]
    pub fn cause(&self) -> &Cause {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("a board has 36 characters, and this has {0}")]
    Length(usize),
    #[error("character {0} is “{1}”, but a cell is o (empty), x (a planter) or a capital letter")]
    Character(usize, char),
    #[error("vehicle {0} {1}")]
    Shape(char, ShapeError),
    #[error("there is no red car (A)")]
    NoRedCar,
    #[error("the red car (A) must be two cells long and lie across the third row")]
    MisplacedRedCar,
}

/// Why some cells are not a vehicle. The message follows the vehicle's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    #[error("is only one cell long")]
    OneCell,
    #[error("is {0} cells long, but a car is 2 and a truck 3")]
    TooLong(usize),
    #[error("is bent or in pieces")]
    NotStraight,
}

/// The vehicle that covers exactly `cells`.
pub fn vehicle_on(label: Label, cells: Bitboard) -> Result<Vehicle, ShapeError> {
    let length = cells.count();
    let first = cells.cells().next().filter(|_| length >= CAR.into()).ok_or(ShapeError::OneCell)?;
    let covers = |&axis: &Axis| {
        (0..length).all(|step| first.step(axis, step as i8).is_some_and(|c| cells.contains(c)))
    };
    let axis = [Axis::Horizontal, Axis::Vertical].into_iter().find(covers);
    let axis = axis.ok_or(ShapeError::NotStraight)?;
    Vehicle::new(label, first, axis, length as u8).ok_or(ShapeError::TooLong(length))
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let traffic: Traffic = line.parse()?;
        let red = traffic.vehicle(Label::RED).ok_or(Cause::NoRedCar)?;
        Ok(Self::with_red(red).ok_or(Cause::MisplacedRedCar)?.filled(traffic.obstacles()))
    }
}

impl FromStr for Traffic {
    type Err = ParseBoardError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let length = line.chars().count();
        if length != CELLS {
            return Err(Cause::Length(length).into());
        }
        let mut pieces = Vec::new();
        let mut cells_by_label = [Bitboard::EMPTY; 26];
        for (cell, symbol) in Cell::all().zip(line.chars()) {
            match (symbol, Label::new(symbol)) {
                (EMPTY | '.', _) => {}
                (PLANTER, _) => pieces.push(Piece::Planter(cell)),
                (_, Some(label)) => {
                    cells_by_label[label.index()] = cells_by_label[label.index()] | cell.into();
                }
                (_, None) => return Err(Cause::Character(cell.index() + 1, symbol).into()),
            }
        }

        for (label, cells) in Label::all().zip(cells_by_label).filter(|(_, c)| c.count() > 0) {
            let vehicle =
                vehicle_on(label, cells).map_err(|why| Cause::Shape(label.letter(), why))?;
            pieces.push(Piece::Vehicle(vehicle));
        }
        // Each cell holds one symbol, so nothing can overlap.
        Ok(Self::of(pieces))
    }
}

impl Traffic {
    /// The line notation as bytes, which order as the lines do.
    pub fn line(&self) -> [u8; CELLS] {
        let mut line = [EMPTY as u8; CELLS];
        for cell in self.planters().cells() {
            line[cell.index()] = PLANTER as u8;
        }
        for vehicle in self.vehicles() {
            for cell in vehicle.cells().cells() {
                line[cell.index()] = vehicle.label().letter() as u8;
            }
        }
        line
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&**self, f)
    }
}

impl fmt::Display for Traffic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.line().iter().try_for_each(|&symbol| f.write_char(symbol.into()))
    }
}

impl fmt::Debug for Traffic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A text that is not a move such as `B+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is a capital letter, + or -, and a distance of 1 to 4")]
#[non_exhaustive]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let &[letter, sign @ (b'+' | b'-'), digit @ b'1'..=b'4'] = text.as_bytes() else {
            return Err(ParseMoveError);
        };
        let label = Label::new(letter.into()).ok_or(ParseMoveError)?;
        let distance = (digit - b'0') as i8;
        Ok(Self { label, steps: if sign == b'+' { distance } else { -distance } })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:+}", self.label.letter(), self.steps)
    }
}

/// Serde goes through the notation, so that what it reads is legal too.
macro_rules! as_text {
    ($type:ty) => {
        impl From<$type> for String {
            fn from(value: $type) -> Self {
                value.to_string()
            }
        }

        impl TryFrom<String> for $type {
            type Error = <Self as FromStr>::Err;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                text.parse()
            }
        }
    };
}

as_text!(Board);
as_text!(Move);
