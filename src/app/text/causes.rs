//! The causes that `core` gives for refusing a board, in the player's words.

use super::locale::ListStyle;
use super::message::{Choice, Text};
use super::msg;
use crate::core::notation::{Cause, ParseBoardError, ShapeError};
use crate::core::reader::{
    Column, EXAMPLE_BOARD, EXAMPLE_LIST, Fault, LONGEST_LINE, Name, Note, ReadError,
};

impl From<&ParseBoardError> for Text {
    fn from(error: &ParseBoardError) -> Self {
        match *error.cause() {
            Cause::Length(count) => msg::BoardLength { count }.into(),
            Cause::Character(number, mark) => {
                msg::BoardCharacter { number, text: Self::verbatim(mark) }.into()
            }
            Cause::Shape(letter, why) => shape(Self::verbatim(letter), why),
            Cause::NoRedCar => msg::BOARD_NO_RED_CAR,
            Cause::MisplacedRedCar => msg::BOARD_MISPLACED_RED_CAR,
        }
    }
}

fn shape(name: Text, why: ShapeError) -> Text {
    match why {
        ShapeError::OneCell => msg::ShapeOneCell { name }.into(),
        ShapeError::TooLong(count) => msg::ShapeTooLong { name, count }.into(),
        ShapeError::NotStraight => msg::ShapeNotStraight { name }.into(),
    }
}

impl From<&ReadError> for Text {
    fn from(error: &ReadError) -> Self {
        msg::FaultAtLine { number: error.line, cause: &error.fault }.into()
    }
}

impl From<&Fault> for Text {
    fn from(fault: &Fault) -> Self {
        match *fault {
            Fault::Shape(ref name, why) => shape(name.into(), why),
            Fault::Overlap(ref name, ref other) => msg::FaultOverlap { name, other }.into(),
            Fault::OffTheLot(ref name) => msg::FaultOffTheLot { name }.into(),
            Fault::NoRedCar => msg::FAULT_NO_RED_CAR,
            Fault::WhichRedCar(ref names) => {
                let name = Self::list(names.iter().map(Self::from), ListStyle::And);
                msg::FaultWhichRedCar { name }.into()
            }
            Fault::AmbiguousEmpty => msg::FAULT_AMBIGUOUS_EMPTY,
            Fault::MissingCell => msg::FAULT_MISSING_CELL,
            Fault::MissingColumn(heading) => msg::FaultMissingColumn { heading }.into(),
            Fault::Size(columns, rows) => msg::FaultSize { columns, rows }.into(),
            Fault::RowLength(count) => msg::FaultRowLength { count }.into(),
            Fault::CellCount(count) => msg::FaultCellCount { count }.into(),
            Fault::Field { vehicle: ref name, column: heading, ref value } => {
                msg::FaultField { name, text: Self::verbatim(value), heading }.into()
            }
            Fault::NotABoard(ref text) => msg::FaultNotABoard {
                text: Self::verbatim(text),
                other: Self::verbatim(EXAMPLE_BOARD),
            }
            .into(),
            Fault::NotACell(ref text) => msg::FaultNotACell { text: Self::verbatim(text) }.into(),
            Fault::NotAVehicle(ref text) => {
                msg::FaultNotAVehicle { text: Self::verbatim(text) }.into()
            }
            Fault::JoinedLines => msg::FAULT_JOINED_LINES,
            Fault::Torn(count) => msg::FaultTorn { count }.into(),
            Fault::Doubtful(_) => msg::FAULT_DOUBTFUL,
            Fault::NoMeaning(ref text) => msg::FaultNoMeaning {
                text: Self::verbatim(text),
                other: Self::verbatim(EXAMPLE_LIST),
            }
            .into(),
            Fault::ExitOutOfReach(number) => msg::FaultExitOutOfReach { number }.into(),
            Fault::ExitMissesRed(ref name) => msg::FaultExitMissesRed { name }.into(),
            Fault::TwoExits => msg::FAULT_TWO_EXITS,
            Fault::Json => msg::FAULT_JSON,
            Fault::Binary => msg::FAULT_BINARY,
            Fault::LineTooLong => msg::FaultLineTooLong { number: LONGEST_LINE }.into(),
        }
    }
}

impl From<&Note> for Text {
    fn from(note: &Note) -> Self {
        match *note {
            Note::RedCar(ref name) => msg::NoteRedCar { name }.into(),
            Note::Turned(direction) => msg::NoteTurned { direction }.into(),
            Note::EmptyMark(ref text) => msg::NoteEmptyMark { text: Self::verbatim(text) }.into(),
            Note::Fuel => msg::NOTE_FUEL,
            Note::Columns { is_row_first, origin } => {
                msg::NoteColumns { is_row_first, number: origin }.into()
            }
            Note::Count(count) => msg::NoteCount { count }.into(),
            Note::Ignored(ref text) => msg::NoteIgnored { text: Self::verbatim(text) }.into(),
        }
    }
}

impl From<&Name> for Text {
    fn from(name: &Name) -> Self {
        match *name {
            Name::Given(ref name) => Self::verbatim(name),
            Name::Nth(number) => msg::NthVehicle { number }.into(),
        }
    }
}

impl Choice for Column {
    fn key(self) -> &'static str {
        ["column", "row", "length", "orientation"][self as usize]
    }
}
