//! Everything that outlives a visit. `docs/saves.md` describes the format.
//!
//! Storage is the truth, and another tab may change it at any time. So every change reads what is
//! stored, merges, and writes back.

mod document;
mod formats;
mod guarded;
pub mod transfer;

pub use formats::{Library, SavedAttempt, Setting, Settings};
pub use guarded::{MemoryStorage, Storage, Trouble};

use crate::core::board::Board;
use crate::core::progress::{PuzzleId, Record, Results};
use formats::{Epoch, SavedResults, Text};
use guarded::GuardedStorage;

const RESULTS: &str = "gridlock.results";
const EPOCH: &str = "gridlock.epoch";
const SETTINGS: &str = "gridlock.settings";
const PLACE: &str = "gridlock.place";
const LIBRARY: &str = "gridlock.library";
const DRAFT: &str = "gridlock.draft";
const ATTEMPT: &str = "gridlock.attempt.";

const MOST_ATTEMPTS: usize = 50;

pub struct Store {
    storage: GuardedStorage,
    results: SavedResults,
    /// The stored text that `results` was last brought in line with.
    results_seen: Option<String>,
    settings: Settings,
    library: Library,
}

/// What another tab's write means for the puzzle on the screen.
#[derive(Debug, PartialEq, Eq)]
pub enum Outside {
    Erased,
    Attempt(PuzzleId),
    Nothing,
}

fn attempt_key(id: &PuzzleId) -> String {
    format!("{ATTEMPT}{id}")
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut storage = GuardedStorage::new(storage);
        let (settings, library) = (storage.read(SETTINGS), storage.read(LIBRARY));
        let mut store = Self {
            storage,
            results: SavedResults::default(),
            results_seen: None,
            settings,
            library,
        };
        store.change_results(|_| false);
        store
    }

    /// What the player has not yet been told. Each trouble comes up once.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.storage.take_troubles()
    }

    /// Whether some progress may be in memory alone.
    pub fn has_unsaved(&self) -> bool {
        self.storage.has_refused()
    }

    pub fn results(&self) -> &Results {
        &self.results.results
    }

    pub fn record(&mut self, id: &PuzzleId, record: Record) {
        self.change_results(|results| results.add(id.clone(), record));
    }

    /// Merges in what is stored, applies `change`, and writes if storage then lacks anything.
    fn change_results(&mut self, change: impl FnOnce(&mut Results) -> bool) {
        let is_behind = self.merge_stored_results();
        if change(&mut self.results.results) || is_behind {
            self.storage.write(RESULTS, &self.results);
            self.results_seen = self.storage.text(RESULTS);
        }
    }

    /// Tells whether storage lacks any that this tab has.
    fn merge_stored_results(&mut self) -> bool {
        let (text, Epoch(erased)) = (self.storage.text(RESULTS), self.storage.read(EPOCH));
        // Reading thousands of results again would make a win stutter.
        if text == self.results_seen && Some(erased) <= self.results.epoch {
            return false;
        }
        let mut stored: SavedResults = self.storage.read(RESULTS);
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

    pub fn is_on(&self, setting: Setting) -> bool {
        self.settings.is_on(setting)
    }

    pub fn switch(&mut self, setting: Setting, on: bool) {
        self.settings = self.storage.read(SETTINGS);
        self.settings.switch(setting, on);
        self.storage.write(SETTINGS, &self.settings);
    }

    /// The query string of where the player left off.
    pub fn place(&mut self) -> String {
        self.storage.read::<Text>(PLACE).0
    }

    pub fn set_place(&mut self, query: String) {
        self.storage.write(PLACE, &Text(query));
    }

    pub fn draft(&mut self) -> Option<Board> {
        self.storage.read::<Text>(DRAFT).0.parse().ok()
    }

    pub fn set_draft(&mut self, board: &Board) {
        self.storage.write(DRAFT, &Text(board.to_string()));
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn change_library<T>(&mut self, change: impl FnOnce(&mut Library) -> T) -> T {
        self.library = self.storage.read(LIBRARY);
        let outcome = change(&mut self.library);
        self.storage.write(LIBRARY, &self.library);
        outcome
    }

    /// An unfinished puzzle. One never begun is the default.
    pub fn attempt(&mut self, id: &PuzzleId) -> SavedAttempt {
        self.storage.read(&attempt_key(id))
    }

    /// Writes this puzzle's key alone, so a move costs the same however much else is saved.
    pub fn save_attempt(&mut self, id: &PuzzleId, attempt: &SavedAttempt) {
        let is_new = !self.storage.has(&attempt_key(id));
        self.storage.write(&attempt_key(id), attempt);
        if is_new {
            self.drop_oldest_attempts(id);
        }
    }

    pub fn drop_attempt(&mut self, id: &PuzzleId) {
        self.storage.remove(&attempt_key(id));
        // In full storage, a won puzzle's result needs the room that its attempt took.
        self.storage.retry(RESULTS);
    }

    /// For an attempt that reads well but breaks the rules when it is replayed.
    pub fn set_attempt_aside(&mut self, id: &PuzzleId) {
        self.storage.set_aside(&attempt_key(id));
    }

    fn attempts(&mut self) -> Vec<(PuzzleId, SavedAttempt)> {
        let keys = self.storage.keys();
        let ids = keys.iter().filter_map(|key| key.strip_prefix(ATTEMPT)?.parse().ok());
        ids.map(|id: PuzzleId| (id.clone(), self.attempt(&id))).collect()
    }

    fn drop_oldest_attempts(&mut self, keep: &PuzzleId) {
        let mut others = self.attempts();
        others.retain(|(id, _)| id != keep);
        while others.len() >= MOST_ATTEMPTS {
            let oldest = (0..others.len()).min_by_key(|&index| others[index].1.stamp).unwrap_or(0);
            self.drop_attempt(&others.swap_remove(oldest).0);
        }
    }

    /// Erases all but the settings, and tells whether it could.
    pub fn erase(&mut self) -> bool {
        self.change_results(|_| false);
        if self.storage.is_read_only() {
            return false;
        }
        for key in self.storage.keys() {
            if key.starts_with(ATTEMPT) || [PLACE, LIBRARY, DRAFT].contains(&key.as_str()) {
                self.storage.remove(&key);
            }
        }
        let epoch = self.results.epoch.unwrap_or(0).saturating_add(1);
        self.results = SavedResults { epoch: Some(epoch), results: Results::default() };
        self.library = Library::default();
        self.storage.write(RESULTS, &self.results);
        self.storage.write(EPOCH, &Epoch(epoch));
        true
    }

    /// Follows a write by another tab. `None` means that it cleared all storage.
    pub fn follow(&mut self, key: Option<&str>) -> Outside {
        let key = key.unwrap_or(RESULTS);
        self.storage.forget_unsaved(key);
        match key {
            SETTINGS => self.settings = self.storage.read(SETTINGS),
            LIBRARY => self.library = self.storage.read(LIBRARY),
            RESULTS | EPOCH => {
                let epoch = self.results.epoch;
                self.change_results(|_| false);
                if self.results.epoch != epoch {
                    return Outside::Erased;
                }
            }
            _ => {}
        }
        let id = key.strip_prefix(ATTEMPT).and_then(|id| id.parse().ok());
        id.map_or(Outside::Nothing, Outside::Attempt)
    }
}
