//! A value of one line, such as the route where the player left off.

use super::document::{Document, Lines};

#[derive(Default)]
pub struct Line(pub String);

impl Document for Line {
    fn read_line(&mut self, line: &str) -> Option<()> {
        self.0.is_empty().then(|| self.0 = line.to_owned())
    }

    fn write_lines(&self, lines: &mut Lines) {
        lines.add(&self.0);
    }
}
