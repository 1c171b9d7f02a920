//! A stand-in for the browser's `Intl`, which knows British English and little else.

use std::cell::Cell;

use gridlock::app::text::{Conventions, DateStyle, ListStyle};
use gridlock::core::date::Date;

thread_local! {
/// How many plurals have been chosen, which shows whether a page was made.
pub static PLURALS_CHOSEN: Cell<usize> = const { Cell::new(0) };
}

pub struct English;

impl Conventions for English {
    fn plural(&self, _: &str, count: u64) -> String {
        PLURALS_CHOSEN.set(PLURALS_CHOSEN.get() + 1);
        if count == 1 { "one" } else { "other" }.into()
    }

    fn number(&self, _: &str, count: u64) -> String {
        let mut digits = count.to_string();
        (1..=(digits.len() - 1) / 3).fold(digits.len(), |end, _| {
            digits.insert(end - 3, ',');
            end - 3
        });
        digits
    }

    fn date(&self, _: &str, date: Date, style: DateStyle) -> String {
        let (day, year, month) =
            (date.day(), date.year(), time::Month::try_from(date.month()).unwrap());
        let weekday = time::Weekday::Monday.nth_next(date.weekday() as u8).to_string();
        match style {
            DateStyle::Full => format!("{weekday} {day} {month} {year}"),
            DateStyle::Long => format!("{day} {month} {year}"),
            DateStyle::DayAndMonth => format!("{day} {month}"),
            DateStyle::MonthAndYear => format!("{month} {year}"),
            DateStyle::Weekday => weekday[..3].into(),
        }
    }

    fn list(&self, _: &str, items: &[String], style: ListStyle) -> String {
        items.join(if style == ListStyle::And { " and " } else { ", " })
    }

    fn first_weekday(&self, locale: &str) -> usize {
        if locale == "en-US" { 6 } else { 0 }
    }
}
