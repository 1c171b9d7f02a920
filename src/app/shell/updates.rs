//! When to reload into a new build.

pub struct Updates {
    is_cached: bool,
    is_ready: bool,
    has_been_touched: bool,
}

impl Updates {
    pub fn new(is_cached: bool) -> Self {
        Self { is_cached, is_ready: false, has_been_touched: false }
    }

    pub fn touch(&mut self) {
        self.has_been_touched = true;
    }

    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    /// A service worker has taken charge. The first only caches the build that is running, and any
    /// later one brings another. Tells whether to reload at once, which is so if the player has
    /// done nothing yet.
    pub fn cached(&mut self) -> bool {
        self.is_ready = std::mem::replace(&mut self.is_cached, true);
        self.is_ready && !self.has_been_touched
    }
}
