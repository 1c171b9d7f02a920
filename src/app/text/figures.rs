//! Numbers, times, dates and places on a grid, as texts.

use super::locale::DateStyle;
use super::message::{Text, Whole};
use super::msg;
use crate::core::geometry::Square;
use crate::core::{Axis, Date, Summary, Vehicle};

/// "541,934".
pub fn number(count: impl Whole) -> Text {
    msg::Amount { count }.into()
}

/// The figure, or a dash while there is none.
pub fn or_unknown(figure: Option<impl Whole>) -> Text {
    figure.map_or(msg::UNKNOWN, number)
}

/// "0:42", "1:02:03".
pub fn clock(ms: u32) -> Text {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    match hours {
        0 => Text::verbatim(format_args!("{minutes}:{seconds:02}")),
        _ => Text::verbatim(format_args!("{hours}:{minutes:02}:{seconds:02}")),
    }
}

/// "25 December 2026".
pub fn date(date: Date) -> Text {
    Text::date(date, DateStyle::Long)
}

/// "row 2, column 5".
pub fn square<const R: u8, const C: u8, const S: u8>(square: Square<R, C, S>) -> Text {
    msg::Square { row: square.row() + 1, column: square.column() + 1 }.into()
}

/// "column 3, rows 1 to 3", for a run of squares given its top-left one.
pub fn span<const R: u8, const C: u8, const S: u8>(
    start: Square<R, C, S>,
    axis: Axis,
    length: u8,
) -> Text {
    let (row, column) = (start.row() + 1, start.column() + 1);
    match axis {
        Axis::Horizontal => {
            msg::SpanAcross { row, first: column, last: column + length - 1 }.into()
        }
        Axis::Vertical => msg::SpanDown { column, first: row, last: row + length - 1 }.into(),
    }
}

pub fn whereabouts(vehicle: Vehicle) -> Text {
    if vehicle.is_astride() {
        let last = vehicle.first().round(vehicle.axis(), vehicle.length() as i8 - 1);
        return msg::SpanAstride { place: square(vehicle.first()), other: square(last) }.into();
    }
    span(vehicle.first(), vehicle.axis(), vehicle.length())
}

/// "3 stars", saying so if any were won with help.
pub fn stars(Summary { stars, solid_stars, .. }: Summary) -> Text {
    if solid_stars == stars {
        msg::StarsWon { stars }.into()
    } else {
        msg::StarsWithHelp { stars, count: solid_stars }.into()
    }
}
