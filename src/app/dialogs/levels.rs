//! The level list of each series, and the jump to a level by number.

use std::ops::RangeInclusive;

use super::Dialog;
use crate::app::context::Context;
use crate::app::draw::world::World;
use crate::app::page::Page;
use crate::app::route::Route;
use crate::app::series::Series;
use crate::app::words;
use crate::core::levels::campaign::{self, RANK_SIZE, RANKS};
use crate::core::levels::is_boss;
use crate::core::progress::Record;

pub fn act(action: &str, value: &str, route: Route, cx: &mut Context) -> bool {
    match (action, cx.dialog(), route) {
        ("levels", _, Route::Daily(date)) if value.is_empty() => cx.open(Dialog::Calendar(date)),
        ("levels", ..)
            if value.is_empty()
                && let Some(number) = cx.collection.number_of(route) =>
        {
            cx.open(Dialog::Collection(number));
        }
        ("levels", ..) => {
            let playing = Series::of(route).map(|(series, _)| series);
            let series = Series::named(value).or(playing).unwrap_or(Series::Campaign);
            cx.open(Dialog::Levels(series, current(series, route, cx)));
            cx.focus("#levels .tile[aria-current]".into());
        }
        ("levels-around", Some(&Dialog::Levels(series, _)), _) => {
            if let Ok(level) = series.numbering().parse(value) {
                cx.open(Dialog::Levels(series, level));
            }
        }
        ("jump", Some(&Dialog::Jump(series)), _) => match series.numbering().parse(value) {
            Ok(level) => cx.go(series.route(level)),
            Err(why) => cx.warn(&words::sentence(&why)),
        },
        _ => return false,
    }
    true
}

/// The level being played, or else the one to carry on with.
fn current(series: Series, route: Route, cx: &Context) -> u32 {
    let playing = Series::of(route).filter(|&(playing, _)| playing == series);
    playing.map_or_else(|| series.next_up(cx.store.results()), |(_, level)| level)
}

/// The campaign shows whole. The others never end, so they show forty levels at a time.
pub fn describe(page: &mut Page, series: Series, around: u32, route: Route, cx: &Context) {
    let first = (around - 1) / RANK_SIZE * RANK_SIZE + 1;
    let last = (first + RANK_SIZE - 1).min(series.numbering().last);
    let current = current(series, route, cx);
    let sections: Vec<_> = match series {
        Series::Campaign => (RANKS.iter().enumerate())
            .map(|(rank, name)| section(name, campaign::levels_in(rank), series, current, cx))
            .collect(),
        _ => vec![section(&format!("{first} to {last}"), first..=last, series, current, cx)],
    };
    for other in Series::ALL {
        let tab = format!("#levels-tabs [data-value={}]", other.key());
        page.attribute(&tab, "aria-pressed", &(other == series));
    }
    page.items("#level-sections", sections.into_iter())
        .show("#levels-rule", series == Series::Campaign)
        .show("#levels-pager", series != Series::Campaign)
        .attribute("#levels-earlier", "data-value", &(first - 1))
        .enable("#levels-earlier", first > 1)
        .attribute("#levels-later", "data-value", &(last + 1))
        .enable("#levels-later", last < series.numbering().last);
}

fn section(
    name: &str,
    levels: RangeInclusive<u32>,
    series: Series,
    current: u32,
    cx: &Context,
) -> Page {
    let record = |level| series.record(level, cx.store.results());
    let stars: u32 = levels.clone().filter_map(record).map(|record| u32::from(record.stars)).sum();
    let tile = |level: u32| {
        let is_open = series != Series::Campaign
            || level == current
            || campaign::is_open(level, |other| record(other).is_some());
        let name = format!("Level {level}{}", if is_boss(level) { ", boss" } else { "" });
        let mut tile = tile(level, &name, series.route(level), record(level), is_open);
        tile.flag("", "aria-current", level == current)
            .flag("", "data-boss", is_boss(level))
            .attribute("", "style", &format_args!("--neon:{}", World::of_level(level).neon.css()));
        tile
    };
    Page::item(|section| {
        section
            .text("h3", &name)
            .text(".tally span", &format_args!("{stars} of {}", 3 * levels.clone().count()))
            .items(".tiles", levels.map(tile))
    })
}

/// A numbered button with its stars and its unaided badge.
pub fn tile(number: u32, name: &str, route: Route, record: Option<Record>, is_open: bool) -> Page {
    let is_unaided = record.is_some_and(|record| record.unaided.is_some());
    let standing = match record {
        Some(record) => format!(", {}", words::count(record.stars, "star")),
        None if is_open => String::new(),
        None => ", locked".into(),
    };
    Page::item(|tile| {
        tile.text("b", &number)
            .label("", &format!("{name}{standing}{}", if is_unaided { ", unaided" } else { "" }))
            .attribute("", "data-value", &route)
            .attribute("", "data-earned", &record.map_or(0, |record| record.stars))
            .flag("", "data-unaided", is_unaided)
            .flag("", "disabled", !is_open)
    })
}

pub fn describe_jump(page: &mut Page, series: Series) {
    let range = format!("Level, from 1 to {}", words::grouped(series.numbering().last));
    page.text("#jump-range", &range).value("#jump-number", &"");
}
