//! Where the player left off.

use super::document::{Document, Lines};
use super::format::Kind;

/// A query string, or nothing.
#[derive(Default)]
pub struct Place(pub String);

impl Document for Place {
    const KIND: Kind = Kind::Place;

    fn read_line(&mut self, line: &str) -> Option<()> {
        self.0.is_empty().then(|| self.0 = line.to_owned())
    }

    fn write_lines(&self, lines: &mut Lines) {
        lines.add(&self.0);
    }
}
