//! Boards that the player has pasted or opened from a file. They are read a slice at a time, so
//! that a large collection never stalls the page.

use super::event::LARGEST_FILE;
use super::route::Route;
use crate::core::board::Board;
use crate::core::reader::{Entry, ReadError, Reader};

const MOST_BOARDS: usize = 50_000;
const MOST_ERRORS_KEPT: usize = 20;
/// A few milliseconds of reading.
const SLICE: usize = 16 * 1024;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooMuch {
    #[error("That is more than 4 MB, the most that can be opened here. Split it into parts.")]
    Bytes,
    #[error(
        "That is more than 50,000 boards, the most that can be opened here. Split it into parts."
    )]
    Boards,
}

#[derive(Default)]
pub struct Collection {
    pub boards: Vec<Board>,
    /// The first few errors, and the count of all.
    pub errors: Vec<ReadError>,
    pub refused: usize,
}

impl Collection {
    /// Counted from 1. It is the last copy's, so that repeats cannot make a loop.
    pub fn number_of(&self, route: Route) -> Option<usize> {
        let Route::Board(board) = route else { return None };
        Some(self.boards.iter().rposition(|other| *other == board)? + 1)
    }

    pub fn after(&self, route: Route) -> Option<Route> {
        self.boards.get(self.number_of(route)?).copied().map(Route::Board)
    }

    fn add(&mut self, entries: Vec<Entry>) {
        for entry in entries {
            self.refused += usize::from(entry.is_err());
            match entry {
                Ok(board) => self.boards.push(board),
                Err(error) if self.errors.len() < MOST_ERRORS_KEPT => self.errors.push(error),
                Err(_) => {}
            }
        }
    }
}

/// A collection on its way in.
#[derive(Default)]
pub struct Reading {
    bytes: Vec<u8>,
    done: usize,
    reader: Reader,
    so_far: Collection,
}

impl Reading {
    pub fn of(bytes: Vec<u8>) -> Self {
        Self { bytes, ..Self::default() }
    }

    /// Reads one slice, and gives the collection if that was the last.
    pub fn advance(&mut self) -> Result<Option<Collection>, TooMuch> {
        if self.bytes.len() > LARGEST_FILE {
            return Err(TooMuch::Bytes);
        }
        let end = self.bytes.len().min(self.done + SLICE);
        let is_last = end == self.bytes.len();
        self.so_far.add(self.reader.feed(&self.bytes[self.done..end]));
        self.done = end;
        if is_last {
            self.so_far.add(std::mem::take(&mut self.reader).finish());
        }
        if self.so_far.boards.len() > MOST_BOARDS {
            return Err(TooMuch::Boards);
        }
        Ok(is_last.then(|| std::mem::take(&mut self.so_far)))
    }
}
