//! Boards in order, each perhaps with a name: a pack, or an opened file.

use crate::app::text::{Text, msg};
use crate::core::challenge::tidy;
use crate::core::class::LONGEST_TITLE;
use crate::core::reader::lines_of;
use crate::core::{Board, PuzzleId, Record};

/// To the reader it is a comment.
const FILE_HEADING: &str = "# pack:";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf {
    /// It may be empty.
    pub title: String,
    pub puzzles: Vec<(Board, String)>,
}

/// Short, and on one line.
pub fn tidy_title(name: &str) -> String {
    tidy(&name.replace(char::is_control, " "), LONGEST_TITLE)
}

impl Shelf {
    /// Counting the solved of more than this would stall the page.
    const MOST_COUNTED: usize = 1000;

    pub fn add(&mut self, board: Board, name: &str) {
        self.puzzles.push((board, tidy_title(name)));
    }

    /// Its title, or else "Pack".
    pub fn heading(&self) -> Text {
        if self.title.is_empty() { msg::PACK } else { Text::verbatim(&self.title) }
    }

    /// A board's name, or else its number.
    pub fn name(&self, index: usize) -> Text {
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
        [format!("{FILE_HEADING} {}\n", self.title)]
            .into_iter()
            .chain(self.puzzles.iter().map(line))
            .collect()
    }

    /// `None` unless a file begins as a pack's does.
    pub fn title_in(file: &[u8]) -> Option<String> {
        let lines = lines_of(&file[..file.len().min(1000)]);
        lines.first()?.strip_prefix(FILE_HEADING).map(tidy_title)
    }

    /// `BOARD NAME` for each, as a save holds them.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.puzzles.iter().map(|(board, name)| format!("{board} {name}").trim_ascii_end().into())
    }

    pub fn add_line(&mut self, line: &str) -> Option<()> {
        let (board, name) = line.split_once(' ').unwrap_or((line, ""));
        board.parse().ok().map(|board| self.add(board, name))
    }
}
