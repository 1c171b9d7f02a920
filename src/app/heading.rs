//! What each route is called, in the top bar and in the browser's tab.

use super::context::Context;
use super::page::Page;
use super::route::Route;
use super::series::Series;
use super::words;
use crate::core::levels::{campaign, is_boss, on_demand};

/// A title, a subtitle, and the dialog that tapping them opens.
fn heading(route: Route, cx: &Context) -> (String, String, &'static str) {
    match route {
        Route::Level(level) => {
            (format!("Level {level}"), campaign::RANKS[campaign::rank_of(level)].into(), "jump")
        }
        Route::Endless(level) => (format!("Level {level}"), "Endless".into(), "jump"),
        Route::Bus(level) => (format!("Level {level}"), "Bus Jam".into(), "jump"),
        Route::Lab(_) => ("Solvers".into(), "How it works".into(), "about"),
        Route::Maze(_) => ("Maze".into(), "How it works".into(), "about"),
        Route::Daily(date) => ("Daily".into(), words::date(date), "calendar"),
        Route::Quick(index, _) => ("Quick play".into(), on_demand::QUICK[index].0.into(), "quick"),
        Route::Edit(_) => ("Editor".into(), "My puzzles".into(), "library"),
        Route::Board(board) if let Some(name) = cx.store.library().name_of(&board) => {
            (name.to_owned(), "My puzzles".into(), "library")
        }
        Route::Board(_) => match cx.collection.number_of(route) {
            Some(number) => (
                format!("Board {number}"),
                format!("of {}", cx.collection.boards.len()),
                "collection",
            ),
            None => ("Puzzle".into(), "Custom".into(), "library"),
        },
    }
}

pub fn title(route: Route, cx: &Context) -> String {
    let (title, subtitle, _) = heading(route, cx);
    format!("{title} · {subtitle}")
}

pub fn describe(page: &mut Page, route: Route, cx: &Context) {
    let (title, subtitle, action) = heading(route, cx);
    let is_boss = Series::of(route).is_some_and(|(_, level)| is_boss(level));
    page.text("#title", &title)
        .flag("#title", "data-long", title.len() > "Quick play".len())
        .text("#subtitle", &subtitle)
        .show("#boss", is_boss)
        .attribute("#heading", "data-value", &action)
        .text("title", &format_args!("{title} · {subtitle} · Gridlock"));
}
