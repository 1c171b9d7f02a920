//! Has puzzles made and fetched before they are asked for.

use super::idleness::AheadStep;
use super::services::Services;
use super::state::Shell;
use crate::app::contract::Command;
use crate::app::jobs::{Asset, Fetched, Worker};
use crate::app::source::{Need, Stock, daily, dealer};
use crate::core::daily::Tier;
use crate::core::date::Date;

/// Today's Dailies, the next Training puzzle, tomorrow's Dailies, and then the bank.
fn the_rest(stock: Stock, is_new_player: bool) -> Option<Need> {
    let dailies = |date: Option<Date>| {
        let unsolved =
            [Tier::Classic, Tier::Mini].into_iter().filter_map(|tier| Some(tier.on(date?)));
        let mut unsolved = unsolved.filter(|&it| stock.store.record().result(&it.id()).is_none());
        unsolved.find_map(|it| daily::supply(it).need(stock))
    };
    dailies(Some(stock.moment.today))
        .or_else(|| dealer::deal(stock).err())
        .or_else(|| dailies(stock.moment.today.plus_days(1)))
        .or((!is_new_player && matches!(stock.bank, Fetched::NotYet)).then_some(Need::Bank))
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
            match self.screen.source().and_then(|source| source.need_ahead(self.context().stock()))
            {
                Some(need) => return self.provide(need),
                None => self.ahead.step = AheadStep::TheRest,
            }
        }
        if self.ahead.step == AheadStep::TheRest && self.now() < self.ahead.idle_from {
            self.wake_by(Some(self.ahead.idle_from));
        } else if self.ahead.step == AheadStep::TheRest {
            match the_rest(self.context().stock(), self.context().is_new_player()) {
                Some(need) => self.provide(need),
                None => self.ahead.step = AheadStep::Done,
            }
        }
    }

    fn provide(&mut self, need: Need) {
        match need.job() {
            Some(job) => self.services.jobs.generate_ahead(job),
            None => self.obey(Command::Fetch(Asset::Bank)),
        }
    }
}
