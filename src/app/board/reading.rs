//! Reads the lot aloud, a line at a time, so that nobody has to hold it all in mind.

use super::obstacle::Obstacle;
use super::playable::BoardAction;
use super::rules::LotRules;
use crate::app::draw::look;
use crate::app::input::Shortcut;
use crate::app::text::{Text, msg};
use crate::core::geometry::{EXIT_ROW, SIDE};
use crate::core::{Cell, Direction, Label, Vehicle};

impl BoardAction {
    pub fn of(shortcut: Shortcut) -> Option<Self> {
        Some(match shortcut {
            Shortcut::Number(row) => Self::ReadRow(row),
            Shortcut::ShiftedNumber(column) => Self::ReadColumn(column),
            Shortcut::Letter('e') => Self::ReadExit,
            Shortcut::Letter('i') => Self::ReadReach,
            Shortcut::Letter('t') => Self::WorkHandle,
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
pub fn row(position: &impl LotRules, row: usize) -> Text {
    let cells = Cell::all().filter(|cell| usize::from(cell.row()) + 1 == row);
    Text::from(msg::SaidRow { row }).then(contents(position, &cells.collect::<Vec<_>>()))
}

pub fn column(position: &impl LotRules, column: usize) -> Text {
    let cells: Vec<_> =
        Cell::all().filter(|cell| usize::from(cell.column()) + 1 == column).collect();
    let below = position.toys().iter().find_map(|toy| toy.name_below(*cells.last()?));
    let below = below.map(|name| Text::from(msg::Then { name })).unwrap_or_default();
    Text::from(msg::SaidColumn { column }).then(contents(position, &cells)).then(below)
}

pub fn way_out(position: &impl LotRules) -> Text {
    let Some(red) = position.traffic().vehicle(Label::RED) else { return Text::default() };
    if position.is_way_clear() {
        return msg::GOAL_EXIT;
    }
    if !red.is_in_exit_row() {
        return msg::SaidItem { name: look::label(red) }.into();
    }
    let cells = Cell::all()
        .filter(|cell| cell.row() == EXIT_ROW && cell.column() >= red.offset() + red.length());
    msg::SAID_WAY_OUT.then(contents(position, &cells.collect::<Vec<_>>()))
}

/// How far a vehicle can go each way, and what stops it.
pub fn reach(position: &impl LotRules, vehicle: Vehicle) -> Text {
    let way = |sign: i8| {
        let (steps, obstacle) = Obstacle::before(sign * SIDE as i8, vehicle, position);
        let direction = Direction::along(vehicle.axis(), sign);
        let room = Text::from(msg::SaidRoom { direction, cells: steps.unsigned_abs() });
        let name = match obstacle {
            Some(obstacle) => obstacle.name(),
            None if position.joins_ends(vehicle) => return room,
            None if sign > 0 && position.can_drive_out(vehicle) => msg::THE_EXIT,
            None => msg::THE_KERB,
        };
        room.then(msg::Then { name })
    };
    let ways = [-1, 1].map(way);
    Text::from(msg::SaidItem { name: look::label(vehicle) }).then(Text::sentences(ways))
}

fn contents(position: &impl LotRules, cells: &[Cell]) -> Text {
    let pieces: Vec<_> = cells.iter().map(|&cell| Obstacle::at(cell, position)).collect();
    let run = |run: &[Option<Obstacle>]| match &run[0] {
        Some(it) => msg::SaidItem { name: it.name() }.into(),
        None => msg::SaidEmpty { cells: run.len() }.into(),
    };
    Text::sentences(pieces.chunk_by(PartialEq::eq).map(run))
}
