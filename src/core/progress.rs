//! What a player has achieved. Merging two records keeps the best of each part, in any order and
//! any number of times, which is what makes two tabs and imports safe.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::board::Board;
use super::daily::{Daily, Tier};
use super::date::Date;

/// Three at par, two up to par + ⌈0.3 × par⌉, and one for any solution.
pub fn stars(moves: u32, par: u32) -> u8 {
    1 + u8::from(moves <= two_star_limit(par)) + u8::from(moves <= par)
}

pub fn two_star_limit(par: u32) -> u32 {
    par + (3 * par).div_ceil(10)
}

/// The name under which a puzzle is saved.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleId(String);

impl PuzzleId {
    /// By its position and not its level number, so that results outlive any reordering.
    pub fn board(board: &Board) -> Self {
        Self(board.lettered().to_string())
    }

    /// The same, for a board that is written out already and lettered in reading order.
    pub(super) fn of_lettered(line: &str) -> Self {
        Self(line.to_owned())
    }

    pub fn daily(Daily { date, tier }: Daily) -> Self {
        Self(format!("{}/{date}", tier.name()))
    }

    pub fn endless(level: u32) -> Self {
        Self(format!("endless/{level}"))
    }

    pub fn bus(level: u32) -> Self {
        Self(format!("bus/{level}"))
    }

    /// A level's first candidate has the level's own name.
    pub fn bus_pick(level: u32, pick: u8) -> Self {
        if pick == 0 { Self::bus(level) } else { Self(format!("bus/{level}.{pick}")) }
    }

    /// Its level and its pick.
    pub fn as_bus(&self) -> Option<(u32, u8)> {
        level_and_pick(self.0.strip_prefix("bus/")?)
    }

    /// Its number or date, if it is of this series.
    pub fn within<T: FromStr>(&self, series: &str) -> Option<T> {
        self.0.strip_prefix(series)?.strip_prefix('/')?.parse().ok()
    }

    pub fn as_daily(&self) -> Option<Daily> {
        Tier::ALL.into_iter().find_map(|tier| Some(tier.on(self.within(tier.name())?)))
    }

    pub fn is_a_board(&self) -> bool {
        !self.0.contains('/')
    }

    pub fn as_board(&self) -> Option<Board> {
        self.0.parse().ok()
    }
}

fn level_and_pick(text: &str) -> Option<(u32, u8)> {
    let (level, pick) = text.split_once('.').unwrap_or((text, "0"));
    level.parse().ok().filter(|&level| level > 0).zip(pick.parse().ok())
}

impl FromStr for PuzzleId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let level = |number: &str| number.parse().ok().filter(|&level| level > 0);
        match text.split_once('/') {
            None => text.parse().ok().as_ref().map(Self::board),
            Some(("endless", number)) => level(number).map(Self::endless),
            Some(("bus", number)) => {
                level_and_pick(number).map(|(level, pick)| Self::bus_pick(level, pick))
            }
            Some((tier, date)) => tier
                .parse()
                .ok()
                .zip(date.parse().ok())
                .map(|(tier, date)| Self::daily(Daily { date, tier })),
        }
        .ok_or(())
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The fewest moves and the least time of unhelped solves, perhaps from different ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    pub moves: u32,
    pub ms: u32,
}

/// The best of every solve of one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub stars: u8,
    /// The fewest moves, with help or without.
    pub moves: u32,
    /// The personal best, and with it the unaided badge.
    pub unaided: Option<Best>,
    /// A Daily that was begun on its own date.
    pub on_the_day: bool,
}

impl Record {
    /// How many of its stars were earned without help. No par is stored, and where it is not
    /// given this takes the lowest that the record allows.
    pub fn unaided_stars(self, par: Option<u32>) -> u8 {
        let Some(Best { moves, .. }) = self.unaided else { return 0 };
        if moves == self.moves || self.stars == 1 {
            return self.stars;
        }
        let lowest = || {
            (self.moves / 2..=self.moves)
                .take(255)
                .find(|&par| stars(self.moves, par) >= self.stars)
        };
        par.or_else(lowest).map_or(1, |par| stars(moves, par).min(self.stars))
    }

    pub fn merged(self, other: Self) -> Self {
        let unaided = match (self.unaided, other.unaided) {
            (Some(a), Some(b)) => Some(Best { moves: a.moves.min(b.moves), ms: a.ms.min(b.ms) }),
            (a, b) => a.or(b),
        };
        Self {
            stars: self.stars.max(other.stars),
            moves: self.moves.min(other.moves),
            unaided,
            on_the_day: self.on_the_day || other.on_the_day,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: u32,
    pub best: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results(BTreeMap<PuzzleId, Record>);

impl Results {
    pub fn get(&self, id: &PuzzleId) -> Option<Record> {
        self.0.get(id).copied()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&PuzzleId, &Record)> {
        self.0.iter()
    }

    /// Adds a solve, and tells whether anything improved.
    pub fn add(&mut self, id: PuzzleId, record: Record) -> bool {
        let merged = self.get(&id).map_or(record, |known| known.merged(record));
        self.0.insert(id, merged) != Some(merged)
    }

    /// Adds all of `other`, and tells how many results improved.
    pub fn merge(&mut self, other: &Self) -> usize {
        other.iter().filter(|&(id, record)| self.add(id.clone(), *record)).count()
    }

    /// The results of one series, each with its number or date.
    pub fn series<T: FromStr>(&self, series: &str) -> impl Iterator<Item = (T, Record)> {
        self.iter().filter_map(move |(id, record)| Some((id.within(series)?, *record)))
    }

    pub fn dailies(&self) -> impl Iterator<Item = (Daily, Record)> {
        self.iter().filter_map(|(id, record)| Some((id.as_daily()?, *record)))
    }

    /// Any of a day's three will do. One solved early, from a link, is still to do for the streak.
    pub fn is_in_streak(&self, date: Date) -> bool {
        let records = Tier::ALL.map(|tier| self.get(&PuzzleId::daily(tier.on(date))));
        records.iter().flatten().any(|record| record.on_the_day)
    }

    /// A streak is still current on the day after its last, while that day's puzzle can be begun.
    /// A day after `today` counts too: the player has flown west.
    pub fn streaks(&self, today: Date) -> Streaks {
        let mut days = Vec::new();
        for (Daily { date, .. }, _) in self.dailies().filter(|(_, record)| record.on_the_day) {
            if let Err(index) = days.binary_search(&date.number()) {
                days.insert(index, date.number());
            }
        }
        let (mut streaks, mut run, mut last) = (Streaks::default(), 0, 0);
        for day in days {
            run = if day == last + 1 { run + 1 } else { 1 };
            last = day;
            streaks.best = streaks.best.max(run);
            if (day - today.number()).abs() <= 1 {
                streaks.current = streaks.current.max(run);
            }
        }
        streaks
    }
}
