//! A calendar date with no time and no zone. Days are counted, never measured, so daylight saving
//! and travel cannot skip or repeat one.

use std::fmt;
use std::str::FromStr;

const YEARS: std::ops::RangeInclusive<i32> = 2000..=2999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(time::Date);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a date is a real day from 2000-01-01 to 2999-12-31, written in that form")]
pub struct BadDate;

impl Date {
    /// The earliest date. It also stands in for today on a device whose clock is absurd.
    pub const FIRST: Self = match time::Date::from_ordinal_date(*YEARS.start(), 1) {
        Ok(date) => Self(date),
        Err(_) => panic!("every year has a first day"),
    };

    /// `month` counts from 1.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        Self::checked(time::Date::from_calendar_date(year, month.try_into().ok()?, day).ok()?)
    }

    fn checked(date: time::Date) -> Option<Self> {
        YEARS.contains(&date.year()).then_some(Self(date))
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// 1 for January.
    pub fn month(self) -> u8 {
        self.0.month().into()
    }

    pub fn day(self) -> u8 {
        self.0.day()
    }

    /// 0 for Monday, up to 6 for Sunday.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    /// The Julian day number.
    pub fn number(self) -> i32 {
        self.0.to_julian_day()
    }

    pub fn plus_days(self, days: i32) -> Option<Self> {
        Self::checked(time::Date::from_julian_day(self.number().checked_add(days)?).ok()?)
    }

    /// The first day of the month that lies `months` from this one.
    pub fn month_start(self, months: i32) -> Option<Self> {
        let month = self.year() * 12 + i32::from(self.month()) - 1 + months;
        Self::new(month / 12, (month % 12) as u8 + 1, 1)
    }
}

impl FromStr for Date {
    type Err = BadDate;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let field = |range| text.get(range).and_then(|digits: &str| digits.parse::<u32>().ok());
        let date = || Self::new(field(0..4)? as i32, field(5..7)? as u8, field(8..10)? as u8);
        date().filter(|date| date.to_string() == text).ok_or(BadDate)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}
