//! Vehicles that are given by position, length and direction, as tables, lists and JSON give them.

use super::fault::{Fault, Name, ReadError};
use super::found::ReadResult;
use super::symbols::{Lot, Named};
use crate::core::geometry::{Axis, Cell, Direction, SIDE};
use crate::core::notation::ShapeError;
use crate::core::vehicle::{Label, TRUCK, Vehicle};

pub const NAME: &[&str] =
    &["id", "car", "vehicle", "name", "label", "letter", "piece", "colour", "color"];
pub const COLUMN: &[&str] = &["col", "column", "x"];
pub const ROW: &[&str] = &["row", "y"];
pub const LENGTH: &[&str] = &["length", "len", "size"];
pub const AXIS: &[&str] = &["orientation", "orient", "direction", "dir", "axis"];
const PLANTER_NAMES: &[&str] = &["x", "planter", "wall"];

pub struct VehicleRow {
    pub line: usize,
    pub name: Name,
    /// Whether the text says outright that this is the red car.
    pub is_target: bool,
    pub column: u8,
    pub row: u8,
    pub length: u8,
    pub axis: Axis,
}

pub fn axis(field: &str) -> Option<Axis> {
    match field.to_ascii_lowercase().as_str() {
        "h" | "hor" | "horiz" | "horizontal" | "across" => Some(Axis::Horizontal),
        "v" | "ver" | "vert" | "vertical" | "down" => Some(Axis::Vertical),
        _ => None,
    }
}

/// Which of some headings names a thing. One may be dressed up, as in `start_row` or `Car ID`.
pub fn heading_for(names: &[&str], headings: &[String]) -> Option<usize> {
    let mentions = |heading: &String| {
        heading.split(|c: char| !c.is_ascii_alphabetic()).any(|word| names.contains(&word))
    };
    let exact = headings.iter().position(|heading| names.contains(&heading.as_str()));
    exact.or_else(|| headings.iter().position(mentions))
}

/// A 0 shows that records count from 0, and a vehicle that reaches 6 that they count from 1.
/// Failing both, the red car's row decides. `line` is where the board begins.
pub fn board(records: &[VehicleRow], exit: Direction, line: usize) -> ReadResult {
    let counted_from = |origin| {
        let (lot, mut faults) = place(records, origin);
        let lot = match faults.is_empty() {
            true => lot.with_exit_at(exit, None).map_err(|fault| fault.at(line)),
            false => Err(faults.remove(0)),
        };
        let is_named = lot.as_ref().is_ok_and(|lot| lot.red().is_ok_and(Named::is_named_red));
        (
            lot.and_then(|lot| {
                lot.assemble().map(|found| found.at(line)).map_err(|fault| fault.at(line))
            }),
            is_named,
        )
    };
    let has_zero = records.iter().any(|record| record.row == 0 || record.column == 0);
    if has_zero || records.iter().any(|record| record.furthest() >= SIDE) {
        return counted_from(u8::from(!has_zero)).0;
    }
    match [0, 1].map(counted_from) {
        [(Ok(_), a), (Ok(_), b)] if a == b => Err(Fault::AmbiguousOrigin.at(line)),
        [(Ok(_), false), (Ok(board), true)] | [(Ok(board), _), _] | [_, (Ok(board), _)] => {
            Ok(board)
        }
        [(error, _), _] => error,
    }
}

/// Every record that fits on the lot, and why each of the rest does not.
pub fn place(records: &[VehicleRow], origin: u8) -> (Lot, Vec<ReadError>) {
    let mut lot = Lot::default();
    let faults = records
        .iter()
        .filter_map(|it| Some(it.put_on(&mut lot, origin).err()?.at(it.line)))
        .collect();
    (lot, faults)
}

impl VehicleRow {
    fn put_on(&self, lot: &mut Lot, origin: u8) -> Result<(), Fault> {
        let (name, off_the_lot) = (self.name.clone(), || Fault::OffTheLot(self.name.clone()));
        let first = Cell::new(self.row.wrapping_sub(origin), self.column.wrapping_sub(origin))
            .ok_or_else(off_the_lot)?;
        let vehicle = match self.length {
            1 if PLANTER_NAMES.contains(&name.given()) => None,
            0 | 1 => return Err(Fault::Shape(name, ShapeError::OneCell)),
            length if length > TRUCK => {
                return Err(Fault::Shape(name, ShapeError::TooLong(length.into())));
            }
            length => {
                Some(Vehicle::new(Label::RED, first, self.axis, length).ok_or_else(off_the_lot)?)
            }
        };
        let cells = vehicle.map_or(first.into(), Vehicle::cells);
        let other = lot
            .vehicles
            .iter()
            .find(|it| it.vehicle.cells().overlaps(cells))
            .map(|it| it.name.clone());
        if let Some(other) =
            other.or(lot.planters.overlaps(cells).then(|| Name::Given(PLANTER_NAMES[0].into())))
        {
            return Err(Fault::Overlap(name, other));
        }
        match vehicle {
            Some(vehicle) => lot.vehicles.push(Named { name, vehicle, is_target: self.is_target }),
            None => lot.planters = lot.planters | cells,
        }
        Ok(())
    }

    /// The highest row or column number that the vehicle covers.
    fn furthest(&self) -> u8 {
        let start = if self.axis == Axis::Horizontal { self.column } else { self.row };
        start.saturating_add(self.length.saturating_sub(1)).max(self.row).max(self.column)
    }
}
