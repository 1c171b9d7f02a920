//! Unfinished games, each under a key of its own.

use super::state::Store;
use crate::app::save::attempt::SavedAttempt;
use crate::core::progress::PuzzleId;

pub const ATTEMPT: &str = "gridlock.attempt.";
pub const MOST_ATTEMPTS: usize = 500;

pub fn key(id: &PuzzleId) -> String {
    format!("{ATTEMPT}{id}")
}

impl Store {
    /// One never begun is the default.
    pub fn attempt(&self, id: &PuzzleId) -> SavedAttempt {
        self.read(&key(id))
    }

    pub fn has_attempt(&self, id: &PuzzleId) -> bool {
        self.storage.borrow_mut().has(&key(id))
    }

    pub fn count_attempts(&self) -> usize {
        self.storage.borrow().keys().iter().filter(|key| key.starts_with(ATTEMPT)).count()
    }

    pub fn attempts(&self) -> Vec<(PuzzleId, SavedAttempt)> {
        let keys = self.storage.borrow().keys();
        let ids = keys.iter().filter_map(|key| key.strip_prefix(ATTEMPT)?.parse().ok());
        ids.map(|id: PuzzleId| (id.clone(), self.attempt(&id))).collect()
    }

    /// Writes this puzzle's key alone, so a move costs the same however much else is saved.
    pub(super) fn save_attempt(&mut self, id: &PuzzleId, attempt: &SavedAttempt) {
        if !self.has_attempt(id) && self.count_attempts() >= MOST_ATTEMPTS {
            let least_played = self
                .attempts()
                .into_iter()
                .min_by_key(|(_, other)| (other.entries.len(), other.stamp));
            least_played.iter().for_each(|(id, _)| self.storage.get_mut().remove(&key(id)));
        }
        self.write(&key(id), attempt);
    }
}
