//! A board that has been read, and whatever was assumed or left out in reading it.

use super::fault::{Name, ReadError};
use crate::core::board::Board;
use crate::core::geometry::Direction;

pub type ReadResult = Result<Found, ReadError>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub board: Board,
    /// Where it begins, counted from 1.
    pub line: usize,
    /// Empty if it was given none.
    pub name: String,
    pub notes: Vec<Note>,
}

/// The messages are the command's; the game has its own catalogue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Note {
    #[error("vehicle {0} was taken as the red car, since it lies across the third row")]
    RedCar(Name),
    /// The side that the exit was on.
    #[error("the board was turned or mirrored, to bring its exit ({}) to the right of the third row", .0.name())]
    Turned(Direction),
    #[error("“{0}” was taken as the empty cell, since the board has no other")]
    EmptyMark(String),
    #[error("fuel was ignored")]
    Fuel,
    #[error("the list has no header, and was read as {}, counted from {origin}", if *is_row_first { "row then column" } else { "column then row" })]
    Columns { is_row_first: bool, origin: u8 },
    #[error("the header's count of {0} vehicles was ignored, since the grid has another")]
    Count(usize),
    #[error("“{0}” was ignored")]
    Ignored(String),
}

impl Found {
    pub(super) fn new(board: Board) -> Self {
        Self { board, line: 0, name: String::new(), notes: Vec::new() }
    }

    pub(super) fn at(self, line: usize) -> Self {
        Self { line, ..self }
    }

    pub(super) fn noting(mut self, note: impl IntoIterator<Item = Note>) -> Self {
        self.notes.extend(note);
        self
    }
}
