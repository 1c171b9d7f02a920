//! What outlives any one screen. The shell alone changes it, and screens see it as a `Context`.

use super::code::{Code, Destination};
use super::notices::{Alert, Notices};
use super::registry;
use crate::app::browser::{Browser, Readings};
use crate::app::contract::{Context, Visit};
use crate::app::jobs::{Asset, Assets, Jobs, Part, Worker};
use crate::app::nav::Route;
use crate::app::save::Store;
use crate::app::text::Text;

pub struct Services {
    pub readings: Readings,
    pub browser: Browser,
    pub store: Store,
    pub jobs: Jobs,
    pub assets: Assets,
    pub code: Code,
    pub visit: Visit,
    pub notices: Notices,
    pub seed: u32,
}

impl Services {
    pub fn find(&self, route: &Route) -> Option<Result<Destination, Text>> {
        registry::find(route, &self.code, &self.context(false))
    }

    pub fn alerts(&self) -> Vec<Alert> {
        let mut alerts: Vec<_> = self.store.troubles().into_iter().map(Alert::Storage).collect();
        let has_work = self.jobs.is_busy(Worker::Coach) || self.jobs.is_busy(Worker::Generator);
        if has_work && self.assets.has_failed(Asset::Part(Part::Jobs)) {
            alerts.push(Alert::NoJobs);
        }
        if self.browser.device.forgets_on_closing() {
            alerts.push(Alert::Framed);
        }
        if self.store.can_restore() {
            alerts.push(Alert::Erased);
        }
        alerts
    }

    pub fn context(&self, is_dialog_open: bool) -> Context<'_> {
        let Self { readings, browser, store, assets, visit, notices, seed, .. } = self;
        let (moment, feedback) = (readings.moment, &notices.feedback);
        Context { moment, browser, store, assets, visit, feedback, is_dialog_open, seed: *seed }
    }
}
