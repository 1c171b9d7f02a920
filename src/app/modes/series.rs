//! A numbered run of levels. Implementing this and joining `SERIES` gives one its routes, its tab
//! in Levels and its rows in Statistics.

use std::ops::RangeInclusive;

use crate::app::contract::{Context, Need, Start};
use crate::app::nav::{Parameter, Route};
use crate::app::text::{Text, msg};
use crate::app::view::Caption;
use crate::core::levels::{Numbering, is_boss};
use crate::core::puzzle_id::PuzzleId;
use crate::core::record::{Record, Summary};

/// A named stretch of a series.
pub struct Rank {
    pub name: Text,
    pub levels: RangeInclusive<u32>,
}

pub trait Series {
    /// Its name in a route.
    fn parameter(&self) -> &'static str;

    fn name(&self) -> Text;

    fn numbering(&self) -> Numbering;

    /// The answer to a number that it does not have.
    fn range(&self) -> Text;

    fn start(&self, level: u32, cx: &Context) -> Result<Start, Need>;

    fn id(&self, level: u32) -> PuzzleId;

    fn route(&self, level: u32) -> Route {
        Route::new(self.parameter(), level)
    }

    fn result(&self, level: u32, record: &Record) -> Option<Summary> {
        record.result(&self.id(level))
    }

    fn is_boss(&self, level: u32) -> bool {
        is_boss(level)
    }

    /// Every solved level, in no particular order. A series too long to walk must do better.
    fn solved(&self, record: &Record) -> Vec<(u32, Summary)> {
        let record = |level| Some((level, record.result(&self.id(level))?));
        (1..=self.numbering().last).filter_map(record).collect()
    }

    fn stars(&self, levels: RangeInclusive<u32>, record: &Record) -> u32 {
        levels.filter_map(|level| self.result(level, record)).map(|it| u32::from(it.stars)).sum()
    }

    /// None, for a series that never ends.
    fn ranks(&self) -> Vec<Rank> {
        Vec::new()
    }

    /// How many of its levels may be a player's very first.
    fn early_levels(&self) -> u32 {
        0
    }

    /// How its levels open, if they are not all open.
    fn rule(&self) -> Option<Text> {
        None
    }

    /// Why a level is not open yet.
    fn lock(&self, _level: u32, _results: &Record) -> Option<Text> {
        None
    }

    fn caption(&self, _level: u32) -> Option<Caption> {
        None
    }

    /// Whether Training and Junior might suit a player better who has just needed help on this level.
    fn is_proving_hard(&self, _level: u32, _record: &Record) -> bool {
        false
    }

    /// A title for winning its last level.
    fn accolade(&self) -> Option<Text> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct Level {
    pub series: &'static dyn Series,
    pub number: u32,
}

impl Level {
    pub fn read(series: &'static dyn Series, text: &str) -> Result<Self, Text> {
        let number = series.numbering().parse(text).map_err(|_| series.range())?;
        Ok(Self { series, number })
    }

    pub(super) fn of_parameter(
        series: &'static dyn Series,
        parameter: &Parameter,
    ) -> Result<Self, Text> {
        Self::read(series, parameter.value)
            .map_err(|cause| msg::LinkNoLevel { text: parameter.quoted(), cause }.into())
    }

    /// The one to carry on with: the one after the highest solved or, at the end, the first gap.
    pub fn next_up(series: &'static dyn Series, record: &Record) -> Self {
        let highest = series.solved(record).iter().map(|&(level, _)| level).max().unwrap_or(0);
        let last = series.numbering().last;
        let first_gap = || (1..last).find(|&level| series.result(level, record).is_none());
        Self {
            series,
            number: if highest < last { highest + 1 } else { first_gap().unwrap_or(last) },
        }
    }

    pub fn is_in(self, series: &dyn Series) -> bool {
        self.series.parameter() == series.parameter()
    }

    pub fn route(self) -> Route {
        self.series.route(self.number)
    }

    pub fn is_boss(self) -> bool {
        self.series.is_boss(self.number)
    }

    /// Why it is not open yet. One that has been begun always is.
    pub fn lock(self, cx: &Context) -> Option<Text> {
        self.series
            .lock(self.number, cx.record())
            .filter(|_| !cx.store.has_attempt(&self.series.id(self.number)))
    }

    pub fn result(self, record: &Record) -> Option<Summary> {
        self.series.result(self.number, record)
    }
}
