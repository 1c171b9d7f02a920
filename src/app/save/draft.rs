//! The editor's board, and the boards that Undo and Redo lead to.

use super::document::{Document, Lines};
use super::format::Kind;
use crate::core::board::Board;

#[derive(Default)]
pub struct Draft(pub Option<Board>);

impl Document for Draft {
    const KIND: Kind = Kind::Draft;

    fn read_line(&mut self, line: &str) -> Option<()> {
        line.parse().ok().map(|board| self.0 = Some(board))
    }

    fn write_lines(&self, lines: &mut Lines) {
        self.0.iter().for_each(|board| lines.add(board));
    }
}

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
    const KIND: Kind = Kind::Edits;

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
        self.boards[forgotten..].iter().for_each(|board| lines.add(board));
        lines.add(format_args!("undone {}", self.undone));
        self.origin.iter().for_each(|board| lines.add(format_args!("from {board}")));
    }
}

/// Drafts that another board took the place of, the oldest first.
#[derive(Default)]
pub struct EarlierDrafts(pub Vec<Board>);

impl EarlierDrafts {
    const MOST: usize = 20;

    pub fn add(&mut self, board: Board) {
        self.0.retain(|&known| known != board);
        self.0.extend((board != Board::default()).then_some(board));
        self.0.drain(..self.0.len().saturating_sub(Self::MOST));
    }
}

impl Document for EarlierDrafts {
    const KIND: Kind = Kind::EarlierDrafts;

    fn read_line(&mut self, line: &str) -> Option<()> {
        line.parse().ok().map(|board| self.0.push(board))
    }

    fn write_lines(&self, lines: &mut Lines) {
        self.0.iter().for_each(|board| lines.add(board));
    }
}
