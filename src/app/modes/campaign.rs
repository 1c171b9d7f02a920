//! The fixed levels: the campaign's 200, and Junior's forty for a child.

use super::series::{Puzzles, Series};
use super::streets::STREETS;
use crate::app::contract::Context;
use crate::app::nav::Route;
use crate::app::text::msg;
use crate::app::view::Caption;
use crate::core::Record;
use crate::core::levels::lessons::{Lesson, lesson_at};
use crate::core::levels::{campaign, junior};

pub const CAMPAIGN: &Series = &Series {
    parameter: "level",
    icon: "car",
    name: &msg::CAMPAIGN,
    range: |last| msg::CampaignRange { last }.into(),
    ranks: &[msg::RANK_1, msg::RANK_2, msg::RANK_3, msg::RANK_4, msg::RANK_5],
    is_early: |level| level <= 3,
    branches: Some(STREETS),
    is_locked: true,
    caption,
    accolade: Some(&msg::WIN_LEGEND),
    ..Series::PLAIN
};

pub const JUNIOR: &Series = &Series {
    parameter: "junior",
    icon: "junior",
    name: &msg::JUNIOR,
    numbering: junior::NUMBERING,
    range: |last| msg::JuniorRange { last }.into(),
    puzzles: Puzzles::Published(&junior::LEVELS),
    ranks: &[msg::JUNIOR],
    has_bosses: false,
    is_early: |level| level <= 5,
    is_for_children: true,
    caption: |_| None,
    ..Series::PLAIN
};

fn caption(level: u32) -> Option<Caption> {
    match lesson_at(level) {
        Some(&Lesson { technique, .. }) => Some(Caption::new(
            msg::TechniqueName { technique }.into(),
            msg::TechniqueSummary { technique },
        )),
        None if level == campaign::FIRST_WITH_PLANTERS => {
            Some(Caption::new(msg::PLANTERS, msg::PLANTERS_CAPTION))
        }
        None => (Series::PLAIN.caption)(level),
    }
}

/// Whether most of the player's wins are in Junior.
pub fn is_a_child(record: &Record) -> bool {
    2 * JUNIOR.solved(record).len() > record.solved_count()
}

/// Where a visit opens. A child who has strayed from Junior cannot read the way back, so it is there
/// until they win something else.
pub fn place(cx: &Context) -> Route {
    let (record, left) = (cx.record(), Route::of_link(&cx.store.place()));
    let last_win = record.entries().iter().rfind(|entry| entry.stars > 0);
    let has_strayed = left.get(JUNIOR.parameter).is_none()
        && last_win.is_some_and(|entry| JUNIOR.find(&entry.puzzle).is_some())
        && is_a_child(record);
    if has_strayed { JUNIOR.next_up(record).route() } else { left }
}

/// Where a player goes who has nowhere else to.
pub fn home(cx: &Context) -> Route {
    CAMPAIGN.next_up(cx.record()).route()
}

/// The last puzzle played that was neither a lesson nor a draft.
pub fn last_game(cx: &Context) -> Route {
    match cx.store.game() {
        query if query.is_empty() => home(cx),
        query => Route::of_link(&query),
    }
}
