//! A table with one vehicle a row, under a header that names its columns.

use super::claim::{Claim, Window};
use crate::core::geometry::Direction;
use crate::core::reader::fault::{Column, Fault, Name, ReadError, excerpt};
use crate::core::reader::found::Note;
use crate::core::reader::line::{Line, Shape, fields};
use crate::core::reader::records::{
    self, AXIS, COLUMN, LENGTH, NAME, ROW, VehicleRow, axis, heading_for,
};
use crate::core::reader::symbols::is_number;

const NEEDED: [Column; 4] = [Column::Across, Column::Down, Column::Length, Column::Orientation];

/// Where each field stands in a row.
struct Header {
    name: Option<usize>,
    /// In the order of `NEEDED`.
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
            Err(fault) => error = error.or(Some(fault.at(line.number))),
        }
        taken = index + 1;
    }
    // If every row is longer than the header, it is the header that has lost a column.
    let is_short =
        taken > 2 && lines[1..taken].iter().all(|line| fields(&line.text).len() > header.width);
    if let Some(ReadError { fault: Fault::Field { column, .. }, .. }) =
        error.as_ref().filter(|_| is_short && found.is_empty())
    {
        error = Some(Fault::MissingColumn(*column).at(first));
    }
    let entry = error.map_or_else(|| records::board(&found, Direction::Right, first), Err);
    Some(Claim::block(
        taken,
        Claim::SURE,
        entry.map(|it| it.noting(header.has_fuel.then_some(Note::Fuel))),
    ))
}

fn is_empty(line: &Line) -> bool {
    fields(&line.text).iter().all(String::is_empty)
}

/// Whether some fields say enough to be a vehicle.
pub fn holds_a_vehicle(fields: &[String]) -> bool {
    fields.iter().any(|field| axis(field).is_some())
        && fields.iter().filter(|it| is_number(it)).count() >= 2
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
                .or(missing.map(|index| Fault::MissingColumn(NEEDED[index]))),
        })
    }

    fn record(&self, fields: &[String], nth: usize, line: usize) -> Result<VehicleRow, Fault> {
        if fields
            .get(self.width.saturating_sub(1)..)
            .is_some_and(|rest| rest.len() > 3 && holds_a_vehicle(rest))
        {
            return Err(Fault::JoinedLines);
        }
        let field = |index: usize| fields.get(index).map_or("", String::as_str);
        let name = self.name.map(field).filter(|name| !name.is_empty());
        let name = name.map_or(Name::Nth(nth), |name| Name::Given(excerpt(name)));
        let value = |which: usize| field(self.needed[which]);
        let fault = |which: usize| Fault::Field {
            vehicle: name.clone(),
            column: NEEDED[which],
            value: excerpt(value(which)),
        };
        let number = |which| value(which).parse().map_err(|_| fault(which));
        let (column, row, length) = (number(0)?, number(1)?, number(2)?);
        Ok(VehicleRow {
            line,
            column,
            row,
            length,
            axis: axis(value(3)).ok_or_else(|| fault(3))?,
            name,
            is_target: false,
        })
    }
}
