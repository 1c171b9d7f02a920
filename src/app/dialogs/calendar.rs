//! The Daily's calendar, its streaks, and the result to share.

use super::Dialog;
use super::levels::tile;
use crate::app::context::Context;
use crate::app::event::Effect;
use crate::app::page::Page;
use crate::app::route::Route;
use crate::app::words;
use crate::core::date::Date;
use crate::core::progress::{PuzzleId, Record};

fn record(date: Date, cx: &Context) -> Option<Record> {
    cx.store.results().get(&PuzzleId::daily(date))
}

/// Today's puzzle may have been solved early, from a link, and is then still to do for the streak.
pub fn is_today_done(cx: &Context) -> bool {
    record(cx.moment.today, cx).is_some_and(|record| record.on_the_day)
}

pub fn act(action: &str, value: &str, route: Route, cx: &mut Context) -> bool {
    let today = cx.moment.today;
    match action {
        "daily" if route == Route::Daily(today) || is_today_done(cx) => {
            cx.open(Dialog::Calendar(today));
        }
        "daily" => cx.go(Route::Daily(today)),
        "month" => value.parse().into_iter().for_each(|day| cx.open(Dialog::Calendar(day))),
        "share-today" => share_daily(today, cx),
        _ => return false,
    }
    true
}

/// "Streak: 3 days. Best: 7."
pub fn streak_line(cx: &Context) -> String {
    let streaks = cx.store.results().streaks(cx.moment.today);
    format!("Streak: {}. Best: {}.", words::count(streaks.current, "day"), streaks.best)
}

/// It gives stars and counts, and nothing of the board or the moves.
pub fn share_daily(date: Date, cx: &mut Context) {
    let mut text = format!("Gridlock Daily {date}\n");
    if let Some(Record { stars, moves, unaided, .. }) = record(date, cx) {
        text.extend((1..=3).map(|star| if star <= stars { '★' } else { '☆' }));
        text += &format!(" {}", words::count(moves, "move"));
        text += &match unaided.filter(|best| best.moves == moves) {
            Some(best) => format!(", unaided, best time {}\n", words::clock(best.ms)),
            None => ", with hints\n".into(),
        };
    }
    text += &format!("{}\n{}", streak_line(cx), cx.link(Route::Daily(date)));
    cx.effects.push(Effect::Share { text, is_link: false });
}

pub fn describe(page: &mut Page, shown: Date, cx: &Context) {
    let today = cx.moment.today;
    let first = shown.month_start(0).unwrap_or(shown);
    let days =
        (0..31).filter_map(|day| first.plus_days(day)).filter(|day| day.month() == first.month());
    let tile = |day: Date| {
        let name = format!("{} {}", words::WEEKDAYS[day.weekday()], words::date(day));
        let record = record(day, cx);
        let mut tile = tile(day.day().into(), &name, Route::Daily(day), record, day <= today);
        tile.flag("", "aria-current", day == today)
            .flag("", "data-streak", record.is_some_and(|record| record.on_the_day))
            .attribute("", "style", &format_args!("grid-column:{}", day.weekday() + 1));
        tile
    };
    for (button, step) in [("#month-earlier", -1), ("#month-later", 1)] {
        let month = first.month_start(step).filter(|&month| step < 0 || month <= today);
        page.attribute(button, "data-value", &month.unwrap_or(first))
            .enable(button, month.is_some());
    }
    let streaks = cx.store.results().streaks(today);
    page.text("#month", &format_args!("{} {}", words::month(first), first.year()))
        .items("#days", days.map(tile))
        .text("#streak", &streaks.current)
        .text("#best-streak", &streaks.best)
        .attribute("#play-today", "data-value", &Route::Daily(today))
        .show("#share-today", record(today, cx).is_some());
}
