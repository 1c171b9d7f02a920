//! A numbered run of levels. Describing one and adding it to `SERIES` gives it routes, a tab in
//! Levels and rows in Statistics.

use std::ops::{Range, RangeInclusive};

use crate::app::contract::{Context, Game, Need};
use crate::app::nav::{Parameter, Route};
use crate::app::text::{Text, msg};
use crate::app::view::Caption;
use crate::core::bus::Pick;
use crate::core::levels::{LevelFile, Numbering, campaign, is_boss};
use crate::core::{PuzzleId, Record, Summary};

pub struct Series {
    /// Its name in a route, and in a save.
    pub parameter: &'static str,
    pub name: &'static Text,
    pub numbering: Numbering,
    /// The answer to a number past this last one.
    pub range: fn(u32) -> Text,
    pub puzzles: Puzzles,
    /// The names of equal stretches of it. One that never ends has none.
    pub ranks: &'static [Text],
    pub has_bosses: bool,
    /// How many of its levels may be a player's very first.
    pub early_levels: u32,
    /// Whether its levels are to be won in order. A player who finds that hard is offered other ways.
    pub is_locked: bool,
    pub is_for_children: bool,
    pub caption: fn(u32) -> Option<Caption>,
    /// A title for winning its last level.
    pub accolade: Option<&'static Text>,
}

pub enum Puzzles {
    /// They are saved by their boards.
    Published(&'static LevelFile),
    /// They are saved by their numbers, and each is one of a range of candidates.
    Generated(fn(Pick, &Context) -> Result<Game, Need>, fn(u32) -> Range<u8>),
}

pub struct Rank {
    pub name: Text,
    pub levels: RangeInclusive<u32>,
}

impl Series {
    pub const PLAIN: Self = Self {
        parameter: "",
        name: &msg::LEVELS,
        numbering: campaign::NUMBERING,
        range: |last| msg::JumpRange { total: last }.into(),
        puzzles: Puzzles::Published(&campaign::LEVELS),
        ranks: &[],
        has_bosses: true,
        early_levels: 0,
        is_locked: false,
        is_for_children: false,
        caption: |level| is_boss(level).then(|| Caption::new(msg::BOSS, msg::BOSS_CAPTION)),
        accolade: None,
    };

    pub fn level(&'static self, number: u32) -> Level {
        Level { series: self, number }
    }

    pub fn read(&'static self, text: &str) -> Result<Level, Text> {
        Ok(self.level(self.numbering.parse(text).map_err(|_| (self.range)(self.numbering.last))?))
    }

    /// The level and the candidate that are saved under a name.
    pub fn find(&'static self, id: &PuzzleId) -> Option<(Level, u8)> {
        if let Puzzles::Published(file) = self.puzzles {
            return Some((self.level(file.number_of(id)?), 0));
        }
        let name: String = id.within(self.parameter)?;
        let (number, candidate) = name.split_once('.').unwrap_or((&name, "0"));
        Some((self.level(number.parse().ok()?), candidate.parse().ok()?))
    }

    /// Every solved level, in no particular order.
    pub fn solved(&'static self, record: &Record) -> Vec<(u32, Summary)> {
        if let Puzzles::Published(_) = self.puzzles {
            let levels = (1..=self.numbering.last).map(|it| (it, self.level(it).summary(record)));
            return levels.filter(|(_, summary)| summary.stars > 0).collect();
        }
        let mut solved: Vec<_> =
            record.solved().filter_map(|(id, it)| Some((self.find(id)?.0.number, it))).collect();
        // A level's candidates sort side by side.
        solved.dedup_by_key(|(number, _)| *number);
        solved
    }

    /// The one to carry on with: the one after the highest solved or, at the end, the first gap.
    pub fn next_up(&'static self, record: &Record) -> Level {
        let (highest, last) =
            (self.solved(record).iter().map(|it| it.0).max().unwrap_or(0), self.numbering.last);
        let first_gap = || (1..last).find(|&number| self.level(number).summary(record).stars == 0);
        self.level(if highest < last { highest + 1 } else { first_gap().unwrap_or(last) })
    }

    pub fn stars(&'static self, levels: RangeInclusive<u32>, record: &Record) -> u32 {
        levels.map(|number| u32::from(self.level(number).summary(record).stars)).sum()
    }

    pub fn ranks(&self) -> Vec<Rank> {
        let size = self.numbering.last / self.ranks.len().max(1) as u32;
        let rank = |(name, index): (&Text, u32)| Rank {
            name: name.clone(),
            levels: index * size + 1..=(index + 1) * size,
        };
        self.ranks.iter().zip(0..).map(rank).collect()
    }
}

#[derive(Clone, Copy)]
pub struct Level {
    pub series: &'static Series,
    pub number: u32,
}

impl Level {
    pub const PICK: &str = "pick";

    pub(super) fn of_parameter(
        series: &'static Series,
        parameter: &Parameter,
    ) -> Result<Self, Text> {
        series
            .read(parameter.value)
            .map_err(|cause| msg::LinkNoLevel { text: parameter.quoted(), cause }.into())
    }

    pub fn is_in(self, series: &Series) -> bool {
        self.series.parameter == series.parameter
    }

    pub fn is_boss(self) -> bool {
        self.series.has_bosses && is_boss(self.number)
    }

    pub fn candidates(self) -> Range<u8> {
        if let Puzzles::Generated(_, candidates) = self.series.puzzles {
            candidates(self.number)
        } else {
            0..1
        }
    }

    /// Where it has several candidates, this leaves the choice to the game.
    pub fn route(self) -> Route {
        let bare = self.route_to(0);
        if self.candidates().len() > 1 { bare.with(Self::PICK, Route::FITTEST) } else { bare }
    }

    pub fn route_to(self, candidate: u8) -> Route {
        let bare = Route::new(self.series.parameter, self.number);
        if candidate == 0 { bare } else { bare.with(Self::PICK, candidate) }
    }

    /// The first candidate has the level's own name.
    pub fn id(self, candidate: u8) -> PuzzleId {
        match (&self.series.puzzles, candidate) {
            (Puzzles::Published(file), _) if let Some(id) = file.id(self.number) => id,
            (_, 0) => PuzzleId::named(self.series.parameter, self.number),
            _ => {
                PuzzleId::named(self.series.parameter, format_args!("{}.{candidate}", self.number))
            }
        }
    }

    pub fn summary(self, record: &Record) -> Summary {
        self.candidates()
            .map(|it| record.summary(&self.id(it)))
            .fold(Summary::default(), Summary::merged)
    }

    /// Why it is not open yet. One that has been begun always is.
    pub fn lock(self, cx: &Context) -> Option<Text> {
        let is_solved = |number| self.series.level(number).summary(cx.record()).stars > 0;
        let is_open = !self.series.is_locked
            || campaign::is_open(self.number, is_solved)
            || cx.store.has_attempt(&self.id(0));
        (!is_open).then(|| msg::CampaignLocked { level: self.number }.into())
    }
}
