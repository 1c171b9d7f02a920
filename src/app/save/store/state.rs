//! What the store holds, and its keys.

use std::cell::{OnceCell, RefCell};

use crate::app::save::aim::SavedAim;
use crate::app::save::attempt::{SavedAttempt, Win};
use crate::app::save::collection::Collection;
use crate::app::save::document::Document;
use crate::app::save::format::Format;
use crate::app::save::guarded::{GuardedStorage, Trouble};
use crate::app::save::library::Library;
use crate::app::save::made::Made;
use crate::app::save::place::Place;
use crate::app::save::results::SavedResults;
use crate::app::save::settings::{Setting, Settings, Value};
use crate::app::save::storage::Storages;
use crate::app::save::training::SavedTraining;
use crate::core::aim::Aim;
use crate::core::board::Board;
use crate::core::progress::{PuzzleId, Results};

pub const RESULTS: &str = "gridlock.results";
/// The first release would take these results for damage.
pub const MORE_RESULTS: &str = "gridlock.more-results";
pub const TRAINING: &str = "gridlock.training";
pub const MADE: &str = "gridlock.made";
pub const FIRST_SOLVES: &str = "gridlock.first-solves";
pub const EPOCH: &str = "gridlock.epoch";
pub const SETTINGS: &str = "gridlock.settings";
pub const MORE_SETTINGS: &str = "gridlock.more-settings";
pub const PLACE: &str = "gridlock.place";
pub const LIBRARY: &str = "gridlock.library";
pub const COLLECTION: &str = "gridlock.collection";
pub const AIM: &str = "gridlock.aim";
pub const GAME: &str = "gridlock.game";
pub const WIN: &str = "gridlock.win";

/// Training's log, and the stored text that it was last brought in line with.
#[derive(Default)]
pub struct KnownTraining {
    pub saved: SavedTraining,
    pub seen: Option<String>,
    /// Working it out takes too long to do for every frame.
    pub level: Option<u32>,
}

pub struct Store {
    /// Reading mends what it finds damaged, so even that needs to write.
    pub(super) storage: RefCell<GuardedStorage>,
    /// For what is this tab's own, such as the open collection and the win on show.
    pub(super) tab: RefCell<GuardedStorage>,
    pub(super) format: Format,
    pub(super) results: SavedResults,
    /// The stored texts that `results` was last brought in line with.
    pub(super) results_seen: [Option<String>; 2],
    pub(super) training: OnceCell<KnownTraining>,
    pub(super) made: Made,
    pub(super) settings: [Settings; 2],
    pub(super) library: Library,
    pub(super) collection: Collection,
}

impl Store {
    pub fn open(Storages { lasting, tab }: Storages, format: Format) -> Self {
        let [mut storage, mut tab] =
            [lasting, tab].map(|storage| GuardedStorage::new(storage, format));
        let mut store = Self {
            settings: [SETTINGS, MORE_SETTINGS].map(|key| storage.read(key)),
            library: storage.read(LIBRARY),
            made: storage.read(MADE),
            collection: tab.read(COLLECTION),
            storage: RefCell::new(storage),
            tab: RefCell::new(tab),
            format,
            results: SavedResults::default(),
            results_seen: [None, None],
            training: OnceCell::new(),
        };
        store.change_results(|_| false);
        store
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        self.storage.borrow().troubles()
    }

    /// Whether a reload would lose any progress, or the open collection.
    pub fn has_unsaved(&self) -> bool {
        self.storage.borrow().has_unsaved() || self.tab.borrow().is_unsaved(COLLECTION)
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

    pub fn made(&self) -> &Made {
        &self.made
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    pub fn aim(&self, start: &Board) -> Option<Aim> {
        let SavedAim(saved) = self.tab.borrow_mut().read(AIM);
        saved.filter(|(board, _)| board == start).map(|(_, aim)| aim)
    }

    /// The query string of the last game played in this tab, or nothing.
    pub fn game(&self) -> String {
        self.tab.borrow_mut().read::<Place>(GAME).0
    }

    /// The attempt that won this puzzle, if the page was reloaded on its result.
    pub fn win(&self, id: &PuzzleId) -> Option<SavedAttempt> {
        let win: Win = self.tab.borrow_mut().read(WIN);
        (win.id.as_ref() == Some(id) && self.results().get(id).is_some()).then_some(win.attempt)
    }

    pub(super) fn read<T: Document>(&self, key: &str) -> T {
        self.storage.borrow_mut().read(key)
    }

    pub(super) fn write(&self, key: &str, document: &impl Document) {
        self.storage.borrow_mut().write(key, document);
    }

    pub(super) fn change<T: Document>(&self, key: &str, change: impl FnOnce(&mut T)) -> T {
        let mut document = self.read(key);
        change(&mut document);
        self.write(key, &document);
        document
    }
}
