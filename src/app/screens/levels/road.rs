//! A stretch of a series as a road: ten levels to a place, and the player's car where they stand.

use std::ops::RangeInclusive;

use crate::app::contract::Context;
use crate::app::draw::{Hero, World};
use crate::app::modes::{Branch, Level};
use crate::app::text::{Text, msg};
use crate::app::view::{Postcard, Tile};
use crate::core::levels::BLOCK;

pub struct Chapter {
    /// The rank that begins here.
    pub rank: Option<Text>,
    pub postcard: Postcard,
    pub world: &'static World,
    pub tiles: Vec<Tile>,
    pub branch: Option<Branch>,
}

impl Chapter {
    pub fn solved(&self) -> usize {
        self.tiles.iter().filter(|tile| tile.summary.stars > 0).count()
    }

    pub fn is_reached(&self) -> bool {
        self.tiles.iter().any(|tile| !tile.is_locked)
    }

    pub fn is_current(&self) -> bool {
        self.tiles.iter().any(|tile| tile.is_current)
    }
}

pub fn chapters(levels: RangeInclusive<u32>, current: Level, cx: &Context) -> Vec<Chapter> {
    let (series, last, hero) = (current.series, *levels.end(), cx.hero());
    let ranks = series.ranks();
    let chapter = |first: u32| {
        let (world, levels) = (series.level(first).world(), first..=last.min(first + BLOCK - 1));
        let count = series.stars(levels.clone(), cx.record());
        let tiles: Vec<_> =
            levels.map(|number| tile(Level { series, number }, current.number, hero, cx)).collect();
        let mut postcard = Postcard::new(world, (series.chapter)(first), cx.theme());
        postcard.stars = Some(msg::CountOfTotal { count, total: 3 * tiles.len() }.into());
        let rank = ranks.iter().find(|rank| ranks.len() > 1 && *rank.levels.start() == first);
        let rank =
            rank.map(|rank| rank.name.clone()).filter(|name| *name != (series.chapter)(first));
        Chapter { rank, postcard, world, tiles, branch: series.level(first).branch(cx.record()) }
    };
    levels.step_by(BLOCK as usize).map(chapter).collect()
}

fn tile(level: Level, current: u32, hero: Hero, cx: &Context) -> Tile {
    let number = level.number;
    Tile {
        number,
        name: msg::LevelLabel { level: number, is_boss: level.is_boss() }.into(),
        route: level.route(),
        summary: level.summary(cx.record()),
        is_locked: number != current && level.lock(cx).is_some(),
        is_current: number == current,
        is_boss: level.is_boss(),
        car: (number == current).then_some(hero),
        ..Tile::default()
    }
}
