//! What outlives any one screen. The shell alone changes it, and screens see it as a `Context`.

use super::notices::Notices;
use crate::app::browser::{Browser, Readings};
use crate::app::contract::{Context, Visit};
use crate::app::jobs::{Assets, Jobs};
use crate::app::save::Store;

pub struct Services {
    pub readings: Readings,
    pub browser: Browser,
    pub store: Store,
    pub jobs: Jobs,
    pub assets: Assets,
    pub visit: Visit,
    pub notices: Notices,
    pub seed: u32,
}

impl Services {
    pub fn context(&self, is_dialog_open: bool) -> Context<'_> {
        let Self { readings, browser, store, assets, visit, notices, seed, .. } = self;
        let (moment, feedback) = (readings.moment, &notices.feedback);
        Context { moment, browser, store, assets, visit, feedback, is_dialog_open, seed: *seed }
    }
}
