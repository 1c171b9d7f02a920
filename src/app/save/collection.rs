//! Boards that the player has pasted or opened from a file.

use super::document::{Document, Lines};
use super::format::Kind;
use crate::core::board::Board;
use crate::core::reader::ReadError;

#[derive(Debug, Default)]
pub struct Collection {
    pub boards: Vec<Board>,
    /// The first few errors, and the count of all.
    pub errors: Vec<ReadError>,
    pub refused: usize,
}

/// The errors were told when it was opened, and are not saved.
impl Document for Collection {
    const KIND: Kind = Kind::Collection;

    fn read_line(&mut self, line: &str) -> Option<()> {
        line.parse().ok().map(|board| self.boards.push(board))
    }

    fn write_lines(&self, lines: &mut Lines) {
        self.boards.iter().for_each(|board| lines.add(board));
    }
}
