//! Boards that the player has pasted or opened from a file. They are read a slice at a time, so
//! that a large collection never stalls the page.

use super::event::LARGEST_FILE;
use crate::core::board::Board;
use crate::core::reader::{ReadError, Reader};

pub const MOST_BOARDS: usize = 50_000;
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
    /// The reader, the text and how much of it has been read, until the end.
    reading: Option<(Reader, Vec<u8>, usize)>,
}

impl Collection {
    pub fn begin(bytes: Vec<u8>) -> Result<Self, TooMuch> {
        if bytes.len() > LARGEST_FILE {
            return Err(TooMuch::Bytes);
        }
        Ok(Self { reading: Some((Reader::default(), bytes, 0)), ..Self::default() })
    }

    pub fn is_reading(&self) -> bool {
        self.reading.is_some()
    }

    pub fn read_on(&mut self) -> Result<(), TooMuch> {
        let Some((mut reader, bytes, done)) = self.reading.take() else { return Ok(()) };
        let end = bytes.len().min(done + SLICE);
        let mut entries = reader.feed(&bytes[done..end]);
        if end == bytes.len() {
            entries.extend(reader.finish());
        } else {
            self.reading = Some((reader, bytes, end));
        }
        for entry in entries {
            self.refused += usize::from(entry.is_err());
            match entry {
                Ok(board) => self.boards.push(board),
                Err(error) if self.errors.len() < MOST_ERRORS_KEPT => self.errors.push(error),
                Err(_) => {}
            }
        }
        if self.boards.len() > MOST_BOARDS {
            *self = Self::default();
            return Err(TooMuch::Boards);
        }
        Ok(())
    }

    /// The board that follows the last copy of this one, so that repeats cannot make a loop.
    pub fn after(&self, board: &Board) -> Option<Board> {
        self.boards.get(self.boards.iter().rposition(|other| other == board)? + 1).copied()
    }
}
