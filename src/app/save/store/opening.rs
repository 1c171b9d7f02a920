//! Loads the store, and repairs whatever is damaged.

use std::cell::OnceCell;

use super::state::{
    ATTEMPT, DEAL, DRAFTS, EDITS, ERASED, GAME, LIBRARY, MADE, PLACE, SETTINGS, Store,
    TAB_COLLECTION,
};
use crate::app::save::attempt::SavedAttempt;
use crate::app::save::draft::{Drafts, Edits};
use crate::app::save::guarded::GuardedStorage;
use crate::app::save::line::Line;
use crate::app::save::record_lines::OpenDeal;
use crate::app::save::storage::Storages;
use crate::core::Record;

impl Store {
    pub fn open(Storages { lasting, tab }: Storages) -> Self {
        let [mut storage, tab] = [lasting, tab].map(GuardedStorage::new);
        for key in storage.keys(ATTEMPT) {
            storage.load::<SavedAttempt>(&key);
        }
        for key in [PLACE, GAME] {
            storage.load::<Line>(key);
        }
        storage.load::<Option<OpenDeal>>(DEAL);
        storage.load::<Drafts>(DRAFTS);
        storage.load::<Edits>(EDITS);
        let mut store = Self {
            record: Record::default(),
            training: OnceCell::new(),
            settings: SETTINGS.map(|key| storage.load(key)),
            made: storage.load(MADE),
            library: storage.load(LIBRARY),
            collection: tab.read(TAB_COLLECTION),
            erased: storage.text(ERASED),
            has_untold_erasure: false,
            bin: Vec::new(),
            upgraded: Vec::new(),
            storage,
            tab,
        };
        store.load_record();
        store.upgrade();
        store
    }
}
