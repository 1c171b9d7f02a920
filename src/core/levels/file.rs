//! Levels that are published as a file, one a line.

use std::sync::OnceLock;

use crate::core::puzzle::Puzzle;
use crate::core::puzzle_id::PuzzleId;

pub struct LevelFile {
    text: &'static str,
    /// Reading every board would hold up the first frame, so that waits until a name is wanted.
    ids: OnceLock<Vec<PuzzleId>>,
}

impl LevelFile {
    pub const fn new(text: &'static str) -> Self {
        Self { text, ids: OnceLock::new() }
    }

    pub fn all(&self) -> Vec<Puzzle> {
        self.text.lines().filter_map(Puzzle::from_line).collect()
    }

    pub fn level(&self, number: u32) -> Option<Puzzle> {
        Puzzle::from_line(self.text.lines().nth(number.checked_sub(1)? as usize)?)
    }

    pub fn id(&self, number: u32) -> Option<PuzzleId> {
        self.ids().get(number.checked_sub(1)? as usize).cloned()
    }

    pub fn number_of(&self, id: &PuzzleId) -> Option<u32> {
        self.ids().iter().position(|known| known == id).map(|index| index as u32 + 1)
    }

    fn ids(&self) -> &[PuzzleId] {
        self.ids.get_or_init(|| self.all().iter().map(|it| PuzzleId::board(&it.board)).collect())
    }
}
