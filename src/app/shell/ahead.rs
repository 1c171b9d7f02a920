//! Has puzzles made and fetched before they are asked for.

use super::idleness::AheadStep;
use super::services::Services;
use super::state::Shell;
use crate::app::contract::{Command, Need};
use crate::app::jobs::{Asset, Status, Worker};

impl Shell {
    pub fn look_ahead(&mut self) {
        let Services { jobs, assets, browser, code, .. } = &self.services;
        let Some(need_when_idle) = code.need_when_idle else { return };
        if jobs.is_busy(Worker::Generator)
            || assets.status(Asset::Bank) == Status::OnItsWay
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
            match need_when_idle(&self.context()) {
                Some(need) => self.provide(need),
                None => self.ahead.step = AheadStep::Done,
            }
        }
    }

    fn provide(&mut self, need: Need) {
        match need {
            Need::Job(job) => self.services.jobs.generate_ahead(*job),
            Need::Asset(asset) => self.obey(Command::Fetch(asset)),
        }
    }
}
