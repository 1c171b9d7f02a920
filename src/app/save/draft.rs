//! The editor's board, and the boards that Undo and Redo lead to.

use super::document::{Document, Lines};
use super::library::Library;
use crate::core::Board;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edits {
    /// The oldest first.
    pub boards: Vec<Board>,
    /// How many of the last wait for redo.
    pub undone: usize,
    /// The kept puzzle that the draft began as.
    pub origin: Option<Board>,
}

impl Edits {
    /// Enough to undo an evening's work, at 37 characters each.
    const MOST: usize = 1000;

    pub fn current(&self) -> Option<Board> {
        self.boards.iter().rev().nth(self.undone).copied()
    }
}

impl Document for Edits {
    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.split_once(' ') {
            Some(("undone", count)) => self.undone = count.parse().ok()?,
            Some(("from", board)) => self.origin = Some(board.parse().ok()?),
            _ => self.boards.push(line.parse().ok()?),
        }
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        let forgotten = self.boards.len().saturating_sub(Self::MOST.saturating_add(self.undone));
        lines.add_all(&self.boards[forgotten..]);
        lines.add(format_args!("undone {}", self.undone));
        lines.add_all(self.origin.map(|board| format!("from {board}")));
    }
}

#[derive(Default)]
pub struct Drafts {
    /// Those that another board took the place of, the oldest first.
    pub earlier: Vec<Board>,
    /// The one in the editor.
    pub present: Option<Board>,
}

impl Drafts {
    /// The earlier ones, and then the present one, each once.
    pub fn all(&self) -> Vec<Board> {
        let earlier = self.earlier.iter().copied().filter(|&it| Some(it) != self.present);
        earlier.chain(self.present).filter(|&it| it != Board::default()).collect()
    }

    /// The present draft becomes an earlier one. The oldest makes way when there is no room.
    pub fn replace(&mut self, board: Board) {
        if let Some(replaced) = self.present.replace(board).filter(|&it| it != board) {
            self.earlier.retain(|&known| known != replaced);
            self.earlier.push(replaced);
            self.earlier.drain(..self.earlier.len().saturating_sub(Library::CAPACITY));
        }
    }

    /// Adds others as older than these, and tells how many it took and how many it had no room for.
    pub fn merge(&mut self, others: &Self) -> (usize, usize) {
        let (known, mut new) = (self.all(), others.all());
        new.retain(|board| !known.contains(board));
        let left_out = new.len().saturating_sub(Library::CAPACITY.saturating_sub(known.len()));
        self.present = self.present.or(new.last().copied());
        self.earlier
            .splice(..0, new[left_out..].iter().copied().filter(|&it| Some(it) != self.present));
        (new.len() - left_out, left_out)
    }
}

impl Document for Drafts {
    const IS_A_SET: bool = true;

    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.strip_prefix("now ") {
            Some(board) => self.replace(board.parse().ok()?),
            None => self.earlier.push(line.parse().ok()?),
        }
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        lines.add_all(&self.earlier);
        lines.add_all(self.present.map(|board| format!("now {board}")));
    }
}
