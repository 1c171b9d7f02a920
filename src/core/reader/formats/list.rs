//! Vehicles one a line with no header: `1 2 h 2`, `X12H`, `car h 2 1 2 A`, or numbers alone. Every
//! way to read the columns is tried, and exactly one must give a legal board.

use super::claim::{Claim, Window};
use super::table::holds_a_vehicle;
use crate::core::geometry::{Axis, SIDE};
use crate::core::reader::fault::{Fault, Name, ReadError, excerpt};
use crate::core::reader::found::{Found, Note, ReadResult};
use crate::core::reader::line::{Line, Shape, fields};
use crate::core::reader::records::{self, VehicleRow, axis};
use crate::core::reader::symbols::{Named, is_number};

const TARGETS: [&str; 5] = ["target", "red", "main", "player", "goal"];
/// `X12H` gives no length: these letters are the tabletop set's trucks.
const TRUCKS: &str = "OPQR";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Number,
    Axis,
    Word,
}

#[derive(Clone)]
struct Row<'a> {
    line: &'a Line,
    /// `None` for a line that is too like a vehicle to be a title, but is not one.
    fields: Option<Vec<String>>,
}

/// Which column holds what.
#[derive(Clone, Copy)]
struct Reading {
    column: usize,
    row: usize,
    length: usize,
    axis: usize,
    /// Where a number gives the axis, the one that means across.
    across: u8,
    origin: u8,
}

pub fn read(Window { lines, .. }: Window) -> Option<Claim> {
    // A line with one number, above the vehicles, may be the lot's size or their count.
    let header = lines[0].text.trim_ascii().parse::<u8>().ok();
    let start = usize::from(header.is_some());
    let model = lines[start..].iter().take(3).find(|line| vehicle_fields(line).is_some())?;
    let is_packed = fields(&model.text).len() == 1;
    let (mut rows, mut taken) = block(&lines[start..], is_packed);
    if let Some((more, length)) = sequel(&rows, &lines[start + taken..], is_packed) {
        rows.extend(more);
        taken += length;
    }
    rows.iter().find(|row| row.fields.is_some())?;
    let mut entry = board(&rows, lines[0].number);
    let is_closed = lines.get(start + taken).is_some_and(|line| line.text.trim_ascii() == ".");
    if let Some(size) = header.filter(|&it| {
        is_closed && it != SIDE && usize::from(it) != rows.len() && (4..=12).contains(&it)
    }) {
        entry = Err(Fault::Size(size.into(), size.into()).at(lines[0].number));
    }
    let sound = rows.iter().filter(|row| row.fields.is_some()).count();
    let is_a_list = sound >= 2 || entry.is_ok() && holds_a_vehicle(rows[0].fields.as_ref()?);
    is_a_list.then(|| Claim::block(start + taken + usize::from(is_closed), 8 * sound, entry))
}

fn vehicle_fields(line: &Line) -> Option<Vec<String>> {
    let text = line.text.trim_ascii();
    if let [name, b'0'..=b'9', b'0'..=b'9', b'H' | b'V' | b'h' | b'v', ref length @ ..] =
        *text.as_bytes()
        && name.is_ascii_alphabetic()
        && matches!(length, [] | [b'0'..=b'9'])
    {
        let length =
            (length.is_empty()).then(|| if TRUCKS.contains(char::from(name)) { '3' } else { '2' });
        return Some(text.chars().chain(length).map(String::from).collect());
    }
    let fields = fields(text);
    let numbers: Vec<_> = fields.iter().filter(|field| is_number(field)).collect();
    let has = |wanted: [&str; 2]| numbers.iter().any(|number| wanted.contains(&number.as_str()));
    let is_named =
        holds_a_vehicle(&fields) && (3..=4).contains(&numbers.len()) && fields.len() <= 7;
    let is_numeric = numbers.len() == 4 && fields.len() == 4 && has(["0", "1"]) && has(["2", "3"]);
    (is_named || is_numeric).then_some(fields)
}

/// Whether a line is what a slip of one key could have made of a vehicle, or of two.
fn is_damaged(line: &Line, is_packed: bool) -> bool {
    let text = line.text.trim_ascii();
    let count = |is_meant: fn(&u8) -> bool| text.bytes().filter(is_meant).count();
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count();
    match is_packed {
        true => text.len() <= 10 && numbers >= 1 && count(u8::is_ascii_lowercase) < 2,
        false => {
            numbers >= 2
                && text.len() < 12 + 4 * numbers + 8 * usize::from(numbers > 2)
                && count(u8::is_ascii_digit) <= numbers + 2
        }
    }
}

/// The lines at the front that are vehicles or nearly so, and how many that takes with its comments.
fn block(lines: &[Line], is_packed: bool) -> (Vec<Row<'_>>, usize) {
    let (mut rows, mut taken) = (Vec::<Row>::new(), 0);
    for (index, line) in lines.iter().enumerate() {
        let (fields, text) = (vehicle_fields(line), line.text.trim_ascii());
        if index > 0 && (text.starts_with("//") || text.starts_with("# ") && fields.is_none()) {
            continue;
        }
        // What is left when a line is broken in two may be no more than a word.
        let is_remnant = rows.last().is_some_and(|row| row.fields.is_none()) && text.len() <= 12;
        let belongs = fields.is_some() || is_damaged(line, is_packed) || is_remnant;
        if !belongs || line.is_blank() || text == "." || matches!(line.shape, Shape::Boards(_)) {
            break;
        }
        rows.push(Row { line, fields });
        taken = index + 1;
    }
    (rows, taken)
}

/// A blank line or a title ends a list, unless the vehicles after it belong on the same lot.
fn sequel<'a>(
    rows: &[Row<'a>],
    lines: &'a [Line],
    is_packed: bool,
) -> Option<(Vec<Row<'a>>, usize)> {
    let (gap, (more, length)) = (1..=2.min(lines.len()))
        .map(|gap| (gap, block(&lines[gap..], is_packed)))
        .find(|(_, (_, length))| *length > 0)?;
    let joints =
        lines[..gap].iter().filter(|line| !line.is_blank()).map(|line| Row { line, fields: None });
    let width = usual_width(
        &rows.iter().chain(&more).filter_map(|row| row.fields.as_deref()).collect::<Vec<_>>(),
    );
    let is_sound = |row: &&Row| row.fields.as_ref().is_some_and(|fields| fields.len() == width);
    // `None` if they are no one lot, and otherwise whether it has its red car.
    let lot = |parts: [&[Row<'a>]; 2]| match board(
        &parts.into_iter().flatten().filter(is_sound).cloned().collect::<Vec<_>>(),
        0,
    ) {
        Ok(found) => Some(!found.notes.iter().any(|note| matches!(note, Note::RedCar(_)))),
        Err(error) => (error.fault == Fault::NoRedCar).then_some(false),
    };
    // A damaged line alone may be the red car of the list that follows it.
    let next = block(lines.get(gap + length + 1..).unwrap_or_default(), is_packed).0;
    let is_anothers = !more.iter().any(|row| is_sound(&row)) && lot([&next, &[]]) == Some(false);
    let is_open = !rows.is_empty() && lines[..gap].iter().all(|line| line.text.trim_ascii() != ".");
    let belongs = is_open && !is_anothers && lot([rows, &more]).is_some();
    belongs.then(|| (joints.chain(more).collect(), gap + length))
}

fn kind(field: &str) -> Kind {
    match field {
        _ if is_number(field) => Kind::Number,
        _ if axis(field).is_some() => Kind::Axis,
        _ => Kind::Word,
    }
}

fn usual_width(rows: &[&[String]]) -> usize {
    let count = |width: &usize| rows.iter().filter(|row| row.len() == *width).count();
    rows.iter().map(|row| row.len()).max_by_key(count).unwrap_or(0)
}

/// What most rows have in each column, and the fields of every row, if each agrees.
fn columns<'a>(rows: &'a [Row]) -> Result<(Vec<Kind>, Vec<&'a [String]>), ReadError> {
    let sound: Vec<_> = rows.iter().filter_map(|row| row.fields.as_deref()).collect();
    let width = usual_width(&sound);
    let commonest = |column: usize| {
        let count = |wanted: &Kind| {
            sound.iter().filter(|it| it.get(column).is_some_and(|it| kind(it) == *wanted)).count()
        };
        [Kind::Axis, Kind::Number, Kind::Word].into_iter().max_by_key(count).unwrap_or(Kind::Word)
    };
    let kinds: Vec<_> = (0..width).map(commonest).collect();
    let agrees = |fields: &Vec<String>| {
        fields.len() == width
            && fields
                .iter()
                .zip(&kinds)
                .all(|(field, &wanted)| wanted == Kind::Word || kind(field) == wanted)
    };
    match rows.iter().find(|row| !row.fields.as_ref().is_some_and(agrees)) {
        Some(Row { line, .. }) => Err(Fault::NotAVehicle(excerpt(&line.text)).at(line.number)),
        None => Ok((kinds, sound)),
    }
}

/// A place is two columns side by side, and the length and the axis are any others.
fn readings(kinds: &[Kind]) -> Vec<Reading> {
    let those = |wanted| (0..kinds.len()).filter(move |&index| kinds[index] == wanted);
    let (is_named, mut all) = (those(Kind::Axis).next().is_some(), Vec::new());
    for first in those(Kind::Number).filter(|first| kinds.get(first + 1) == Some(&Kind::Number)) {
        let others =
            |wanted| those(wanted).filter(move |index| !(first..=first + 1).contains(index));
        for length in others(Kind::Number) {
            for axis in
                others(if is_named { Kind::Axis } else { Kind::Number }).filter(|&it| it != length)
            {
                for choice in 0..if is_named { 4 } else { 8 } {
                    let (swap, origin, across) =
                        (choice % 2, (choice / 2 % 2) as u8, (choice / 4) as u8);
                    all.push(Reading {
                        column: first + swap,
                        row: first + 1 - swap,
                        length,
                        axis,
                        across,
                        origin,
                    });
                }
            }
        }
    }
    all
}

fn board(rows: &[Row], line: usize) -> ReadResult {
    let (kinds, table) = columns(rows)?;
    let distinct = |column: &usize| {
        (0..table.len())
            .filter(|&at| table[..at].iter().all(|it| it[*column] != table[at][*column]))
            .count()
    };
    let names = (0..kinds.len()).filter(|&it| kinds[it] == Kind::Word).max_by_key(distinct);
    let record = |reading: Reading, index: usize| {
        let (fields, flag) = (table[index], table[index][reading.axis].as_str());
        let number = |column: usize| fields[column].parse().unwrap_or(u8::MAX);
        let name =
            names.map_or(Name::Nth(index + 1), |column| Name::Given(excerpt(&fields[column])));
        let is_target =
            fields.iter().any(|it| TARGETS.iter().any(|word| it.eq_ignore_ascii_case(word)))
                || names.is_none() && index == 0;
        let axis = axis(flag).unwrap_or(if number(reading.axis) == reading.across {
            Axis::Horizontal
        } else {
            Axis::Vertical
        });
        let (line, length) = (
            rows[index].line.number,
            if kind(flag) == Kind::Number && number(reading.axis) > 1 {
                0
            } else {
                number(reading.length)
            },
        );
        VehicleRow {
            line,
            name,
            is_target,
            column: number(reading.column),
            row: number(reading.row),
            length,
            axis,
        }
    };
    // Each reading with how near it came: a red car where the list says, and then the fewest faults.
    let tried: Vec<_> = readings(&kinds)
        .into_iter()
        .map(|reading| {
            let all: Vec<_> = (0..table.len()).map(|index| record(reading, index)).collect();
            let (lot, faults) = records::place(&all, reading.origin);
            let is_named = lot.red().is_ok_and(Named::is_named_red);
            let note = Note::Columns {
                is_row_first: reading.row < reading.column,
                origin: reading.origin,
            };
            let entry = match faults.first() {
                Some(fault) => Err(fault.clone()),
                None => lot
                    .assemble()
                    .map(|found| found.at(line).noting([note]))
                    .map_err(|fault| fault.at(line)),
            };
            (2 * faults.len() + usize::from(entry.is_err()) + 4 * usize::from(!is_named), entry)
        })
        .collect();
    let least = tried.iter().map(|&(distance, _)| distance).min();
    let mut nearest =
        tried.into_iter().filter(|&(distance, _)| Some(distance) == least).map(|(_, entry)| entry);
    let first = nearest.next().unwrap_or(Err(Fault::AmbiguousColumns.at(line)))?;
    let differs = |other: Found| other.board != first.board;
    if nearest.flatten().any(differs) { Err(Fault::AmbiguousColumns.at(line)) } else { Ok(first) }
}
