//! Time spent, which runs only between the first move and the win, and only while attended.

use crate::app::time::Millis;

pub struct Clock {
    /// `None` before the first move.
    banked: Option<Millis>,
    running_since: Option<Millis>,
}

impl Clock {
    pub fn stopped_at(ms: Option<u32>) -> Self {
        Self { banked: ms.map(Millis::from), running_since: None }
    }

    pub fn begin(&mut self) {
        self.banked.get_or_insert(0.0);
    }

    pub fn has_begun(&self) -> bool {
        self.banked.is_some()
    }

    pub fn ms(&self, now: Millis) -> Option<u32> {
        Some((self.banked? + self.running_since.map_or(0.0, |since| now - since)) as u32)
    }

    /// When it next shows another second.
    pub fn next_tick(&self, now: Millis) -> Option<Millis> {
        self.running_since.and(self.ms(now)).map(|ms| now + Millis::from(1000 - ms % 1000))
    }

    /// Tells whether this stopped it.
    pub fn run(&mut self, should_run: bool, now: Millis) -> bool {
        let was_running = self.running_since.is_some();
        if should_run != was_running {
            self.banked = self.ms(now).map(Millis::from);
            self.running_since = (should_run && self.has_begun()).then_some(now);
        }
        was_running && !should_run
    }
}
