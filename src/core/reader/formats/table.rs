//! A table with one vehicle a row, under a header that names its columns.

use super::claim::{Claim, Window};
use crate::core::geometry::Direction;
use crate::core::reader::fault::{Column, Fault, Name, ReadError, excerpt};
use crate::core::reader::found::Note;
use crate::core::reader::line::{Line, Shape, fields};
use crate::core::reader::records::{
    self, AXIS, COLUMN, IN_ORDER, LENGTH, NAME, ROW, Record, axis, heading_for, holds_a_vehicle,
};

/// Where each field stands in a row.
struct Header {
    name: Option<usize>,
    /// In the order of `Column::ALL`.
    needed: [usize; 4],
    width: usize,
    has_fuel: bool,
    fault: Option<Fault>,
}

pub fn read(Window { lines, .. }: Window) -> Option<Claim> {
    let (header, first) = (Header::of(&lines[0].text)?, lines[0].number);
    let (mut error, mut found, mut taken) =
        (header.fault.clone().map(|it| it.at(first)), Vec::new(), 1);
    for (index, line) in lines.iter().enumerate().skip(1) {
        let fields = fields(&line.text);
        let has_axis = fields.get(header.needed[3]).is_some_and(|field| axis(field).is_some());
        // `#,3,2,H,2` is a vehicle named `#`, and `#B,3,2,H,2` is one commented out.
        let is_named_hash = has_axis && header.name == Some(0) && fields[0] == "#";
        let is_comment =
            matches!(line.shape, Shape::Comment) || line.text.trim_ascii_start().starts_with('#');
        if is_empty(line) || is_comment && !is_named_hash {
            taken = if is_empty(line) { taken } else { index + 1 };
            continue;
        }
        if Header::of(&line.text).is_some() || matches!(line.shape, Shape::Boards(_)) {
            break;
        }
        match header.record(&fields, found.len() + 1, line.number) {
            Ok(record) => found.push(record),
            Err(_) if is_empty(&lines[index - 1]) && !has_axis => break,
            Err(fault) => error = error.or(Some(fault)),
        }
        taken = index + 1;
    }
    // If no row fits it, and the rows are longer, it is the header that is at fault.
    if header.fault.is_none()
        && found.is_empty()
        && taken > 2
        && fields(&lines[taken - 1].text).len() > header.width
    {
        error = Some(Fault::NotABoard(excerpt(&lines[0].text)).at(first));
    }
    let entry = error
        .map_or_else(|| records::board(&found, &[IN_ORDER], Direction::Right, (first, "")), Err);
    let fuel = header.has_fuel.then_some(Note::Fuel);
    Some(Claim::block(taken, Claim::SURE, entry.map(|it| it.noting(fuel))))
}

fn is_empty(line: &Line) -> bool {
    fields(&line.text).iter().all(String::is_empty)
}

impl Header {
    fn of(text: &str) -> Option<Self> {
        let headings = fields(&text.to_ascii_lowercase());
        let found = [COLUMN, ROW, LENGTH, AXIS].map(|names| heading_for(names, &headings));
        let (missing, is_joined) =
            (found.iter().position(Option::is_none), holds_a_vehicle(&headings));
        let is_header = found.iter().flatten().count() >= 3
            && found[0] != found[1]
            && found[2] != found[3]
            && (missing.is_none()
                || is_joined
                || headings.len() <= 5 && !text.bytes().any(|b| b.is_ascii_digit()))
            && !text.trim_ascii_start().starts_with("# ")
            && !text.contains("\":");
        is_header.then(|| Self {
            name: heading_for(NAME, &headings),
            needed: found.map(|index| index.unwrap_or(usize::MAX)),
            width: headings.len(),
            has_fuel: heading_for(&["fuel"], &headings).is_some(),
            fault: is_joined
                .then_some(Fault::JoinedLines)
                .or(missing.map(|index| Fault::MissingColumn(Column::ALL[index]))),
        })
    }

    fn record(&self, fields: &[String], nth: usize, line: usize) -> Result<Record, ReadError> {
        let rest = fields.get(self.width.saturating_sub(1)..).unwrap_or_default();
        if rest.len() > 3 && holds_a_vehicle(rest) {
            return Err(Fault::JoinedLines.at(line));
        }
        let field = |index: usize| fields.get(index).map_or("", String::as_str);
        let name = self.name.map(field).filter(|name| !name.is_empty());
        let name = name.map_or(Name::Nth(nth), |name| Name::Given(excerpt(name)));
        Record::in_order(line, name, self.needed.map(|index| field(index).to_owned()))
    }
}
