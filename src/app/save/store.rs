//! The player's progress. Anyone may read it, and only a `Change` alters it.
//!
//! Storage is the truth, and another tab may change it at any time. So every change reads what is
//! stored, merges, and writes back.

use std::cell::RefCell;

use super::attempt::SavedAttempt;
use super::collection::Collection;
use super::document::Document;
use super::draft::{Draft, Edits};
use super::format::Format;
use super::guarded::{GuardedStorage, Trouble};
use super::library::Library;
use super::place::Place;
use super::results::{Epoch, SavedResults};
use super::settings::{Assignment, Setting, Settings, Value};
use super::storage::Storage;
use super::transfer::{Export, Imported, Refusal};
use crate::core::board::Board;
use crate::core::progress::{PuzzleId, Record, Results};

const RESULTS: &str = "gridlock.results";
const EPOCH: &str = "gridlock.epoch";
const SETTINGS: &str = "gridlock.settings";
const MORE_SETTINGS: &str = "gridlock.more-settings";
const PLACE: &str = "gridlock.place";
const LIBRARY: &str = "gridlock.library";
const DRAFT: &str = "gridlock.draft";
const EDITS: &str = "gridlock.edits";
const ATTEMPT: &str = "gridlock.attempt.";

const MOST_ATTEMPTS: usize = 50;

#[derive(Debug)]
pub enum Change {
    Attempt(PuzzleId, SavedAttempt),
    DropAttempt(PuzzleId),
    /// For an attempt that reads well but breaks the rules when it is replayed.
    SetAttemptAside(PuzzleId),
    Result(PuzzleId, Record),
    Setting(Assignment),
    /// The query string of where the player left off.
    Place(String),
    Edits(Edits),
    Keep(Board, String),
    Discard(Board),
    Collection(Collection),
    /// Everything but the settings.
    Erase,
}

/// What another tab's write means for the puzzle on the screen.
#[derive(Debug, PartialEq, Eq)]
pub enum Outside {
    Erased,
    Attempt(PuzzleId),
    Nothing,
}

pub struct Store {
    /// Reading mends what it finds damaged, so even that needs to write.
    storage: RefCell<GuardedStorage>,
    format: Format,
    results: SavedResults,
    /// The stored text that `results` was last brought in line with.
    results_seen: Option<String>,
    settings: [Settings; 2],
    library: Library,
    collection: Collection,
}

fn attempt_key(id: &PuzzleId) -> String {
    format!("{ATTEMPT}{id}")
}

impl Store {
    pub fn open(storage: Box<dyn Storage>, format: Format) -> Self {
        let mut storage = GuardedStorage::new(storage, format);
        let mut store = Self {
            settings: [SETTINGS, MORE_SETTINGS].map(|key| storage.read(key)),
            library: storage.read(LIBRARY),
            storage: RefCell::new(storage),
            format,
            results: SavedResults::default(),
            results_seen: None,
            collection: Collection::default(),
        };
        store.change_results(|_| false);
        store
    }

    /// Whether some progress may be in memory alone.
    pub fn has_unsaved(&self) -> bool {
        self.storage.borrow().has_refused()
    }

    /// A newer version's save is left as it is.
    pub fn is_read_only(&self) -> bool {
        self.storage.borrow().is_read_only()
    }

    pub fn results(&self) -> &Results {
        &self.results.results
    }

    pub fn setting<T: Value>(&self, setting: Setting<T>) -> T {
        self.settings.iter().find_map(|settings| settings.get(setting)).unwrap_or(setting.default)
    }

    /// The query string of where the player left off.
    pub fn place(&self) -> String {
        self.read::<Place>(PLACE).0
    }

    pub fn draft(&self) -> Option<Board> {
        self.read::<Draft>(DRAFT).0
    }

    /// The editor's history. A tab of the first release may have changed the draft since.
    pub fn edits(&self) -> Edits {
        self.read(EDITS)
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    /// An unfinished puzzle. One never begun is the default.
    pub fn attempt(&self, id: &PuzzleId) -> SavedAttempt {
        self.read(&attempt_key(id))
    }

    pub fn export(&self) -> String {
        let results = SavedResults { epoch: None, results: self.results().clone() };
        Export { results, library: self.read(LIBRARY), attempts: self.attempts() }
            .write(self.format)
    }

    /// What the player has not yet been told. Each trouble comes up once.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.storage.get_mut().take_troubles()
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Attempt(id, attempt) => self.save_attempt(&id, &attempt),
            Change::DropAttempt(id) => self.drop_attempt(&id),
            Change::SetAttemptAside(id) => self.storage.get_mut().set_aside(&attempt_key(&id)),
            Change::Result(id, record) => self.change_results(|results| results.add(id, record)),
            Change::Setting(assignment) => self.assign(assignment),
            Change::Place(query) => self.write(PLACE, &Place(query)),
            Change::Edits(edits) => {
                self.write(DRAFT, &Draft(edits.current()));
                self.write(EDITS, &edits);
            }
            Change::Keep(board, name) => self.change_library(|kept| _ = kept.keep(board, &name)),
            Change::Discard(board) => self.change_library(|kept| kept.remove(&board)),
            Change::Collection(collection) => self.collection = collection,
            Change::Erase => self.erase(),
        }
    }

    /// Takes a file or a code. It is read whole before anything changes, and then only adds.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, Refusal> {
        let export = Export::read(bytes, self.format)?;
        let mut imported = Imported::default();
        self.change_results(|results| {
            imported.results = results.merge(&export.results.results);
            imported.results > 0
        });
        self.change_library(|library| {
            for (board, name) in export.library.puzzles() {
                if library.name_of(board).is_none() {
                    let kept = library.keep(*board, name);
                    *(if kept { &mut imported.puzzles } else { &mut imported.left_out }) += 1;
                }
            }
        });
        // An imported attempt never replaces or crowds out one made here.
        let room = MOST_ATTEMPTS.saturating_sub(self.attempts().len());
        for (id, attempt) in &export.attempts {
            let here = self.attempt(id);
            if imported.attempts < room && here == SavedAttempt::default() {
                self.save_attempt(id, attempt);
                imported.attempts += 1;
            } else if here.entries != attempt.entries {
                imported.passed_over += 1;
            }
        }
        Ok(imported)
    }

    /// Follows a write by another tab. `None` means that it cleared all storage.
    pub fn follow(&mut self, key: Option<&str>) -> Outside {
        let key = key.unwrap_or(RESULTS);
        self.storage.get_mut().forget_unsaved(key);
        match key {
            SETTINGS | MORE_SETTINGS => {
                self.settings[usize::from(key != SETTINGS)] = self.read(key)
            }
            LIBRARY => self.library = self.read(LIBRARY),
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

    fn read<T: Document>(&self, key: &str) -> T {
        self.storage.borrow_mut().read(key)
    }

    fn write(&self, key: &str, document: &impl Document) {
        self.storage.borrow_mut().write(key, document);
    }

    /// Merges in what is stored, applies `change`, and writes if storage then lacks anything.
    fn change_results(&mut self, change: impl FnOnce(&mut Results) -> bool) {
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

    fn assign(&mut self, assignment: Assignment) {
        let which = usize::from(!assignment.is_original());
        let key = [SETTINGS, MORE_SETTINGS][which];
        self.settings[which] = self.read(key);
        self.settings[which].assign(assignment);
        self.write(key, &self.settings[which]);
    }

    fn change_library(&mut self, change: impl FnOnce(&mut Library)) {
        self.library = self.read(LIBRARY);
        change(&mut self.library);
        self.write(LIBRARY, &self.library);
    }

    /// Writes this puzzle's key alone, so a move costs the same however much else is saved.
    fn save_attempt(&mut self, id: &PuzzleId, attempt: &SavedAttempt) {
        let is_new = !self.storage.get_mut().has(&attempt_key(id));
        self.write(&attempt_key(id), attempt);
        if is_new {
            self.drop_oldest_attempts(id);
        }
    }

    fn drop_attempt(&mut self, id: &PuzzleId) {
        self.storage.get_mut().remove(&attempt_key(id));
        // In full storage, a won puzzle's result needs the room that its attempt took.
        self.storage.get_mut().retry(RESULTS);
    }

    fn attempts(&self) -> Vec<(PuzzleId, SavedAttempt)> {
        let keys = self.storage.borrow().keys();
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

    fn erase(&mut self) {
        self.change_results(|_| false);
        if self.is_read_only() {
            return;
        }
        let storage = self.storage.get_mut();
        for key in storage.keys() {
            if key.starts_with(ATTEMPT) || [PLACE, LIBRARY, DRAFT, EDITS].contains(&key.as_str()) {
                storage.remove(&key);
            }
        }
        let epoch = self.results.epoch.unwrap_or(0).saturating_add(1);
        self.results = SavedResults { epoch: Some(epoch), results: Results::default() };
        self.library = Library::default();
        self.write(RESULTS, &self.results);
        self.write(EPOCH, &Epoch(epoch));
    }
}
