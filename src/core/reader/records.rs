//! Vehicles as records of a few fields, whether from a list, a table or JSON. Every meaning that
//! the fields could have is tried, and the legal boards are kept.

use super::fault::{Column, Fault, Name, ReadError, excerpt};
use super::found::{Found, Note, ReadResult};
use super::symbols::{Lot, Named, RedSign, is_number};
use crate::core::geometry::{Axis, CELLS, Cell, Direction, SIDE};
use crate::core::notation::ShapeError;
use crate::core::vehicle::{CAR, Label, TRUCK, Vehicle};

pub const NAME: &[&str] =
    &["id", "car", "vehicle", "name", "label", "letter", "piece", "colour", "color"];
pub const COLUMN: &[&str] = &["col", "column", "x"];
pub const ROW: &[&str] = &["row", "y"];
pub const LENGTH: &[&str] = &["length", "len", "size"];
pub const AXIS: &[&str] = &["orientation", "orient", "direction", "dir", "axis"];
pub const TARGETS: &[&str] = &["target", "red", "main", "player", "primary", "goal"];
const PLANTER_NAMES: &[&str] = &["x", "planter", "wall"];

pub struct Record {
    pub line: usize,
    pub name: Name,
    pub sign: RedSign,
    pub fields: Vec<String>,
}

/// Which fields hold a vehicle's column and row, and which two its extent.
#[derive(Clone, Copy)]
pub struct Meaning(pub [usize; 4], pub Extent);

#[derive(Clone, Copy)]
pub enum Extent {
    /// A length and an axis. Where a number gives the axis, this is the one that means across.
    Length(u8),
    /// The column and the row of its other end.
    End,
}

/// Of a record whose fields have been put in the order of `Column::ALL`.
pub const IN_ORDER: Meaning = Meaning([0, 1, 2, 3], Extent::Length(0));

pub fn axis(field: &str) -> Option<Axis> {
    match field.to_ascii_lowercase().as_str() {
        "h" | "hor" | "horiz" | "horizontal" | "across" | "-" => Some(Axis::Horizontal),
        "v" | "ver" | "vert" | "vertical" | "down" | "|" => Some(Axis::Vertical),
        _ => None,
    }
}

/// Whether some fields say enough to be a vehicle.
pub fn holds_a_vehicle(fields: &[String]) -> bool {
    fields.iter().any(|field| axis(field).is_some())
        && fields.iter().filter(|it| is_number(it)).count() >= 2
}

/// Which of some headings names a thing. One may be dressed up, as in `start_row` or `Car ID`.
pub fn heading_for(names: &[&str], headings: &[String]) -> Option<usize> {
    let mentions = |heading: &String| {
        heading.split(|c: char| !c.is_ascii_alphabetic()).any(|word| names.contains(&word))
    };
    let exact = headings.iter().position(|heading| names.contains(&heading.as_str()));
    exact.or_else(|| headings.iter().position(mentions))
}

impl Record {
    /// The fields are in the order of `Column::ALL`.
    pub fn in_order(line: usize, name: Name, fields: [String; 4]) -> Result<Self, ReadError> {
        for (field, column) in fields.iter().zip(Column::ALL) {
            let is_axis = column == Column::Orientation;
            if is_axis && axis(field).is_none() || !is_axis && field.parse::<u8>().is_err() {
                return Err(Fault::Field { vehicle: name, column, value: excerpt(field) }.at(line));
            }
        }
        Ok(Self { line, sign: RedSign::of(name.given()), name, fields: fields.into() })
    }

    /// Its first column and row, its axis and its length.
    fn place(&self, Meaning(indices, extent): Meaning) -> Option<(u8, u8, Axis, u8)> {
        let [x, y, third, fourth] = indices.map(|index| self.fields[index].parse::<u8>().ok());
        let (x, y, third) = (x?, y?, third?);
        let lying = |is_across| if is_across { Axis::Horizontal } else { Axis::Vertical };
        if let Extent::Length(across) = extent {
            let by_number = fourth.filter(|&it| it <= 1).map(|it| lying(it == across));
            return Some((x, y, axis(&self.fields[indices[3]]).or(by_number)?, third));
        }
        let (end_x, end_y) = (third, fourth.filter(|&end_y| x == third || y == end_y)?);
        let length = x.abs_diff(end_x).max(y.abs_diff(end_y)).saturating_add(1);
        Some((x.min(end_x), y.min(end_y), lying(y == end_y), length))
    }

    fn put_on(&self, lot: &mut Lot, meaning: Meaning, origin: u8) -> Result<(), Fault> {
        let (name, off_the_lot) = (self.name.clone(), || Fault::OffTheLot(self.name.clone()));
        let (column, row, axis, length) = self.place(meaning).ok_or_else(off_the_lot)?;
        let [row, column] = [row, column].map(|it| it.wrapping_sub(origin));
        let first = Cell::new(row, column).ok_or_else(off_the_lot)?;
        let vehicle = match length {
            1 if PLANTER_NAMES.contains(&name.given()) => None,
            0 | 1 => return Err(Fault::Shape(name, ShapeError::OneCell)),
            CAR | TRUCK => {
                Some(Vehicle::new(Label::RED, first, axis, length).ok_or_else(off_the_lot)?)
            }
            _ => return Err(Fault::Shape(name, ShapeError::TooLong(length.into()))),
        };
        let cells = vehicle.map_or(first.into(), Vehicle::cells);
        if let Some(other) = lot.vehicles.iter().find(|it| it.vehicle.cells().overlaps(cells)) {
            return Err(Fault::Overlap(name, other.name.clone()));
        }
        if lot.planters.overlaps(cells) {
            return Err(Fault::Overlap(name, Name::Given(PLANTER_NAMES[0].into())));
        }
        match vehicle {
            Some(vehicle) => lot.vehicles.push(Named { name, vehicle, sign: self.sign }),
            None => lot.planters = lot.planters | cells,
        }
        Ok(())
    }
}

pub fn lot(records: &[Record], meaning: Meaning, origin: u8) -> Result<Lot, ReadError> {
    let mut lot = Lot::default();
    for record in records {
        record.put_on(&mut lot, meaning, origin).map_err(|fault| fault.at(record.line))?;
    }
    Ok(lot)
}

/// The one board that some records make, from a line and its text. A reading whose red car is labelled
/// as such beats one whose is not, and rows are counted from the bottom only if nothing else will do.
pub fn board(
    records: &[Record],
    meanings: &[Meaning],
    exit: Direction,
    (at, text): (usize, &str),
) -> ReadResult {
    let (mut readings, is_guess) = (Vec::new(), meanings.len() > 1);
    for (meaning, origin) in meanings.iter().flat_map(|&it| [(it, 0), (it, 1)]) {
        let Ok(lot) = lot(records, meaning, origin) else { continue };
        let own = lot.own_red().map(|it| (exit, it.axis(), it.lane()));
        let is_upwards = own == Some((Direction::Right, Axis::Horizontal, 3));
        let Ok(lot) = lot.with_exit_at(exit, is_upwards.then_some(3)) else { continue };
        let (Ok(red), Ok(found)) = (lot.red(), lot.assemble_unchecked()) else { continue };
        let is_doubtful = lot.own_red().is_some_and(|own| own != red.vehicle)
            || is_guess && found.board.is_solved()
            || found.board.occupied().count() == CELLS;
        let note = Note::Columns { is_row_first: meaning.0[1] < meaning.0[0], origin };
        let rank = (is_doubtful, is_upwards, red.sign == RedSign::None);
        if readings.iter().all(|(known, it): &(_, Found)| (*known, it.board) != (rank, found.board))
        {
            readings.push((rank, found.noting(is_guess.then_some(note))));
        }
    }
    let best = readings.iter().map(|(rank, _)| *rank).min();
    readings.retain(|(rank, _)| Some(*rank) == best);
    match &readings[..] {
        [((false, ..), found)] => Ok(found.clone().at(at)),
        [] if meanings.len() == 1 => Err(fault(records, exit, at)),
        [] => Err(Fault::NoMeaning(excerpt(text)).at(at)),
        _ => Err(Fault::Doubtful(readings.iter().map(|(_, it)| it.board).collect()).at(at)),
    }
}

/// Where the fields' meaning is known, so is the fault. A vehicle that reaches 6 shows that they count from 1.
fn fault(records: &[Record], exit: Direction, line: usize) -> ReadError {
    let places = || records.iter().filter_map(|it| it.place(IN_ORDER));
    let end = |(x, y, axis, length): (u8, u8, Axis, u8)| {
        length
            .saturating_add(if axis == Axis::Horizontal { x } else { y })
            .max(x.max(y).saturating_add(1))
    };
    let is_from_one = places().any(|it| end(it) > SIDE) && places().all(|it| it.0.min(it.1) > 0);
    match lot(records, IN_ORDER, is_from_one.into())
        .map(|lot| lot.with_exit_at(exit, None)?.assemble())
    {
        Ok(result) => result.err().unwrap_or(Fault::NoRedCar).at(line),
        Err(error) => error,
    }
}
