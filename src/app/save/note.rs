//! A few lines that a screen keeps for itself, in a form of its own.

use super::document::{Document, Lines};

#[derive(Default)]
pub struct Note(pub Vec<String>);

impl Note {
    /// Takes in an earlier note's lines.
    pub fn put_before(&mut self, Self(earlier): Self) {
        self.0.retain(|line| !earlier.contains(line));
        self.0.splice(..0, earlier);
    }
}

impl Document for Note {
    fn read_line(&mut self, line: &str) -> Option<()> {
        self.0.push(line.into());
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        lines.add_all(&self.0);
    }
}
