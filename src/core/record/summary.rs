//! The best of every attempt at one puzzle.

use std::cmp::Reverse;

use super::entry::{Entry, Help};
use super::streak::Hours;
use crate::core::coach::Strip;
use crate::core::daily::Daily;

/// The result that is shared for a Daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FirstSolve {
    pub stamp: u64,
    pub stars: u8,
    pub moves: u32,
    pub ms: u32,
    pub help: Help,
    pub wasted: u32,
    pub resets: u32,
    /// It comes a moment after the rest, when the solve has been judged.
    pub strip: Option<Strip>,
}

/// Its parts may come from different attempts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// 0 until it is solved.
    pub stars: u8,
    /// Those won without help.
    pub solid_stars: u8,
    /// The fewest, with help or without.
    pub moves: Option<u32>,
    /// The fewest moves and the least time without help.
    pub best_moves: Option<u32>,
    pub best_ms: Option<u32>,
    /// The most that was had, for as long as it is unsolved.
    pub help: Help,
    /// Whether Training dealt it.
    pub is_dealt: bool,
    pub is_on_the_day: bool,
    pub hours: Option<Hours>,
    pub first: Option<FirstSolve>,
}

impl Summary {
    pub fn of(entry: &Entry) -> Self {
        let Entry { stamp, stars, moves, ms, help, wasted, resets, strip, is_on_the_day, .. } =
            *entry;
        let known = Self { is_dealt: entry.deal.is_some(), is_on_the_day, ..Self::default() };
        if stars == 0 {
            return Self { help, ..known };
        }
        let (is_unaided, daily) = (help.is_unaided(), Daily::of_id(&entry.puzzle));
        let first =
            FirstSolve { stamp, stars, moves, ms: ms.unwrap_or(0), help, wasted, resets, strip };
        Self {
            stars,
            solid_stars: if is_unaided { stars } else { 0 },
            moves: Some(moves),
            best_moves: is_unaided.then_some(moves),
            best_ms: ms.filter(|_| is_unaided),
            hours: daily.filter(|it| it.date == entry.day).and_then(|it| Hours::at(stamp, it.date)),
            first: (daily.is_some() && !entry.is_replay).then_some(first),
            ..known
        }
    }

    pub fn merged(self, other: Self) -> Self {
        let least = |a: Option<u32>, b: Option<u32>| a.into_iter().chain(b).min();
        let stars = self.stars.max(other.stars);
        let firsts = self.first.into_iter().chain(other.first);
        Self {
            stars,
            solid_stars: self.solid_stars.max(other.solid_stars),
            moves: least(self.moves, other.moves),
            best_moves: least(self.best_moves, other.best_moves),
            best_ms: least(self.best_ms, other.best_ms),
            help: if stars == 0 { self.help.max(other.help) } else { Help::None },
            is_dealt: self.is_dealt || other.is_dealt,
            is_on_the_day: self.is_on_the_day || other.is_on_the_day,
            hours: Hours::spanning(self.hours, other.hours),
            first: firsts.min_by_key(|&first| (first.stamp, Reverse(first))),
        }
    }

    pub fn is_unaided(self) -> bool {
        self.solid_stars > 0
    }
}
