//! Vehicles with no header: `1 2 h 2`, `X12H`, `(red 2 3 1 h)`, both ends, or numbers alone. This finds
//! where the list ends, and what its fields could mean.

use std::collections::BTreeSet;

use super::claim::{Claim, Window};
use crate::core::geometry::{Direction, SIDE};
use crate::core::reader::fault::{Fault, Name, ReadError, excerpt};
use crate::core::reader::found::ReadResult;
use crate::core::reader::line::{Line, Shape, fields};
use crate::core::reader::records::{self, Extent, Meaning, Record, TARGETS, axis, holds_a_vehicle};
use crate::core::reader::symbols::{RedSign, is_number};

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

pub fn read(Window { lines, .. }: Window) -> Option<Claim> {
    (!lines[0].is_sound_board()).then_some(())?;
    if let Some(first) = several(&lines[0]) {
        // The list may go on, unless each line is a board of its own.
        let more: Vec<_> =
            lines.iter().take(16).map_while(|it| several(it).or(single(it))).collect();
        let (whole, is_alone) =
            (board(&more.concat(), &lines[0]), more.get(1).is_none_or(|it| it.len() > 1));
        return Some(if whole.is_err() && is_alone {
            claim(1, 2, board(&first, &lines[0]))
        } else {
            claim(more.len(), more.len() + 1, whole)
        });
    }
    // A line with one number, above the vehicles, may be the lot's size or their count.
    let header = lines[0].text.trim_ascii().parse::<usize>().ok();
    let start = usize::from(header.is_some());
    let model = lines[start..].iter().take(3).find(|line| vehicle_fields(&line.text).is_some())?;
    let is_packed = fields(&model.text).len() == 1;
    let (mut rows, mut taken) = block(&lines[start..], is_packed);
    if let Some((more, length)) = sequel(&rows, &lines[start + taken..], is_packed) {
        rows.extend(more);
        taken += length;
    }
    rows.iter().find(|row| row.fields.is_some())?;
    let mut entry = board(&rows, &lines[0]);
    let is_closed = lines.get(start + taken).is_some_and(|line| line.text.trim_ascii() == ".");
    let size = header.filter(|&it| is_closed && it != usize::from(SIDE) && it != rows.len());
    if let Some(size @ 4..=12) = size {
        entry = Err(Fault::Size(size, size).at(lines[0].number));
    }
    let sound = rows.iter().filter(|row| row.fields.is_some()).count();
    let is_a_list = sound >= 2 || entry.is_ok() && holds_a_vehicle(rows[0].fields.as_ref()?);
    is_a_list.then(|| claim(start + taken + usize::from(is_closed), sound, entry))
}

fn claim(lines: usize, sound_rows: usize, entry: ReadResult) -> Claim {
    let is_legal = matches!(entry, Err(ReadError { fault: Fault::Doubtful(_), .. }));
    Claim::block(lines, if is_legal { Claim::SURE } else { 8 * sound_rows }, entry)
}

fn single(line: &Line) -> Option<Vec<Row<'_>>> {
    Some(vec![Row { line, fields: Some(vehicle_fields(&line.text)?) }])
}

/// A whole list on one line.
fn several(line: &Line) -> Option<Vec<Row<'_>>> {
    [')', ']', '}', ';', ' ', ','].into_iter().find_map(|end| {
        let parts = line.text.split(end).filter(|part| part.contains(|c: char| c.is_ascii_digit()));
        let rows = parts.map(|part| Some(Row { line, fields: Some(vehicle_fields(part)?) }));
        rows.collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 1)
    })
}

/// What lies between any punctuation. A lone `-` or `|` is a direction.
fn words(text: &str) -> Vec<String> {
    let pieces: Vec<_> = text.split(|c: char| !c.is_alphanumeric() && !"#-|".contains(c)).collect();
    let has_direction = pieces.iter().filter(|piece| ["-", "|"].contains(piece)).count() == 1;
    let is_joint = |c| "-|".contains(c) && !has_direction;
    let words = pieces.iter().flat_map(|piece| piece.split(is_joint));
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

fn vehicle_fields(text: &str) -> Option<Vec<String>> {
    let text = text.trim_ascii();
    if let [name, b'0'..=b'9', b'0'..=b'9', b'H' | b'V' | b'h' | b'v', ref length @ ..] =
        *text.as_bytes()
        && name.is_ascii_alphabetic()
        && matches!(length, [] | [b'0'..=b'9'])
    {
        let length =
            (length.is_empty()).then(|| if TRUCKS.contains(char::from(name)) { '3' } else { '2' });
        return Some(text.chars().chain(length).map(String::from).collect());
    }
    let is_vehicle = |fields: &Vec<String>| {
        let numbers: Vec<_> = fields.iter().filter(|field| is_number(field)).collect();
        let is_small = numbers.iter().filter(|it| it.len() == 1).count() >= 4;
        if holds_a_vehicle(fields) {
            (3..=5).contains(&numbers.len()) && fields.len() <= 7
        } else {
            is_small && fields.len() <= 5
        }
    };
    // The line's own separator comes first, since a name may have a space in it.
    Some(fields(text)).filter(is_vehicle).or_else(|| Some(words(text)).filter(is_vehicle))
}

/// Whether a line is what a slip of one key could have made of a vehicle, or of two.
fn is_damaged(line: &Line, is_packed: bool) -> bool {
    let text = line.text.trim_ascii();
    let count = |is_meant: fn(&u8) -> bool| text.bytes().filter(is_meant).count();
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count();
    if is_packed {
        return text.len() <= 10 && numbers >= 1 && count(u8::is_ascii_lowercase) < 2;
    }
    let longest = 12 + 4 * numbers + 8 * usize::from(numbers > 2);
    numbers >= 2 && text.len() < longest && count(u8::is_ascii_digit) <= numbers + 2
}

/// The lines at the front that are vehicles or nearly so, and how many that takes with its comments.
fn block(lines: &[Line], is_packed: bool) -> (Vec<Row<'_>>, usize) {
    let (mut rows, mut taken) = (Vec::<Row>::new(), 0);
    for (index, line) in lines.iter().enumerate() {
        let (fields, text) = (vehicle_fields(&line.text), line.text.trim_ascii());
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
    let lot = |parts: [&[Row<'a>]; 2]| {
        let rows: Vec<_> = parts.into_iter().flatten().filter(is_sound).cloned().collect();
        let (records, meanings) = records(&rows).ok()?;
        let lots =
            meanings.iter().flat_map(|&it| [0, 1].map(|origin| records::lot(&records, it, origin)));
        let reds = lots.flatten().map(|lot| lot.red().map(|red| red.sign > RedSign::None));
        reds.filter_map(|red| if red == Err(Fault::NoRedCar) { Some(false) } else { red.ok() })
            .max()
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
    let is_of_kind = |(it, &wanted): (&String, &Kind)| wanted == Kind::Word || kind(it) == wanted;
    let agrees = |row: &Vec<String>| row.len() == width && row.iter().zip(&kinds).all(is_of_kind);
    match rows.iter().find(|row| !row.fields.as_ref().is_some_and(agrees)) {
        Some(Row { line, .. }) => Err(Fault::NotAVehicle(excerpt(&line.text)).at(line.number)),
        None => Ok((kinds, sound)),
    }
}

/// A place is two numbers side by side. The rest is another place, or a length and an axis.
fn meanings(kinds: &[Kind]) -> Vec<Meaning> {
    let those = |wanted| (0..kinds.len()).filter(move |&index| kinds[index] == wanted);
    let places = || those(Kind::Number).filter(|first| kinds.get(first + 1) == Some(&Kind::Number));
    let (axis_kind, acrosses) =
        if kinds.contains(&Kind::Axis) { (Kind::Axis, 0..1) } else { (Kind::Number, 0..2) };
    let mut all = Vec::new();
    for (x, y) in places().flat_map(|first| [(first, first + 1), (first + 1, first)]) {
        let others = |wanted| those(wanted).filter(move |&index| index != x && index != y);
        for shift in places().filter_map(|end| end.checked_sub(x.min(y))).filter(|&it| it > 1) {
            all.push(Meaning([x, y, x + shift, y + shift], Extent::End));
        }
        for length in others(Kind::Number) {
            for axis in others(axis_kind).filter(|&it| it != length) {
                all.extend(
                    acrosses.clone().map(|it| Meaning([x, y, length, axis], Extent::Length(it))),
                );
            }
        }
    }
    all
}

fn records(rows: &[Row]) -> Result<(Vec<Record>, Vec<Meaning>), ReadError> {
    let (kinds, table) = columns(rows)?;
    let distinct = |&column: &usize| BTreeSet::from_iter(table.iter().map(|it| &it[column])).len();
    let names = (0..kinds.len()).filter(|&it| kinds[it] == Kind::Word).max_by_key(distinct);
    let record = |(index, fields): (usize, &&[String])| {
        let name =
            names.map_or(Name::Nth(index + 1), |column| Name::Given(excerpt(&fields[column])));
        let is_stated = fields.iter().any(|it| TARGETS.contains(&it.to_ascii_lowercase().as_str()));
        let sign = if is_stated { RedSign::Stated } else { RedSign::of(name.given()) };
        Record { line: rows[index].line.number, name, sign, fields: fields.to_vec() }
    };
    let mut records: Vec<_> = table.iter().enumerate().map(record).collect();
    // Most lists begin with the red car.
    if let [first, rest @ ..] = &mut records[..]
        && rest.iter().all(|it| it.sign < RedSign::Own)
    {
        first.sign = match first.sign {
            RedSign::None if names.is_none() => RedSign::Shared,
            RedSign::Shared => RedSign::Own,
            sign => sign,
        };
    }
    Ok((records, meanings(&kinds)))
}

fn board(rows: &[Row], first: &Line) -> ReadResult {
    let (records, meanings) = records(rows)?;
    records::board(&records, &meanings, Direction::Right, (first.number, &rows[0].line.text))
}
