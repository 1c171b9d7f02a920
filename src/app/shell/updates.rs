//! When to reload into a new build.

use crate::app::browser::Offline;

#[derive(Default)]
pub struct Updates {
    is_ready: bool,
    has_been_touched: bool,
}

impl Updates {
    pub fn touch(&mut self) {
        self.has_been_touched = true;
    }

    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// A service worker has taken charge. The first only caches the build that is running, and any
    /// later one brings another. Tells whether to reload at once, which is so if the player has
    /// done nothing yet.
    pub fn cached(&mut self, before: Offline) -> bool {
        self.is_ready = before == Offline::Ready;
        self.is_ready && !self.has_been_touched
    }
}
