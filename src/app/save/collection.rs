//! Boards that the player has pasted or opened from a file.

use super::document::{Document, Lines};
use super::shelf::Shelf;
use crate::core::reader::{Note, ReadError};

#[derive(Debug, Default)]
pub struct Collection {
    pub shelf: Shelf,
    /// The first few things that were assumed or left out, each with its line.
    pub notes: Vec<(usize, Note)>,
    /// The first few errors, and the count of all.
    pub errors: Vec<ReadError>,
    pub refused: usize,
}

/// The errors and notes were told when it was opened, and are not saved.
impl Document for Collection {
    fn read_line(&mut self, line: &str) -> Option<()> {
        self.shelf.add_line(line)
    }

    fn write_lines(&self, lines: &mut Lines) {
        lines.add_all(self.shelf.lines());
    }
}
