//! A note of the player's own solves. Each line is `ID CODE`, with a challenge's code, and the
//! latest is last.

use crate::app::contract::{Commands, Context};
use crate::app::save::Change;
use crate::core::PuzzleId;
use crate::core::challenge::Challenge;

pub struct Solves {
    note: &'static str,
    lines: Vec<String>,
}

impl Solves {
    pub fn open(note: &'static str, cx: &Context) -> Self {
        Self { note, lines: cx.store.note(note) }
    }

    /// The latest first, and so this device's before any that were imported.
    pub fn of(&self, id: &PuzzleId) -> impl Iterator<Item = Challenge> {
        let start = format!("{id} ");
        self.lines
            .iter()
            .rev()
            .filter_map(move |line| Challenge::read(line.strip_prefix(&start)?).ok())
    }

    /// The oldest give way, to leave `most`.
    pub fn add(mut self, id: &PuzzleId, solve: &Challenge, most: usize, out: &mut Commands) {
        let line = format!("{id} {}", solve.code());
        self.lines.retain(|other| *other != line);
        self.lines.push(line);
        self.lines.drain(..self.lines.len().saturating_sub(most));
        out.save(Change::Note(self.note, self.lines));
    }
}
