//! The numbered runs of levels, and where the player stands in each.

use super::route::Route;
use crate::core::bus;
use crate::core::levels::{Numbering, campaign, on_demand};
use crate::core::progress::{PuzzleId, Record, Results};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Series {
    Campaign,
    Endless,
    Bus,
}

impl Series {
    pub const ALL: [Self; 3] = [Self::Campaign, Self::Endless, Self::Bus];

    /// Its name in the markup and, where levels are saved by number, in the save.
    pub fn key(self) -> &'static str {
        match self {
            Self::Campaign => "campaign",
            Self::Endless => "endless",
            Self::Bus => "bus",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Campaign => "Campaign",
            Self::Endless => "Endless",
            Self::Bus => "Bus Jam",
        }
    }

    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|series| series.key() == key)
    }

    /// The series and the level that a route opens.
    pub fn of(route: Route) -> Option<(Self, u32)> {
        match route {
            Route::Level(level) => Some((Self::Campaign, level)),
            Route::Endless(level) => Some((Self::Endless, level)),
            Route::Bus(level) => Some((Self::Bus, level)),
            _ => None,
        }
    }

    pub fn numbering(self) -> Numbering {
        match self {
            Self::Campaign => campaign::NUMBERING,
            Self::Endless => on_demand::ENDLESS,
            Self::Bus => bus::NUMBERING,
        }
    }

    pub fn route(self, level: u32) -> Route {
        match self {
            Self::Campaign => Route::Level(level),
            Self::Endless => Route::Endless(level),
            Self::Bus => Route::Bus(level),
        }
    }

    pub fn after(self, level: u32) -> Option<Route> {
        (level < self.numbering().last).then(|| self.route(level + 1))
    }

    pub fn record(self, level: u32, results: &Results) -> Option<Record> {
        results.get(&match self {
            Self::Campaign => campaign::id(level)?,
            Self::Endless => PuzzleId::endless(level),
            Self::Bus => PuzzleId::bus(level),
        })
    }

    /// Every solved level, in no particular order.
    pub fn solved(self, results: &Results) -> Vec<(u32, Record)> {
        match self {
            Self::Campaign => (1..=self.numbering().last)
                .filter_map(|level| Some((level, self.record(level, results)?)))
                .collect(),
            _ => results.series(self.key()).collect(),
        }
    }

    pub fn carry_on(self, results: &Results) -> Route {
        self.route(self.next_up(results))
    }

    /// The level to carry on with: the one after the highest solved or, at the end, the first gap.
    pub fn next_up(self, results: &Results) -> u32 {
        let highest = self.solved(results).iter().map(|&(level, _)| level).max().unwrap_or(0);
        let last = self.numbering().last;
        let first_gap = || (1..last).find(|&level| self.record(level, results).is_none());
        if highest < last { highest + 1 } else { first_gap().unwrap_or(last) }
    }
}
