//! The way back to a game.

use super::campaign::home;
use super::custom::Custom;
use super::daily;
use super::lesson::Lesson;
use super::registry::{SERIES, level_at, mode_at};
use super::training::Training;
use crate::app::contract::{Context, Mode};
use crate::app::nav::Route;
use crate::app::save::SavedAttempt;
use crate::core::PuzzleId;
use crate::core::daily::Daily;

/// The way to an unfinished game, unless it is of a kind that this build does not know.
pub fn route_to(id: &PuzzleId, attempt: &SavedAttempt, cx: &Context) -> Option<Route> {
    let route = Route::of_link(&attempt.route);
    if ![Route::default(), Training::address()].contains(&route) {
        return Some(route);
    }
    // Training may have moved on from it, and version 1 kept no route.
    if let Some((level, candidate)) = SERIES.into_iter().find_map(|series| series.find(id)) {
        return Some(level.route_to(candidate));
    }
    let Some(board) = id.packed() else { return Daily::of_id(id).map(daily::route) };
    Some(match Lesson::all().find(|lesson| lesson.id() == *id) {
        Some(lesson) => lesson.route(),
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
        Some(level) if start.is_none() => level.summary(cx.record()).stars > 0,
        _ => start.is_some_and(|it| cx.record().is_solved(&it.id) && !cx.store.has_attempt(&it.id)),
    };
    match level_at(&route) {
        _ if !is_done || route == Training::address() => route,
        Some(level) => level.series.next_up(cx.record()).route(),
        None => home(cx),
    }
}
