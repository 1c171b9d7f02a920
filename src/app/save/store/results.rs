//! Results, which only ever improve until they are erased.

use super::state::{EPOCH, FIRST_SOLVES, RESULTS, Store};
use crate::app::save::first_solves::{FirstSolves, Solve};
use crate::app::save::results::{Epoch, SavedResults};
use crate::core::progress::{PuzzleId, Results};

impl Store {
    /// There is none for a puzzle that the first release solved.
    pub fn first_solve(&self, id: &PuzzleId) -> Option<Solve> {
        self.results().get(id).and(self.read::<FirstSolves>(FIRST_SOLVES).get(id))
    }

    /// Merges in what is stored, applies `change`, and writes if storage then lacks anything.
    pub(super) fn change_results(&mut self, change: impl FnOnce(&mut Results) -> bool) {
        let is_behind = self.merge_stored_results();
        if change(&mut self.results.results) || is_behind {
            self.write(RESULTS, &self.results);
            self.results_seen = self.storage.get_mut().text(RESULTS);
        }
    }

    /// Tells whether storage lacks any that this tab has.
    fn merge_stored_results(&mut self) -> bool {
        let (text, Epoch(erased)) = (self.storage.get_mut().text(RESULTS), self.read(EPOCH));
        // Reading thousands of results again would make a win stutter.
        if text == self.results_seen && Some(erased) <= self.results.epoch {
            return false;
        }
        let mut stored: SavedResults = self.read(RESULTS);
        let epoch = erased.max(stored.epoch.unwrap_or(0)).max(self.results.epoch.unwrap_or(0));
        // Results from before the latest erasing stay erased, whichever side holds them.
        for side in [&mut stored, &mut self.results] {
            if side.epoch.replace(epoch).is_some_and(|old| old < epoch) {
                side.results = Results::default();
            }
        }
        let is_behind = stored.results.merge(&self.results.results) > 0;
        (self.results, self.results_seen) = (stored, text);
        is_behind
    }
}
