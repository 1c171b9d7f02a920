//! Reads the lot aloud, a line at a time, so that nobody has to hold it all in mind.

use super::playable::BoardAction;
use super::rules::{LotRules, blocker};
use crate::app::draw::look;
use crate::app::input::Shortcut;
use crate::app::text::{Text, msg};
use crate::core::geometry::{EXIT_ROW, SIDE};
use crate::core::{Board, Cell, Direction, Piece, Vehicle};

impl BoardAction {
    pub fn of(shortcut: Shortcut) -> Option<Self> {
        Some(match shortcut {
            Shortcut::Number(row) => Self::ReadRow(row),
            Shortcut::ShiftedNumber(column) => Self::ReadColumn(column),
            Shortcut::Letter('e') => Self::ReadExit,
            Shortcut::Letter('i') => Self::ReadReach,
            _ => return None,
        })
    }
}

/// Each action, with the name of its button.
pub fn readings() -> impl Iterator<Item = (BoardAction, Text)> {
    let lines = 1..=usize::from(SIDE);
    let rows = lines.clone().map(|row| (BoardAction::ReadRow(row), msg::ReadRow { row }.into()));
    let columns =
        lines.map(|column| (BoardAction::ReadColumn(column), msg::ReadColumn { column }.into()));
    [(BoardAction::ReadReach, msg::READ_REACH), (BoardAction::ReadExit, msg::READ_EXIT)]
        .into_iter()
        .chain(rows)
        .chain(columns)
}

/// Counted from 1.
pub fn row(board: &Board, row: usize) -> Text {
    let cells = Cell::all().filter(|cell| usize::from(cell.row()) + 1 == row);
    Text::from(msg::SaidRow { row }).then(contents(board, &cells.collect::<Vec<_>>()))
}

pub fn column(board: &Board, column: usize) -> Text {
    let cells = Cell::all().filter(|cell| usize::from(cell.column()) + 1 == column);
    Text::from(msg::SaidColumn { column }).then(contents(board, &cells.collect::<Vec<_>>()))
}

pub fn way_out(board: &Board) -> Text {
    if board.is_way_clear() {
        return msg::GOAL_EXIT;
    }
    let red = board.red();
    let cells = Cell::all()
        .filter(|cell| cell.row() == EXIT_ROW && cell.column() >= red.offset() + red.length());
    msg::SAID_WAY_OUT.then(contents(board, &cells.collect::<Vec<_>>()))
}

/// How far a vehicle can go each way, and what stops it.
pub fn reach(position: &impl LotRules, vehicle: Vehicle) -> Text {
    let range = position.reach(vehicle);
    let way = |(sign, steps): (i8, i8)| {
        let name = match blocker(position, vehicle, sign) {
            None if vehicle.is_red() && sign > 0 => msg::THE_EXIT,
            None => msg::THE_KERB,
            Some(piece) => name(piece),
        };
        let direction = Direction::along(vehicle.axis(), sign);
        Text::from(msg::SaidRoom { direction, cells: steps.unsigned_abs() })
            .then(msg::Then { name })
    };
    let ways = [(-1, *range.start()), (1, *range.end())].map(way);
    Text::from(msg::SaidItem { name: look::label(vehicle) }).then(Text::sentences(ways))
}

fn name(piece: Piece) -> Text {
    match piece {
        Piece::Vehicle(vehicle) => look::label(vehicle),
        Piece::Planter(_) => msg::A_PLANTER,
    }
}

fn contents(board: &Board, cells: &[Cell]) -> Text {
    let pieces: Vec<_> = cells.iter().map(|&cell| board.piece_at(cell)).collect();
    let run = |run: &[Option<Piece>]| match run[0] {
        Some(piece) => msg::SaidItem { name: name(piece) }.into(),
        None => msg::SaidEmpty { cells: run.len() }.into(),
    };
    Text::sentences(pieces.chunk_by(PartialEq::eq).map(run))
}
