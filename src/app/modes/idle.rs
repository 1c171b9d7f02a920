//! What is worth making or fetching while the player is idle.

use super::{daily, dealer};
use crate::app::contract::{Context, Need};
use crate::app::jobs::{Asset, Status};
use crate::core::Date;
use crate::core::daily::Tier;

/// Today's Dailies, the next Training puzzle, tomorrow's Dailies, and then the bank.
pub fn need_when_idle(cx: &Context) -> Option<Need> {
    let dailies = |date: Option<Date>| {
        let dailies =
            [Tier::Classic, Tier::Mini].into_iter().filter_map(|tier| Some(tier.on(date?)));
        dailies
            .filter(|it| !cx.record().is_solved(&it.id()))
            .find_map(|it| daily::start(it, cx).err())
    };
    dailies(Some(cx.today()))
        .or_else(|| dealer::deal(cx).err())
        .or_else(|| dailies(cx.today().plus_days(1)))
        .or((!cx.is_new_player() && cx.assets.status(Asset::Bank) == Status::NotAskedFor)
            .then_some(Need::BANK))
}
