//! A few lines that a screen keeps for itself, in a form of its own.

use rustc_hash::FxHashSet;

use super::document::{Document, Lines};

#[derive(Default)]
pub struct Note(pub Vec<String>);

impl Note {
    /// Puts another's new lines before its own, and tells whether there were any.
    pub fn take_in(&mut self, Self(mut other): Self) -> bool {
        let known: FxHashSet<_> = self.0.iter().collect();
        other.retain(|line| !known.contains(line));
        let has_news = !other.is_empty();
        self.0.splice(..0, other);
        has_news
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
