//! A game in progress, as it is saved.

use super::document::{Document, Lines};
use super::format::Kind;

const ON_THE_DAY: &str = "on-the-day";

/// An unfinished puzzle. Its start is known from its name, so the entries are all that it needs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedAttempt {
    /// When it was last played, so that the oldest can be dropped.
    pub stamp: u64,
    /// Time on the clock, or `None` before the first move.
    pub ms: Option<u32>,
    pub helped: bool,
    pub on_the_day: bool,
    /// Moves in the game's own notation, and `reset`.
    pub entries: Vec<String>,
    /// How many of the last entries wait for redo.
    pub undone: usize,
}

impl Document for SavedAttempt {
    const KIND: Kind = Kind::Attempt;

    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("stamp", stamp) => self.stamp = stamp.parse().ok()?,
            ("ms", ms) => self.ms = Some(ms.parse().ok()?),
            ("helped", "") => self.helped = true,
            (ON_THE_DAY, "") => self.on_the_day = true,
            ("do", entry) => self.entries.push(entry.to_owned()),
            ("undone", count) => self.undone = count.parse().ok()?,
            _ => return None,
        }
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        lines.add(format_args!("stamp {}", self.stamp));
        if let Some(ms) = self.ms {
            lines.add(format_args!("ms {ms}"));
        }
        for (flag, is_set) in [("helped", self.helped), (ON_THE_DAY, self.on_the_day)] {
            if is_set {
                lines.add(format_args!("{flag}"));
            }
        }
        for entry in &self.entries {
            lines.add(format_args!("do {entry}"));
        }
        lines.add(format_args!("undone {}", self.undone));
    }
}
