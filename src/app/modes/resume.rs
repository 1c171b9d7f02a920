//! The way back to a game.

use super::campaign::{Campaign, home};
use super::custom::Custom;
use super::endless::Endless;
use super::junior::Junior;
use super::lesson::Lesson;
use super::registry::{level_at, mode_at};
use super::series::{Level, Series};
use super::training::Training;
use super::{bus_jam, daily};
use crate::app::contract::Context;
use crate::app::contract::Mode;
use crate::app::nav::Route;
use crate::app::save::SavedAttempt;
use crate::core::daily::Daily;
use crate::core::puzzle_id::PuzzleId;

/// The way to an unfinished game, unless it is of a kind that this build does not know.
pub fn route_to(id: &PuzzleId, attempt: &SavedAttempt, cx: &Context) -> Option<Route> {
    let route = Route::of_link(&attempt.route);
    if ![Route::default(), Training::address()].contains(&route) {
        return Some(route);
    }
    // Training may have moved on from it, and version 1 kept no route.
    let Some(board) = id.packed() else {
        let endless = id.within(Endless.parameter()).map(|level| Endless.route(level));
        return endless.or(Daily::of_id(id).map(daily::route)).or(bus_jam::route_to(id));
    };
    let in_series = |series: &dyn Series| {
        (1..=series.numbering().last).find(|&it| series.id(it) == *id).map(|it| series.route(it))
    };
    let published = in_series(&Campaign).or(in_series(&Junior));
    Some(match published.or(Lesson::all().find(|it| it.id() == *id).map(|it| it.route())) {
        Some(route) => route,
        None if cx.store.open_deal().is_some_and(|open| PuzzleId::board(&open.board) == *id) => {
            Training::address()
        }
        None if route != Route::default() || cx.record().summary(id).is_dealt => {
            Custom::setback(board.board()?).route()
        }
        None => Custom::new(board.board()?).route(),
    })
}

/// The same route, unless there is nothing left to do there.
pub fn carry_on(route: Route, cx: &Context) -> Route {
    let start = mode_at(&route, cx).and_then(|mode| mode.start(cx).ok());
    let is_done = match level_at(&route) {
        Some(level) if start.is_none() => level.result(cx.record()).is_some(),
        _ => start.is_some_and(|it| cx.record().is_solved(&it.id) && !cx.store.has_attempt(&it.id)),
    };
    match level_at(&route) {
        _ if !is_done || route == Training::address() => route,
        Some(level) => Level::next_up(level.series, cx.record()).route(),
        None => home(cx),
    }
}
