//! A game in progress, as it is saved.

use super::document::{Document, Lines};
use super::format::Kind;
use crate::core::progress::PuzzleId;

const ON_THE_DAY: &str = "on-the-day";

/// An unfinished puzzle. Its start is known from its name, so the entries are all that it needs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedAttempt {
    /// When its position last changed.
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

impl SavedAttempt {
    pub const RESET: &str = "reset";

    /// The entries that lead from the start to its present position.
    pub fn moves(&self) -> &[String] {
        let done = &self.entries[..self.entries.len().saturating_sub(self.undone)];
        done.rsplit(|entry| entry == Self::RESET).next().unwrap_or(done)
    }

    /// Goes back to the start, and tells whether it was anywhere else.
    pub fn reset(&mut self) -> bool {
        let is_under_way = !self.moves().is_empty();
        if is_under_way {
            self.entries.truncate(self.entries.len() - std::mem::take(&mut self.undone));
            self.entries.push(Self::RESET.into());
        }
        is_under_way
    }

    /// One that carries on from the other is the later whatever the stamps say, since two devices'
    /// clocks may differ.
    pub(super) fn is_later_than(&self, other: &Self) -> bool {
        match (self.entries.starts_with(&other.entries), other.entries.starts_with(&self.entries)) {
            (true, false) => true,
            (_, true) => false,
            (false, false) => self.stamp > other.stamp,
        }
    }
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

/// The attempt that has just been won, kept so that a reload can show its result again.
#[derive(Debug, Default)]
pub struct Win {
    pub id: Option<PuzzleId>,
    pub attempt: SavedAttempt,
}

impl Document for Win {
    const KIND: Kind = Kind::Win;

    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.strip_prefix("of ") {
            Some(id) => id.parse().ok().map(|id| self.id = Some(id)),
            None => self.attempt.read_line(line),
        }
    }

    fn write_lines(&self, lines: &mut Lines) {
        self.id.iter().for_each(|id| lines.add(format_args!("of {id}")));
        self.attempt.write_lines(lines);
    }
}
