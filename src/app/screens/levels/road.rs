//! A stretch of a series as a road: ten levels to a place, and the player's car where they stand.

use std::ops::RangeInclusive;

use super::action::LevelsAction;
use crate::app::contract::Context;
use crate::app::draw::World;
use crate::app::modes::{Branch, Level};
use crate::app::text::{Text, msg};
use crate::app::view::{Buttons, Postcard, Tile};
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
    pub fn is_reached(&self) -> bool {
        self.tiles.iter().any(|tile| !tile.is_locked)
    }

    pub fn is_current(&self) -> bool {
        self.tiles.iter().any(|tile| tile.is_current)
    }
}

pub fn chapters(
    levels: RangeInclusive<u32>,
    current: Level,
    buttons: &Buttons<LevelsAction>,
    cx: &Context,
) -> Vec<Chapter> {
    let (series, last) = (current.series, *levels.end());
    let ranks = series.ranks();
    let chapter = |first: u32| {
        let (world, levels) = (series.level(first).world(), first..=last.min(first + BLOCK - 1));
        let count = series.stars(levels.clone(), cx.record());
        let tiles: Vec<_> =
            levels.map(|number| tile(series.level(number), current.number, buttons, cx)).collect();
        let mut postcard = Postcard::new(world, (series.chapter)(first), cx.theme());
        postcard.stars = Some(msg::CountOfTotal { count, total: 3 * tiles.len() }.into());
        let rank = ranks.iter().find(|rank| ranks.len() > 1 && *rank.levels.start() == first);
        let rank =
            rank.map(|rank| rank.name.clone()).filter(|name| *name != (series.chapter)(first));
        Chapter { rank, postcard, world, tiles, branch: series.level(first).branch(cx.record()) }
    };
    levels.step_by(BLOCK as usize).map(chapter).collect()
}

fn tile(level: Level, current: u32, buttons: &Buttons<LevelsAction>, cx: &Context) -> Tile {
    let (number, summary) = (level.number, level.summary(cx.record()));
    let is_locked = number != current && level.lock(cx).is_some();
    Tile {
        number,
        name: msg::LevelLabel { level: number, is_boss: level.is_boss() }.into(),
        route: level.route(),
        summary,
        ignores_help: level.series.is_for_children,
        is_locked,
        explanation: is_locked.then(|| buttons.of(LevelsAction::Explain(number))),
        is_current: number == current,
        is_boss: level.is_boss(),
        style: format!("--place:{}", (number - 1) % BLOCK),
        car: (number == current).then(|| cx.hero()),
        ..Tile::default()
    }
}
