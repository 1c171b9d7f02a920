//! Results, which only ever improve until they are erased.

use super::state::{EPOCH, FIRST_SOLVES, MORE_RESULTS, RESULTS, Store};
use crate::app::save::first_solves::{FirstSolves, Solve};
use crate::app::save::results::{Epoch, SavedResults};
use crate::core::progress::{PuzzleId, Results};

const KEYS: [&str; 2] = [RESULTS, MORE_RESULTS];

impl Store {
    /// Whether this many puzzles have been solved, in all modes together.
    pub fn has_solved(&self, enough: usize) -> bool {
        let in_training =
            || self.training().met().iter().filter(|met| met.stars > 0).take(enough).count();
        self.results().iter().len() >= enough
            || self.results().iter().len() + in_training() >= enough
    }

    /// The best that each puzzle has earned, in all modes together.
    pub fn stars(&self) -> u32 {
        self.each_puzzles_stars().sum()
    }

    /// It counts no further than it must, so a frame may ask.
    pub fn has_stars(&self, enough: u32) -> bool {
        let mut total = 0;
        enough == 0
            || self.each_puzzles_stars().any(|stars| {
                total += stars;
                total >= enough
            })
    }

    fn each_puzzles_stars(&self) -> impl Iterator<Item = u32> {
        let in_training = std::iter::once(self).flat_map(|store| store.training().met());
        let results = self.results().iter().map(|(_, record)| record.stars);
        results.chain(in_training.map(|met| met.stars)).map(u32::from)
    }

    /// There is none for a puzzle that the first release solved.
    pub fn first_solve(&self, id: &PuzzleId) -> Option<Solve> {
        self.results().get(id).and(self.read::<FirstSolves>(FIRST_SOLVES).get(id))
    }

    /// Merges in what is stored, applies `change`, and writes if storage then lacks anything.
    pub(super) fn change_results(&mut self, change: impl FnOnce(&mut Results) -> bool) {
        let is_behind = self.merge_stored_results();
        if change(&mut self.results.results) || is_behind {
            let [original, more] = self.results.parted();
            self.write(RESULTS, &original);
            if more.results.iter().len() > 0 {
                self.write(MORE_RESULTS, &more);
            }
            self.results_seen = KEYS.map(|key| self.storage.get_mut().text(key));
        }
    }

    /// Tells whether storage lacks any that this tab has.
    fn merge_stored_results(&mut self) -> bool {
        let (text, Epoch(erased)) =
            (KEYS.map(|key| self.storage.get_mut().text(key)), self.read(EPOCH));
        // Reading thousands of results again would make a win stutter.
        if text == self.results_seen && Some(erased) <= self.results.epoch {
            return false;
        }
        let [mut stored, mut more]: [SavedResults; 2] = KEYS.map(|key| self.read(key));
        let epoch = erased.max(stored.epoch.max(more.epoch).max(self.results.epoch).unwrap_or(0));
        // Results from before the latest erasing stay erased, whichever side holds them.
        for side in [&mut stored, &mut more, &mut self.results] {
            if side.epoch.replace(epoch).is_some_and(|old| old < epoch) {
                side.results = Results::default();
            }
        }
        stored.results.merge(&more.results);
        let is_behind = stored.results.merge(&self.results.results) > 0;
        (self.results, self.results_seen) = (stored, text);
        is_behind
    }
}
