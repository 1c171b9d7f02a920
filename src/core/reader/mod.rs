//! Reads boards as people keep them: one a line, as grids, or as tables of vehicles.
//!
//! Bytes become lines (`lines`), and each line is sorted by its shape (`shape`). Rows gather into
//! a `grid` or a `table`, and `symbols` decides what each mark means. A reading that is in doubt is
//! refused, never guessed. The reader holds a few lines at most, so it can stream.

mod grid;
mod lines;
mod shape;
mod symbols;
mod table;

use std::fmt;

use super::board::Board;
use super::notation::ShapeError;
use grid::Grids;
pub use lines::lines_of;
use lines::{LONGEST_LINE, Lines, plain};
use shape::Shape;
use table::Table;

/// Why some lines are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("vehicle {0} {1}")]
    Shape(String, ShapeError),
    #[error("vehicle {0} overlaps vehicle {1}")]
    Overlap(String, String),
    #[error("vehicle {0} does not fit on the 6×6 lot")]
    OffTheLot(String),
    #[error("there is no red car: no car two cells long lies across the third row")]
    NoRedCar,
    #[error("{0} could each be the red car: label that one A, and the other something else")]
    WhichRedCar(String),
    #[error("“o” could be a vehicle or empty cells: give it another letter, or use one empty mark")]
    AmbiguousEmpty,
    #[error("the table could count from 0 or from 1: label the red car X, and no other car A")]
    AmbiguousOrigin,
    #[error("a cell is blank, though this board marks its empty cells with a number")]
    MissingCell,
    #[error("the table's header has no “{0}”")]
    MissingColumn(&'static str),
    #[error("it is unclear which rows are the board: mark its empty cells with dots")]
    AmbiguousRows,
    #[error("this board is {0}×{1}, and Gridlock's lot is 6×6")]
    Size(usize, usize),
    #[error("this row has {0} cells, and a row has 6")]
    RowLength(usize),
    #[error("this board has {0} cells, and a 6×6 board has 36")]
    CellCount(usize),
    #[error("vehicle {vehicle} has “{value}” for its {column}")]
    Field { vehicle: String, column: &'static str, value: String },
    #[error("“{0}” is not a board: one is 36 cells on a line, six rows of six, or a vehicle table")]
    NotABoard(String),
    #[error("the line is longer than {LONGEST_LINE} bytes")]
    LineTooLong,
}

/// A fault and its line, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    pub line: usize,
    pub fault: Fault,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.fault)
    }
}

impl Fault {
    fn at(self, line: usize) -> ReadError {
        ReadError { line, fault: self }
    }
}

pub type Entry = Result<Board, ReadError>;

/// Every board and fault in a whole file, in order.
pub fn read_all(bytes: &[u8]) -> Vec<Entry> {
    let mut reader = Reader::default();
    let mut entries = reader.feed(bytes);
    entries.extend(reader.finish());
    entries
}

/// The start of a text from outside, short and printable enough for a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let printable = text.trim_ascii().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut excerpt: String = printable.take(LONGEST).collect();
    excerpt.extend(text.trim_ascii().chars().nth(LONGEST).map(|_| '…'));
    excerpt
}

#[derive(Default)]
pub struct Reader {
    lines: Lines,
    number: usize,
    grids: Grids,
    table: Option<Table>,
    output: Output,
}

impl Reader {
    /// Takes the next bytes, cut anywhere, and gives the entries that they complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Entry> {
        for &byte in bytes {
            if let Some(line) = self.lines.push(byte) {
                self.take(line);
            }
        }
        std::mem::take(&mut self.output.entries)
    }

    pub fn finish(mut self) -> Vec<Entry> {
        if let Some(line) = self.lines.finish() {
            self.take(Ok(line));
        }
        self.close_table();
        self.grids.flush(&mut self.output);
        self.output.reject_prose();
        self.output.entries
    }

    fn take(&mut self, line: Result<String, Fault>) {
        self.number += 1;
        let line: Result<String, _> = line.map(|text| text.chars().filter_map(plain).collect());
        let text = line.as_deref().unwrap_or_default();
        let shape =
            line.as_ref().map_or_else(|f| Shape::Boards(vec![Err(f.clone())]), |t| shape::of(t));
        let header = Table::from_header(text, self.number);
        let starts_anew = header.is_some() || matches!(shape, Shape::Boards(_));
        if !starts_anew && self.table.as_mut().is_some_and(|t| t.take(text, &shape, self.number)) {
            return;
        }
        self.close_table();
        if header.is_some() {
            self.grids.flush(&mut self.output);
            self.table = header;
            return;
        }
        match shape {
            Shape::Blank => self.grids.leave_gap(&mut self.output),
            Shape::Comment => {}
            Shape::Row(cells) => self.grids.push(cells, text, self.number, &mut self.output),
            Shape::Prose => {
                self.grids.flush(&mut self.output);
                self.output.prose(text, self.number);
            }
            Shape::Boards(boards) => {
                self.grids.flush(&mut self.output);
                for board in boards {
                    self.output.one_liner(board.map_err(|fault| fault.at(self.number)));
                }
            }
        }
    }

    fn close_table(&mut self) {
        if let Some(table) = self.table.take() {
            self.output.block(table.into_board());
        }
    }
}

/// Collects entries, and decides whether prose was a title or a board gone wrong.
#[derive(Default)]
struct Output {
    entries: Vec<Entry>,
    any_board: bool,
    /// Lines that are titles if the right thing follows, each with whether it reads as a heading.
    prose: Vec<(ReadError, bool)>,
}

impl Output {
    const LONGEST_TITLE: usize = 50;

    fn prose(&mut self, text: &str, line: usize) {
        if self.prose.len() == Self::LONGEST_TITLE {
            self.reject_prose();
        }
        let is_heading = text.trim_ascii_end().ends_with(|c: char| c == ':' || c.is_ascii_digit());
        self.prose.push((Fault::NotABoard(excerpt(text)).at(line), is_heading));
    }

    /// A grid or a table, which may have any title.
    fn block(&mut self, entry: Entry) {
        self.prose.clear();
        self.one_liner(entry);
    }

    /// Among one-line boards, only the top of the file and headings such as "Level 2" are titles.
    fn one_liner(&mut self, entry: Entry) {
        self.prose.retain(|&(_, is_heading)| self.any_board && !is_heading);
        self.reject_prose();
        self.any_board = true;
        self.entries.push(entry);
    }

    fn reject_prose(&mut self) {
        self.entries.extend(self.prose.drain(..).map(|(error, _)| Err(error)));
    }
}
