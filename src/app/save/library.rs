//! The puzzles that the player has kept.

use super::document::{Document, Lines};
use super::shelf::tidy_title;
use crate::app::text::msg;
use crate::core::Board;

/// My puzzles: boards under names, the oldest first.
#[derive(Default)]
pub struct Library(Vec<(Board, String)>);

impl Library {
    pub const CAPACITY: usize = 500;

    pub fn puzzles(&self) -> &[(Board, String)] {
        &self.0
    }

    pub fn name_of(&self, board: &Board) -> Option<&str> {
        self.index_of(board).map(|index| self.0[index].1.as_str())
    }

    pub fn has_room_for(&self, board: &Board) -> bool {
        self.0.len() < Self::CAPACITY || self.index_of(board).is_some()
    }

    /// Keeps a board or renames it, unless the library is full.
    pub fn keep(&mut self, board: Board, name: &str) -> bool {
        let name = match tidy_title(name).as_str() {
            "" => msg::UNTITLED.to_string(),
            name => name.to_owned(),
        };
        match self.index_of(&board) {
            Some(index) => self.0[index] = (board, name),
            None if self.0.len() < Self::CAPACITY => self.0.push((board, name)),
            None => return false,
        }
        true
    }

    /// Puts a board in another's place, under its name.
    pub fn replace(&mut self, old: &Board, new: Board) {
        if let Some(index) = self.index_of(old).filter(|_| self.index_of(&new).is_none()) {
            self.0[index].0 = new;
        }
    }

    /// Puts a puzzle back where it was.
    pub fn restore(&mut self, index: usize, board: Board, name: &str) {
        if self.index_of(&board).is_none() && self.keep(board, name) {
            let index = index.min(self.0.len() - 1);
            self.0[index..].rotate_right(1);
        }
    }

    /// Adds the puzzles that are not here, and tells how many it took and how many it had no room for.
    pub fn merge(&mut self, other: &Self) -> (usize, usize) {
        let new: Vec<_> =
            other.0.iter().filter(|(board, _)| self.index_of(board).is_none()).collect();
        let kept = new.iter().filter(|(board, name)| self.keep(*board, name)).count();
        (kept, new.len() - kept)
    }

    pub fn remove(&mut self, board: &Board) {
        self.0.retain(|(kept, _)| kept != board);
    }

    fn index_of(&self, board: &Board) -> Option<usize> {
        self.0.iter().position(|(kept, _)| kept.is_same_puzzle(board))
    }
}

impl Document for Library {
    const IS_A_SET: bool = true;

    fn read_line(&mut self, line: &str) -> Option<()> {
        let (board, name) = line.split_once(' ')?;
        self.keep(board.parse().ok()?, name).then_some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        for (board, name) in &self.0 {
            lines.add(format_args!("{board} {name}"));
        }
    }
}
