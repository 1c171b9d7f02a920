//! The first moments of a visit. The board is shown before anything that could hold it up.

use super::state::{Phase, Shell};
use crate::app::browser::Event;
use crate::app::jobs::{Asset, Part};
use crate::app::time::Millis;

/// The loading page stays this long for a catalogue or a part, and then the game starts without.
const PATIENCE: Millis = 5000.0;

impl Shell {
    /// Moves on from the loading page when there is something to show, and tells whether it has.
    pub fn leave_loading_page(&mut self) -> bool {
        let Phase::Loading { since } = self.phase else { return true };
        let has_failed =
            Part::ALL.into_iter().any(|it| self.services.assets.has_failed(Asset::Part(it)));
        let is_ready = self.locale.is_some() && (has_failed || !self.screen.state().is_a_stand_in);
        if !is_ready && self.now() < since + PATIENCE {
            self.wake_by(Some(since + PATIENCE));
            return false;
        }
        self.speak_english_for_now();
        (self.phase, self.is_page_stale) = (Phase::Unpainted, true);
        true
    }

    /// A frame reaches the screen only after its own event, so the rest waits for a timer.
    pub fn follow_first_frame(&mut self, event: &Event) {
        match (self.phase, event) {
            (Phase::Unpainted, Event::Frame) => self.phase = Phase::Painting,
            (Phase::Painting, Event::Tick) => self.phase = Phase::Running,
            _ => {}
        }
    }
}
