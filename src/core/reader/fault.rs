//! Why some lines are not a board. The messages are the command's; the game has its own catalogue.

use std::fmt;

use crate::core::board::Board;
use crate::core::notation::ShapeError;

pub const LONGEST_LINE: usize = 65_536;
pub const EXAMPLE_BOARD: &str = "oooooooooBooAAoBoooooBooooooooooCCoo";
pub const EXAMPLE_LIST: &str = "X,0,2,H,2; B,3,1,V,3; C,2,5,H,2";

/// Why some lines are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("vehicle {0} {1}")]
    Shape(Name, ShapeError),
    #[error("vehicle {0} overlaps vehicle {1}")]
    Overlap(Name, Name),
    #[error("vehicle {0} does not fit on the 6×6 lot")]
    OffTheLot(Name),
    #[error("there is no red car: no car two cells long lies across the third row")]
    NoRedCar,
    #[error("vehicles {} could each be the red car: label that one A, and the other something else", joined(.0, " and "))]
    WhichRedCar(Vec<Name>),
    #[error("“o” could be a vehicle or empty cells: give it another letter, or use one empty mark")]
    AmbiguousEmpty,
    #[error("a cell is blank, though this board marks its empty cells with a number")]
    MissingCell,
    #[error("the table's header has no “{0}”")]
    MissingColumn(Column),
    #[error("this board is {0}×{1}, and Gridlock's lot is 6×6")]
    Size(usize, usize),
    #[error("this row has {0} cells, and a row has 6")]
    RowLength(usize),
    #[error("this board has {0} cells, and a 6×6 board has 36")]
    CellCount(usize),
    #[error("vehicle {vehicle} has “{value}” for its {column}")]
    Field { vehicle: Name, column: Column, value: String },
    #[error("“{0}” is not a board that can be read. This one is: {EXAMPLE_BOARD}")]
    NotABoard(String),
    #[error("the line is longer than {LONGEST_LINE} bytes")]
    LineTooLong,
    #[error("“{0}” is not a cell: one is a letter, a number or a dot")]
    NotACell(String),
    #[error("“{0}” is not a vehicle as the rest of the list gives them")]
    NotAVehicle(String),
    #[error("two lines seem to have been joined here")]
    JoinedLines,
    #[error("this board breaks off after {0} cells, and goes on in the next line")]
    Torn(usize),
    /// Legal readings, of which none may be taken unasked.
    #[error("it is not clear which board is meant. Give the one that you mean: {}", joined(.0, " or "))]
    Doubtful(Vec<Board>),
    #[error(
        "no way of reading the list from “{0}” gives a legal board. This one works: {EXAMPLE_LIST}"
    )]
    NoMeaning(String),
    #[error(
        "the exit is at cell {0} of its side, and only the third or fourth can be turned to Gridlock's exit"
    )]
    ExitOutOfReach(usize),
    #[error("vehicle {0} is not a car two cells long in line with the exit")]
    ExitMissesRed(Name),
    #[error("this board has a second exit")]
    TwoExits,
    #[error("this is not valid JSON")]
    Json,
    #[error("this is not text, so it holds no board")]
    Binary,
}

fn joined(items: &[impl ToString], joint: &str) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(joint)
}

/// What a file calls a vehicle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    Given(String),
    /// Its place in a table that gives no names, counted from 1.
    Nth(usize),
}

impl Name {
    /// The name as it was written, if there was one.
    pub fn given(&self) -> &str {
        if let Self::Given(name) = self { name } else { "" }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(name) => f.write_str(name),
            Self::Nth(number) => write!(f, "no. {number}"),
        }
    }
}

/// What a table must say of each vehicle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Across,
    Down,
    Length,
    Orientation,
}

impl Column {
    pub const ALL: [Self; 4] = [Self::Across, Self::Down, Self::Length, Self::Orientation];
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["column", "row", "length", "orientation"][*self as usize])
    }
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
    pub(super) fn at(self, line: usize) -> ReadError {
        ReadError { line, fault: self }
    }
}

/// The start of a text from outside, short and printable enough for a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let printable = text.trim_ascii().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut excerpt: String = printable.take(LONGEST).collect();
    excerpt.extend(text.trim_ascii().chars().nth(LONGEST).map(|_| '…'));
    excerpt
}
