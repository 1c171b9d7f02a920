//! Has puzzles made and fetched before they are asked for.

use super::idleness::AheadStep;
use super::services::Services;
use super::state::Shell;
use crate::app::contract::{Command, Context, Need};
use crate::app::jobs::{Asset, Fetched, Worker};
use crate::app::modes::{daily, dealer};
use crate::core::Date;
use crate::core::daily::Tier;

/// Today's Dailies, the next Training puzzle, tomorrow's Dailies, and then the bank.
fn the_rest(cx: &Context) -> Option<Need> {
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
        .or((!cx.is_new_player() && matches!(cx.assets.bank, Fetched::NotYet))
            .then_some(Need::Bank))
}

impl Shell {
    pub fn look_ahead(&mut self) {
        let Services { jobs, assets, browser, .. } = &self.services;
        if jobs.is_busy(Worker::Generator)
            || matches!(assets.bank, Fetched::OnItsWay)
            || !browser.is_visible
        {
            return;
        }
        if self.ahead.step == AheadStep::Next {
            match self.screen.mode().and_then(|mode| mode.need_ahead(&self.context())) {
                Some(need) => return self.provide(need),
                None => self.ahead.step = AheadStep::TheRest,
            }
        }
        if self.ahead.step == AheadStep::TheRest && self.now() < self.ahead.idle_from {
            self.wake_by(Some(self.ahead.idle_from));
        } else if self.ahead.step == AheadStep::TheRest {
            match the_rest(&self.context()) {
                Some(need) => self.provide(need),
                None => self.ahead.step = AheadStep::Done,
            }
        }
    }

    fn provide(&mut self, need: Need) {
        match need {
            Need::Job(job) => self.services.jobs.generate_ahead(job),
            Need::Bank => self.obey(Command::Fetch(Asset::Bank)),
        }
    }
}
