//! A numbered run of levels. Describing one and adding it to `SERIES` gives it routes, a tab in
//! Levels and rows in Statistics.

use std::ops::{Range, RangeInclusive};

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::contract::{Context, Game, Need};
use crate::app::draw::World;
use crate::app::nav::{Parameter, Route};
use crate::app::text::{Text, msg};
use crate::app::view::{Button, Caption};
use crate::core::bus::Pick;
use crate::core::levels::{LevelFile, Numbering, block_of, campaign, is_boss};
use crate::core::{PuzzleId, Record, Summary};

pub struct Series {
    /// Its name in a route, and in a save.
    pub parameter: &'static str,
    pub name: &'static Text,
    /// Its symbol in Levels, and its picture in the menu.
    pub icon: &'static str,
    pub numbering: Numbering,
    /// The answer to a number past this last one.
    pub range: fn(u32) -> Text,
    pub puzzles: Puzzles,
    /// The names of equal stretches of it. One that never ends has none.
    pub ranks: &'static [Text],
    /// What to say of a rank that has been finished, and of the one that follows it.
    pub rank_done: fn(Text) -> Text,
    pub next_rank: fn(Text) -> Text,
    /// What the ten levels around one are called, and where they are set.
    pub chapter: fn(u32) -> Text,
    pub world: fn(u32) -> &'static World,
    /// Another series, whose ranks branch from the chapters where they are set.
    pub branches: Option<&'static Series>,
    pub has_bosses: bool,
    /// Whether a level may be a player's very first of its kind.
    pub is_early: fn(u32) -> bool,
    /// Whether its levels are to be won in order. A player who finds that hard is offered other ways.
    pub is_locked: bool,
    /// Whether its ranks may be taken in any order, so that the highest level solved says little.
    pub has_many_starts: bool,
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

#[derive(Template)]
#[template(path = "modes/branch.html")]
pub struct Branch {
    button: Button,
    name: Text,
    standing: Text,
}

impl HtmlSafe for Branch {}

impl Series {
    pub const PLAIN: Self = Self {
        parameter: "",
        name: &msg::LEVELS,
        icon: "route",
        numbering: campaign::NUMBERING,
        range: |last| msg::JumpRange { total: last }.into(),
        puzzles: Puzzles::Published(&campaign::LEVELS),
        ranks: &[],
        has_bosses: true,
        rank_done: |name| msg::WinRank { name }.into(),
        next_rank: |name| msg::NextRank { name }.into(),
        chapter: |level| msg::Chapter { number: block_of(level) + 1 }.into(),
        world: World::of_level,
        branches: None,
        is_early: |_| false,
        has_many_starts: false,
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
        let name = id.name_in(self.parameter)?;
        let (number, candidate) = name.split_once('.').unwrap_or((name, "0"));
        Some((self.level(number.parse().ok()?), candidate.parse().ok()?))
    }

    /// Every solved level, in no particular order.
    pub fn solved(&'static self, record: &Record) -> Vec<(u32, Summary)> {
        if let Puzzles::Published(_) = self.puzzles {
            let levels = (1..=self.numbering.last).map(|it| (it, self.level(it).summary(record)));
            return levels.filter(|(_, summary)| summary.stars > 0).collect();
        }
        let mut solved: Vec<_> = record
            .solved_of(self.parameter)
            .filter_map(|(id, summary)| Some((self.find(id)?.0.number, summary)))
            .collect();
        // A level's candidates sort side by side.
        solved.dedup_by_key(|(number, _)| *number);
        solved
    }

    /// The one to carry on with: the one after the highest solved or, at the end, the first gap.
    /// With many starts, it is the next gap from the one last played.
    pub fn next_up(&'static self, record: &Record) -> Level {
        let latest = || record.entries().iter().rev().find_map(|entry| self.find(&entry.puzzle));
        if let Some((latest, _)) = self.has_many_starts.then(latest).flatten()
            && let Some(next) = self.first_unsolved(latest.number..=self.numbering.last, record)
        {
            return next;
        }
        let (highest, last) =
            (self.solved(record).iter().map(|it| it.0).max().unwrap_or(0), self.numbering.last);
        if highest < last {
            return self.level(highest + 1);
        }
        self.first_unsolved(1..=last, record).unwrap_or(self.level(last))
    }

    fn first_unsolved(
        &'static self,
        levels: RangeInclusive<u32>,
        record: &Record,
    ) -> Option<Level> {
        levels.map(|number| self.level(number)).find(|level| level.summary(record).stars == 0)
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

    pub fn world(self) -> &'static World {
        (self.series.world)(self.number)
    }

    /// The way into another series that leaves from this one's chapter.
    pub fn branch(self, record: &Record) -> Option<Branch> {
        let other = self.series.branches?;
        let starts_here = |rank: &Rank| other.level(*rank.levels.start()).world() == self.world();
        let Rank { name, levels } = other.ranks().into_iter().find(starts_here)?;
        let next =
            other.first_unsolved(levels.clone(), record).unwrap_or(other.level(*levels.start()));
        let count = levels.clone().filter(|&it| other.level(it).summary(record).stars > 0).count();
        let standing = msg::CountOfTotal { count, total: levels.count() }.into();
        Some(Branch { button: next.route().button(), name, standing })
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
            || self.series.ranks().iter().any(|rank| *rank.levels.start() == self.number)
            || campaign::is_opened_by_a_win(self.number, is_solved)
            || cx.store.has_attempt(&self.id(0));
        (!is_open).then(|| msg::CampaignLocked { level: self.number }.into())
    }
}
