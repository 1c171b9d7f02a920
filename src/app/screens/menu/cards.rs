//! The ways to play, and which of them the menu's first page shows.

use std::ops::Range;

use crate::app::contract::Context;
use crate::app::modes::{BUS_JAM, CAMPAIGN, JUNIOR, STREETS, Series, Training, daily};
use crate::app::nav::Panel;
use crate::app::text::msg;
use crate::app::view::Card;

const MOST_ON_FIRST_PAGE: usize = 6;
const ALWAYS: Range<usize> = 0..usize::MAX;

/// What has been played has first claim on the first page. Both lists keep one order.
pub fn first_and_rest(others: Vec<Card>, cx: &Context) -> (Vec<Card>, Vec<Card>) {
    let mut all = vec![series(CAMPAIGN, ALWAYS, cx), dailies(cx), series(JUNIOR, 0..10, cx)];
    all.push(series(STREETS, 10..usize::MAX, cx));
    all.extend(others);
    all.extend([training(cx), series(BUS_JAM, 20..usize::MAX, cx)]);

    // A child's wins do not bring on the games for grown-ups.
    let wins = cx.record().solved_count().saturating_sub(JUNIOR.solved(cx.record()).len());
    let mut claims: Vec<_> =
        all.iter().filter(|it| it.is_played || it.suits.contains(&wins)).collect();
    claims.sort_by_key(|it| !it.is_played && it.suits != ALWAYS);
    let shown: Vec<_> = claims.iter().take(MOST_ON_FIRST_PAGE).map(|it| it.picture).collect();
    all.into_iter().partition(|it| shown.contains(&it.picture))
}

fn series(series: &'static Series, suits: Range<usize>, cx: &Context) -> Card {
    let next = series.next_up(cx.record());
    let (level, count) = (next.number, series.solved(cx.record()).len());
    let standing = match series.ranks().last() {
        Some(rank) => msg::StandingOfAll { count, total: *rank.levels.end() }.into(),
        None => msg::Level { level }.into(),
    };
    let (button, name) = (next.route().button(), series.name.clone());
    Card {
        button,
        picture: series.icon,
        name,
        standing,
        is_paused: false,
        is_played: count > 0,
        suits,
    }
}

fn dailies(cx: &Context) -> Card {
    let is_done = cx.record().is_in_streak(cx.today());
    let streaks = cx.record().streaks(cx.today(), cx.moment.stamp);
    let standing = match streaks.current {
        0 => msg::DailyStanding { is_done }.into(),
        days => msg::DailyStandingStreak { is_done, days }.into(),
    };
    let (button, is_played) = (Panel::Today.button(), streaks.best > 0);
    let begun = |days| daily::unfinished(cx.today().plus_days(days)?, cx).map(daily::route);
    let (button, standing) = match (begun(0), begun(-1)) {
        (Some(route), _) => (route.button(), msg::PAUSED),
        (_, Some(route)) => (route.button(), msg::UNFINISHED_YESTERDAY),
        _ => (button, standing),
    };
    Card {
        button,
        picture: "calendar",
        name: msg::DAILY,
        standing,
        is_paused: false,
        is_played,
        suits: ALWAYS,
    }
}

fn training(cx: &Context) -> Card {
    Card {
        button: Training::address().button(),
        picture: "training",
        name: msg::TRAINING,
        standing: Training::standing(cx.store),
        is_paused: false,
        is_played: !cx.store.training().rounds.is_empty(),
        suits: 15..usize::MAX,
    }
}
