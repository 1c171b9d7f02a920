//! Runs of days on which a Daily was played, and solved.

use crate::core::date::Date;

/// The Julian day number of 1 January 1970.
const DAY_OF_STAMP_0: i64 = 2_440_588;
/// A date begins this many hours earlier in the first time zone than in UTC, and lasts this long in all.
const EARLIEST_ZONE: i64 = 14;
const HOURS_OF_A_DATE: i64 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: u32,
    pub best: u32,
}

/// The first and the last hour in which a date's puzzles were solved on that date, counted from
/// when it began in the first time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hours(pub u8, pub u8);

impl Hours {
    /// `None` if it was not that date anywhere, as when a clock is wrong.
    pub fn at(stamp: u64, date: Date) -> Option<Self> {
        let midnight = 24 * (i64::from(date.number()) - DAY_OF_STAMP_0);
        let hour = (stamp / 3_600_000) as i64 - midnight + EARLIEST_ZONE;
        (0..HOURS_OF_A_DATE).contains(&hour).then_some(Self(hour as u8, hour as u8))
    }

    pub fn spanning(a: Option<Self>, b: Option<Self>) -> Option<Self> {
        a.into_iter().chain(b).reduce(|a, b| Self(a.0.min(b.0), a.1.max(b.1)))
    }
}

type Day = (Date, Option<Hours>);

/// The days that count, the earliest first.
#[derive(Clone, Debug, Default)]
pub struct StreakDays(Vec<Day>);

/// A date that passed in under 24 hours was not missed: the player crossed the date line.
fn follows(earlier: Day, later: Day) -> bool {
    match (later.0.number() - earlier.0.number(), earlier.1, later.1) {
        (2, Some(Hours(_, last)), Some(Hours(first, _))) => {
            48 + i32::from(first) - i32::from(last) < 24
        }
        (gap, ..) => gap.abs() <= 1,
    }
}

impl StreakDays {
    pub fn add(&mut self, date: Date, hours: Option<Hours>) {
        match self.0.binary_search_by_key(&date, |day| day.0) {
            Ok(index) => self.0[index].1 = Hours::spanning(self.0[index].1, hours),
            Err(index) => self.0.insert(index, (date, hours)),
        }
    }

    pub fn contains(&self, date: Date) -> bool {
        self.0.binary_search_by_key(&date, |day| day.0).is_ok()
    }

    /// A streak is current while today could still carry it on. One that ends tomorrow is too,
    /// since the player may have flown to where the date is earlier.
    pub fn streaks(&self, today: Date, stamp: u64) -> Streaks {
        let (mut streaks, mut run, mut last) = (Streaks::default(), 0, None);
        let now = (today, Hours::at(stamp, today));
        for &day in &self.0 {
            run =
                if last.replace(day).is_some_and(|last| follows(last, day)) { run + 1 } else { 1 };
            streaks.best = streaks.best.max(run);
            if follows(day, now) {
                streaks.current = streaks.current.max(run);
            }
        }
        streaks
    }
}
