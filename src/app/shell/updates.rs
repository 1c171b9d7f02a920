//! When to reload into a new build.

use crate::app::browser::Offline;

#[derive(Default)]
pub struct Updates {
    is_ready: bool,
    has_been_touched: bool,
    wants_check: bool,
}

impl Updates {
    pub fn touch(&mut self) {
        self.has_been_touched = true;
    }

    pub fn ask_for_check(&mut self) {
        self.wants_check = true;
    }

    pub fn take_check(&mut self) -> bool {
        std::mem::take(&mut self.wants_check)
    }

    /// The host no longer has this build.
    pub fn outdated(&mut self) {
        self.is_ready = true;
    }

    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// A service worker has taken charge. The first only caches the build that is running, and any
    /// later one brings another. Tells whether to reload at once, which is so if the player has
    /// done nothing yet.
    pub fn cached(&mut self, before: Offline) -> bool {
        self.is_ready |= before == Offline::Ready;
        self.is_ready && !self.has_been_touched
    }
}
