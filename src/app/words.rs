//! Numbers and dates as the page words them.

use crate::core::date::Date;

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: &str =
    "January February March April May June July August September October November December";

/// Stands where a number is not known.
pub const NONE: &str = "–";

/// "1 move", "1,200 moves".
pub fn count(number: impl TryInto<u32>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u32::MAX);
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// "541,934".
pub fn grouped(number: u32) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

pub fn or_none(number: Option<u32>) -> String {
    number.map_or_else(|| NONE.into(), |number| number.to_string())
}

/// "0:42", "1:02:03".
pub fn clock(ms: u32) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn month(date: Date) -> &'static str {
    MONTHS.split(' ').nth(usize::from(date.month()) - 1).unwrap_or_default()
}

/// "25 December 2026".
pub fn date(date: Date) -> String {
    format!("{} {} {}", date.day(), month(date), date.year())
}

/// A clause as a sentence of its own.
pub fn sentence(clause: &dyn std::fmt::Display) -> String {
    let mut text = format!("{clause}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
