//! A game in progress, as it is saved.

use super::document::{Document, Lines};
use super::record_lines::read_help;
use crate::app::text::Choice;
use crate::app::time::Moment;
use crate::core::trace::Trace;
use crate::core::{Entry, Help, PuzzleId, Record};

/// An unfinished puzzle. Its start is known from its name, so its moves are all that it needs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedAttempt {
    /// The query string that it was last played by. Version 1 kept none.
    pub route: String,
    /// When its position last changed.
    pub stamp: u64,
    /// Time on the clock, or `None` before the first move.
    pub ms: Option<u32>,
    pub help: Help,
    pub is_on_the_day: bool,
    pub is_replay: bool,
    /// As an entry of the record counts them.
    pub moves: u32,
    pub slides: u32,
    pub resets: u32,
    /// Every move that has been made, even if it no longer counts.
    pub moves_in_all: u32,
    pub trace: Trace,
    /// Moves in the game's own notation, and `reset`.
    pub history: Vec<String>,
    /// How many of the last of those wait for redo.
    pub undone: usize,
}

impl SavedAttempt {
    pub const RESET: &str = "reset";

    /// The history that leads to its present position.
    pub fn done(&self) -> &[String] {
        &self.history[..self.history.len().saturating_sub(self.undone)]
    }

    /// Goes back to the start, and tells whether it was anywhere else.
    pub fn reset(&mut self) -> bool {
        let is_under_way = self.done().last().is_some_and(|last| last != Self::RESET);
        if is_under_way {
            self.history = [self.done(), &[Self::RESET.into()]].concat();
            (self.undone, self.moves, self.resets) = (0, 0, self.resets.saturating_add(1));
        }
        is_under_way
    }

    /// The entry for giving it up.
    pub fn abandoned(&self, puzzle: PuzzleId, moment: Moment) -> Entry {
        let Self { ms, help, is_on_the_day, is_replay, moves, slides, resets, .. } = *self;
        let mut words = self.route.split(|c: char| !c.is_ascii_alphabetic());
        let entry = Entry::new(
            moment.stamp,
            moment.today,
            puzzle,
            words.find(|it| !it.is_empty()).unwrap_or("-"),
        );
        let wasted = self.moves_in_all.saturating_sub(moves);
        Entry { ms, help, is_on_the_day, is_replay, moves, slides, resets, wasted, ..entry }
    }

    /// The later of two copies. One that carries on from the other is the later whatever the stamps
    /// say, since two devices' clocks may differ, and it has had the other's help.
    pub(super) fn merged(&self, other: &Self) -> Self {
        let (ahead, behind) =
            (self.history.starts_with(&other.history), other.history.starts_with(&self.history));
        let later = if ahead == behind && other.stamp > self.stamp || behind && !ahead {
            other
        } else {
            self
        };
        let help = if ahead || behind { self.help.max(other.help) } else { later.help };
        Self { help, is_on_the_day: self.is_on_the_day || other.is_on_the_day, ..later.clone() }
    }

    /// Whether the record shows that its puzzle has since been won, or left behind by Training.
    pub(super) fn is_over(&self, id: &PuzzleId, record: &Record) -> bool {
        let is_an_end =
            |it: &&Entry| it.stars > 0 || it.deal.is_some_and(|deal| deal.exit.is_some());
        let end = record.entries().iter().filter(is_an_end).rfind(|entry| entry.puzzle == *id);
        // Where there are no times to compare, a first attempt cannot have outlasted the first solve.
        let is_undated = end.is_none() || self.route.is_empty();
        end.is_some_and(|entry| entry.stamp >= self.stamp)
            || is_undated && record.is_solved(id) && !self.is_replay
    }
}

impl Document for SavedAttempt {
    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.split_once(' ').unwrap_or((line, "")) {
            ("route", route) => self.route = route.into(),
            ("stamp", stamp) => self.stamp = stamp.parse().ok()?,
            ("ms", ms) => self.ms = Some(ms.parse().ok()?),
            ("help", help) => self.help = read_help(help)?,
            ("on-the-day", "") => self.is_on_the_day = true,
            ("replay", "") => self.is_replay = true,
            ("moves", count) => self.moves = count.parse().ok()?,
            ("slides", count) => self.slides = count.parse().ok()?,
            ("resets", count) => self.resets = count.parse().ok()?,
            ("in-all", count) => self.moves_in_all = count.parse().ok()?,
            ("trace", trace) => self.trace = trace.parse().ok()?,
            ("do", played) => self.history.push(played.into()),
            ("undone", count) => self.undone = count.parse().ok()?,
            _ => return None,
        }
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        let Self { route, stamp, moves, slides, resets, undone, .. } = self;
        lines.add_all((!route.is_empty()).then(|| format!("route {route}")));
        lines.add(format_args!("stamp {stamp}\nmoves {moves}\nslides {slides}\nresets {resets}"));
        lines.add_all(self.ms.map(|ms| format!("ms {ms}")));
        lines.add(format_args!("help {}", self.help.key()));
        lines.add_all(self.is_on_the_day.then_some("on-the-day"));
        lines.add_all(self.is_replay.then_some("replay"));
        lines.add_all(self.history.iter().map(|played| format!("do {played}")));
        lines.add(format_args!("undone {undone}"));
        if !self.trace.0.is_empty() {
            lines.add(format_args!("in-all {}\ntrace {}", self.moves_in_all, self.trace));
        }
    }
}

/// The attempt that has just been won, kept so that a reload can show its result again.
#[derive(Debug, Default)]
pub struct SavedWin {
    /// The stamp of its entry in the record.
    pub entry: u64,
    pub attempt: SavedAttempt,
}

impl Document for SavedWin {
    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.strip_prefix("entry ") {
            Some(stamp) => stamp.parse().ok().map(|stamp| self.entry = stamp),
            None => self.attempt.read_line(line),
        }
    }

    fn write_lines(&self, lines: &mut Lines) {
        lines.add(format_args!("entry {}", self.entry));
        self.attempt.write_lines(lines);
    }
}
