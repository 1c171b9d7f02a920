//! A table with one vehicle a row, under a header that names its columns.

use super::fault::{Column, Entry, Fault, Name, ReadError, excerpt};
use super::shape::{Shape, fields};
use super::symbols::{Named, assemble, red_among};
use crate::core::geometry::{Axis, Bitboard, CELLS, Cell, SIDE};
use crate::core::notation::ShapeError;
use crate::core::vehicle::{Label, TRUCK, Vehicle};

const NAME: &[&str] =
    &["id", "car", "vehicle", "name", "label", "letter", "piece", "colour", "color"];
const COLUMN: &[&str] = &["col", "column", "x"];
const ROW: &[&str] = &["row", "y"];
const LENGTH: &[&str] = &["length", "len", "size"];
const AXIS: &[&str] = &["orientation", "orient", "direction", "dir", "axis"];
const NEEDED: [Column; 4] = [Column::Across, Column::Down, Column::Length, Column::Orientation];
const PLANTER_NAMES: &[&str] = &["x", "planter", "wall"];

/// Where each field stands in a row.
struct Columns {
    name: Option<usize>,
    column: usize,
    row: usize,
    length: usize,
    axis: usize,
}

struct Record {
    line: usize,
    name: Name,
    column: u8,
    row: u8,
    length: u8,
    axis: Axis,
}

pub struct Table {
    line: usize,
    columns: Columns,
    records: Vec<Record>,
    error: Option<ReadError>,
    after_gap: bool,
}

impl Table {
    pub fn from_header(text: &str, line: usize) -> Option<Self> {
        let headings = fields(&text.to_ascii_lowercase());
        let find = |names: &[&str]| {
            // A heading may be dressed up, as in `start_row` or `Car ID`.
            let mentions = |heading: &String| {
                heading.split(|c: char| !c.is_ascii_alphabetic()).any(|word| names.contains(&word))
            };
            let exact = headings.iter().position(|heading| names.contains(&heading.as_str()));
            exact.or_else(|| headings.iter().position(mentions))
        };
        let found = [COLUMN, ROW, LENGTH, AXIS].map(find);
        let missing = found.iter().position(Option::is_none);
        let is_header = found.iter().flatten().count() >= 3
            && found[0] != found[1]
            && found[2] != found[3]
            && (missing.is_none()
                || headings.len() <= 5 && !text.bytes().any(|b| b.is_ascii_digit()))
            && !text.trim_ascii_start().starts_with("# ");
        let [column, row, length, axis] = found.map(|index| index.unwrap_or(usize::MAX));
        is_header.then(|| Self {
            line,
            columns: Columns { name: find(NAME), column, row, length, axis },
            records: Vec::new(),
            error: missing.map(|index| Fault::MissingColumn(NEEDED[index]).at(line)),
            after_gap: false,
        })
    }

    /// Takes a line, unless the table ended before it.
    pub fn take(&mut self, text: &str, shape: &Shape, line: usize) -> bool {
        let fields = fields(text);
        let filled = fields.iter().filter(|field| !field.is_empty()).count();
        let after_gap = std::mem::replace(&mut self.after_gap, filled == 0);
        let has_axis = fields.get(self.columns.axis).is_some_and(|field| axis(field).is_some());
        // `#,3,2,H,2` is a vehicle named `#`, and `#B,3,2,H,2` is one commented out.
        let is_named_hash = has_axis && self.columns.name == Some(0) && fields[0] == "#";
        let is_comment =
            matches!(shape, Shape::Comment) || text.trim_ascii_start().starts_with('#');
        match self.record(&fields, line) {
            _ if filled == 0 || is_comment && !is_named_hash => {}
            // More than 36 records must overlap, which the first 37 show.
            Ok(record) if self.records.len() <= CELLS => self.records.push(record),
            Ok(_) => {}
            Err(_) if after_gap && !has_axis => return false,
            Err(fault) => self.error = self.error.take().or(Some(fault.at(line))),
        }
        true
    }

    fn record(&self, fields: &[String], line: usize) -> Result<Record, Fault> {
        let field = |index: usize| fields.get(index).map_or("", String::as_str);
        let name = self.columns.name.map(field).filter(|name| !name.is_empty());
        let name =
            name.map_or(Name::Nth(self.records.len() + 1), |name| Name::Given(excerpt(name)));
        let fault = |column, index| Fault::Field {
            vehicle: name.clone(),
            column,
            value: excerpt(field(index)),
        };
        let number = |what, index| field(index).parse().map_err(|_| fault(what, index));
        Ok(Record {
            line,
            column: number(Column::Across, self.columns.column)?,
            row: number(Column::Down, self.columns.row)?,
            length: number(Column::Length, self.columns.length)?,
            axis: axis(field(self.columns.axis))
                .ok_or_else(|| fault(Column::Orientation, self.columns.axis))?,
            name,
        })
    }

    /// A 0 shows that the table counts from 0, and a vehicle that reaches 6 that it counts from 1.
    /// Failing both, the red car's row decides.
    pub fn into_board(self) -> Entry {
        if let Some(error) = self.error {
            return Err(error);
        }
        let has_zero = self.records.iter().any(|record| record.row == 0 || record.column == 0);
        let has_six = self.records.iter().any(|record| record.furthest() >= SIDE);
        if has_zero || has_six {
            return self.counted_from(u8::from(!has_zero)).0;
        }
        match [self.counted_from(0), self.counted_from(1)] {
            [(Ok(_), a), (Ok(_), b)] if a == b => Err(Fault::AmbiguousOrigin.at(self.line)),
            [(Ok(_), false), (Ok(board), true)] | [(Ok(board), _), _] | [_, (Ok(board), _)] => {
                Ok(board)
            }
            [(error, _), _] => error,
        }
    }

    /// The board, and whether its red car has a red car's name.
    fn counted_from(&self, origin: u8) -> (Entry, bool) {
        match self.pieces(origin) {
            Ok((vehicles, planters)) => (
                assemble(&vehicles, planters).map_err(|fault| fault.at(self.line)),
                red_among(&vehicles).is_ok_and(Named::is_named_red),
            ),
            Err(error) => (Err(error), false),
        }
    }

    fn pieces(&self, origin: u8) -> Result<(Vec<Named>, Bitboard), ReadError> {
        let (mut vehicles, mut planters) = (Vec::new(), Bitboard::EMPTY);
        let mut placed: Vec<(&Name, Bitboard)> = Vec::new();
        for record in &self.records {
            let Record { line, ref name, length, .. } = *record;
            let off_the_lot = || Fault::OffTheLot(name.clone()).at(line);
            let misshapen = |why| Fault::Shape(name.clone(), why).at(line);
            let first =
                Cell::new(record.row - origin, record.column - origin).ok_or_else(off_the_lot)?;
            let cells = match length {
                1 if PLANTER_NAMES.contains(&name.given()) => {
                    planters = planters | first.into();
                    first.into()
                }
                0 | 1 => return Err(misshapen(ShapeError::OneCell)),
                _ if length > TRUCK => return Err(misshapen(ShapeError::TooLong(length.into()))),
                _ => {
                    let vehicle = Vehicle::new(Label::RED, first, record.axis, length);
                    let vehicle = vehicle.ok_or_else(off_the_lot)?;
                    vehicles.push(Named { name: name.clone(), vehicle });
                    vehicle.cells()
                }
            };
            if let Some((other, _)) = placed.iter().find(|(_, taken)| taken.overlaps(cells)) {
                return Err(Fault::Overlap(name.clone(), (*other).clone()).at(line));
            }
            placed.push((name, cells));
        }
        Ok((vehicles, planters))
    }
}

impl Record {
    /// The highest row or column number that the vehicle covers.
    fn furthest(&self) -> u8 {
        let start = if self.axis == Axis::Horizontal { self.column } else { self.row };
        start.saturating_add(self.length.saturating_sub(1)).max(self.row).max(self.column)
    }
}

fn axis(field: &str) -> Option<Axis> {
    match field.to_ascii_lowercase().as_str() {
        "h" | "hor" | "horiz" | "horizontal" | "across" => Some(Axis::Horizontal),
        "v" | "ver" | "vert" | "vertical" | "down" => Some(Axis::Vertical),
        _ => None,
    }
}
