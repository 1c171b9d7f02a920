//! The lines of each saved document.

use std::fmt::Write;

use super::document::Document;
use crate::core::board::Board;
use crate::core::progress::{Best, Record, Results};

const ON_THE_DAY: &str = "on-the-day";

fn push_line(text: &mut String, line: std::fmt::Arguments<'_>) {
    // Writing to a string cannot fail.
    writeln!(text, "{line}").ok();
}

#[derive(Default)]
pub struct SavedResults {
    /// How many times progress had been erased when these were written.
    pub epoch: Option<u32>,
    pub results: Results,
}

impl Document for SavedResults {
    fn read_line(&mut self, line: &str) -> Option<()> {
        let number = |word: &str| word.parse::<u32>().ok();
        let words: Vec<_> = line.split(' ').collect();
        let (words, on_the_day) = match words.split_last() {
            Some((&ON_THE_DAY, rest)) => (rest, true),
            _ => (&words[..], false),
        };
        let (id, stars, moves, unaided) = match *words {
            ["epoch", epoch] => return number(epoch).map(|epoch| self.epoch = Some(epoch)),
            [id, stars, moves, "-", "-"] => (id, stars, moves, None),
            [id, stars, moves, best, ms] => {
                (id, stars, moves, Some(Best { moves: number(best)?, ms: number(ms)? }))
            }
            _ => return None,
        };
        let stars = number(stars).filter(|stars| (1..=3).contains(stars))? as u8;
        let moves =
            number(moves).filter(|&n| n > 0 && unaided.is_none_or(|best| best.moves >= n))?;
        self.results.add(id.parse().ok()?, Record { stars, moves, unaided, on_the_day });
        Some(())
    }

    fn write_lines(&self, text: &mut String) {
        if let Some(epoch) = self.epoch {
            push_line(text, format_args!("epoch {epoch}"));
        }
        for (id, Record { stars, moves, unaided, on_the_day }) in self.results.iter() {
            let best = unaided.map_or("- -".into(), |Best { moves, ms }| format!("{moves} {ms}"));
            let (space, day) = if *on_the_day { (" ", ON_THE_DAY) } else { ("", "") };
            push_line(text, format_args!("{id} {stars} {moves} {best}{space}{day}"));
        }
    }
}

#[derive(Default)]
pub struct Epoch(pub u32);

impl Document for Epoch {
    fn read_line(&mut self, line: &str) -> Option<()> {
        line.parse().ok().map(|epoch| self.0 = epoch)
    }

    fn write_lines(&self, text: &mut String) {
        push_line(text, format_args!("{}", self.0));
    }
}

/// One line of text.
#[derive(Default)]
pub struct Text(pub String);

impl Document for Text {
    fn read_line(&mut self, line: &str) -> Option<()> {
        self.0.is_empty().then(|| self.0 = line.to_owned())
    }

    fn write_lines(&self, text: &mut String) {
        push_line(text, format_args!("{}", self.0));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Sound,
    Haptics,
    Timer,
    MovesLeft,
    SeenHelp,
}

impl Setting {
    pub const ALL: [Self; 5] =
        [Self::Sound, Self::Haptics, Self::Timer, Self::MovesLeft, Self::SeenHelp];

    pub fn name(self) -> &'static str {
        ["sound", "haptics", "timer", "moves-left", "seen-help"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|setting| setting.name() == name)
    }
}

pub struct Settings([bool; Setting::ALL.len()]);

impl Default for Settings {
    fn default() -> Self {
        Self(Setting::ALL.map(|setting| !matches!(setting, Setting::MovesLeft | Setting::SeenHelp)))
    }
}

impl Settings {
    pub fn is_on(&self, setting: Setting) -> bool {
        self.0[setting as usize]
    }

    pub fn switch(&mut self, setting: Setting, on: bool) {
        self.0[setting as usize] = on;
    }
}

impl Document for Settings {
    fn read_line(&mut self, line: &str) -> Option<()> {
        let (name, state @ ("on" | "off")) = line.split_once(' ')? else { return None };
        Setting::named(name).map(|setting| self.switch(setting, state == "on"))
    }

    fn write_lines(&self, text: &mut String) {
        for setting in Setting::ALL {
            let state = if self.is_on(setting) { "on" } else { "off" };
            push_line(text, format_args!("{} {state}", setting.name()));
        }
    }
}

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

    fn write_lines(&self, text: &mut String) {
        push_line(text, format_args!("stamp {}", self.stamp));
        if let Some(ms) = self.ms {
            push_line(text, format_args!("ms {ms}"));
        }
        for (flag, is_set) in [("helped", self.helped), (ON_THE_DAY, self.on_the_day)] {
            if is_set {
                push_line(text, format_args!("{flag}"));
            }
        }
        for entry in &self.entries {
            push_line(text, format_args!("do {entry}"));
        }
        push_line(text, format_args!("undone {}", self.undone));
    }
}

/// My puzzles: boards under names, the oldest first.
#[derive(Default)]
pub struct Library(Vec<(Board, String)>);

impl Library {
    pub const CAPACITY: usize = 500;
    const LONGEST_NAME: usize = 60;

    pub fn puzzles(&self) -> &[(Board, String)] {
        &self.0
    }

    pub fn name_of(&self, board: &Board) -> Option<&str> {
        self.index_of(board).map(|index| self.0[index].1.as_str())
    }

    /// Keeps a board or renames it, unless the library is full.
    pub fn keep(&mut self, board: Board, name: &str) -> bool {
        let printable = name.trim_ascii().chars().map(|c| if c.is_control() { ' ' } else { c });
        let name: String = printable.take(Self::LONGEST_NAME).collect();
        let name =
            if name.trim_ascii().is_empty() { "Untitled" } else { name.trim_ascii() }.to_owned();
        match self.index_of(&board) {
            Some(index) => self.0[index] = (board, name),
            None if self.0.len() < Self::CAPACITY => self.0.push((board, name)),
            None => return false,
        }
        true
    }

    pub fn remove(&mut self, board: &Board) {
        self.0.retain(|(kept, _)| kept != board);
    }

    fn index_of(&self, board: &Board) -> Option<usize> {
        let lettered = board.lettered();
        self.0.iter().position(|(kept, _)| {
            kept.occupied() == board.occupied() && kept.lettered() == lettered
        })
    }
}

impl Document for Library {
    fn read_line(&mut self, line: &str) -> Option<()> {
        let (board, name) = line.split_once(' ')?;
        self.keep(board.parse().ok()?, name).then_some(())
    }

    fn write_lines(&self, text: &mut String) {
        for (board, name) in &self.0 {
            push_line(text, format_args!("{board} {name}"));
        }
    }
}
