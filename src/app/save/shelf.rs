//! Boards in order, each perhaps with a name: a pack, an opened file, or a choice from My puzzles.

use crate::app::text::{Text, msg};
use crate::core::{Board, PuzzleId, Record};

const LONGEST_NAME: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf {
    pub puzzles: Vec<(Board, String)>,
}

/// Short, and on one line.
pub fn tidy_name(name: &str) -> String {
    let printable = name.trim_ascii().chars().map(|c| if c.is_control() { ' ' } else { c });
    printable.take(LONGEST_NAME).collect::<String>().trim_ascii().into()
}

impl Shelf {
    /// Counting the solved of more than this would stall the page.
    const MOST_COUNTED: usize = 1000;

    pub fn add(&mut self, board: Board, name: &str) {
        self.puzzles.push((board, tidy_name(name)));
    }

    /// Its name, or else its number.
    pub fn title(&self, index: usize) -> Text {
        match self.puzzles.get(index) {
            Some((_, name)) if !name.is_empty() => Text::verbatim(name),
            _ => msg::BoardNumber { number: index + 1 }.into(),
        }
    }

    pub fn first_unsolved(&self, record: &Record) -> Option<usize> {
        self.puzzles.iter().position(|(board, _)| record.result(&PuzzleId::board(board)).is_none())
    }

    /// How many are solved, unless there are too many to count.
    pub fn solved(&self, record: &Record) -> Option<usize> {
        let solved =
            self.puzzles.iter().filter(|(board, _)| record.is_solved(&PuzzleId::board(board)));
        (self.puzzles.len() <= Self::MOST_COUNTED).then(|| solved.count())
    }

    /// "3 of 12 solved.", or that it is finished.
    pub fn progress(&self, record: &Record) -> Option<Text> {
        let (count, total) = (self.solved(record)?, self.puzzles.len());
        Some(msg::PackProgress { is_done: count == total, count, total }.into())
    }

    /// As the reader takes it back.
    pub fn file(&self) -> String {
        let line = |(board, name): &(Board, String)| {
            if name.is_empty() { format!("{board}\n") } else { format!("{board} # {name}\n") }
        };
        self.puzzles.iter().map(line).collect()
    }
}
