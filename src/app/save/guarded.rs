//! Storage made safe: it never overwrites what it cannot read, and it carries on in memory when the
//! browser refuses.

use super::document::{self, Document};
use super::format::Format;
use super::storage::{MemoryStorage, Storage};
use crate::app::text::{Text, msg};

const PREFIX: &str = "gridlock.";
const ASIDE: &str = "gridlock.damaged.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotSaving,
    Damaged,
    Newer,
}

impl Trouble {
    pub fn message(self) -> Text {
        match self {
            Self::NotSaving => msg::TROUBLE_NOT_SAVING,
            Self::Damaged => msg::TROUBLE_DAMAGED,
            Self::Newer => msg::TROUBLE_NEWER,
        }
    }
}

pub struct GuardedStorage {
    storage: Box<dyn Storage>,
    format: Format,
    /// What storage would not take.
    unsaved: MemoryStorage,
    /// Damaged values for which there was no room aside, and which must therefore stay put.
    pinned: Vec<String>,
    is_damaged: bool,
    is_read_only: bool,
}

impl GuardedStorage {
    pub fn new(storage: Box<dyn Storage>, format: Format) -> Self {
        let unsaved = MemoryStorage::default();
        let mut storage = Self {
            storage,
            format,
            unsaved,
            pinned: Vec::new(),
            is_damaged: false,
            is_read_only: false,
        };
        for key in storage.keys() {
            storage.stored(&key);
        }
        storage
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        let all = [
            (Trouble::Damaged, self.is_damaged),
            (Trouble::Newer, self.is_read_only),
            (Trouble::NotSaving, self.has_unsaved()),
        ];
        all.into_iter().filter_map(|(trouble, is_so)| is_so.then_some(trouble)).collect()
    }

    pub fn has_unsaved(&self) -> bool {
        !self.is_read_only && !self.unsaved.keys().is_empty()
    }

    pub fn is_read_only(&self) -> bool {
        self.is_read_only
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| {
            key.starts_with(PREFIX) && !key.starts_with(ASIDE) && self.unsaved.get(key).is_none()
        });
        keys.extend(self.unsaved.keys());
        keys
    }

    pub fn has(&mut self, key: &str) -> bool {
        self.text(key).is_some()
    }

    /// What can be read of a value. A damaged one is set aside, and replaced by that.
    pub fn read<T: Document>(&mut self, key: &str) -> T {
        let Some(text) = self.text(key) else { return T::default() };
        let (document, is_whole) = document::read(&text, self.format);
        if !is_whole {
            self.set_aside(key);
            self.write(key, &document);
        }
        document
    }

    pub fn write(&mut self, key: &str, document: &impl Document) {
        self.write_text(key, &document::write(document, self.format));
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        if self.may_replace(key) {
            self.storage.remove(key);
        }
    }

    /// Offers storage everything that it refused before, beginning with one key.
    pub fn catch_up(&mut self, first: &str) {
        for key in std::iter::once(first.to_owned()).chain(self.unsaved.keys()) {
            if let Some(text) = self.unsaved.get(&key) {
                self.write_text(&key, &text);
            }
        }
    }

    /// Removes all but the keys to keep, and the damaged copies too.
    pub fn clear(&mut self, keep: &[&str]) {
        (self.pinned, self.is_damaged) = (Vec::new(), false);
        let keys = [self.storage.keys(), self.unsaved.keys()].concat();
        keys.iter()
            .filter(|key| key.starts_with(PREFIX) && !keep.contains(&key.as_str()))
            .for_each(|key| self.remove(key));
    }

    /// Gives up on everything that storage has refused.
    pub fn forget_all_unsaved(&mut self) {
        self.unsaved = MemoryStorage::default();
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.get(key).is_some()
    }

    pub fn forget_unsaved(&mut self, key: &str) {
        self.unsaved.remove(key);
    }

    /// Copies a value, untouched, to a key that nothing else ever writes.
    pub fn set_aside(&mut self, key: &str) {
        let Some(text) = self.stored(key).filter(|_| !self.is_read_only()) else { return };
        self.is_damaged = true;
        let mut places = (1u32..).map(|copy| key.replacen(PREFIX, &format!("{ASIDE}{copy}."), 1));
        let place = places.find(|place| self.storage.get(place).is_none_or(|kept| kept == text));
        if !place.is_some_and(|place| self.storage.set(&place, &text)) {
            self.pinned.push(key.to_owned());
        }
    }

    fn write_text(&mut self, key: &str, text: &str) {
        if self.may_replace(key) && self.storage.set(key, text) {
            self.unsaved.remove(key);
        } else {
            self.unsaved.set(key, text);
        }
    }

    fn may_replace(&mut self, key: &str) -> bool {
        self.stored(key);
        !self.is_read_only() && !self.pinned.iter().any(|pinned| pinned == key)
    }

    pub fn text(&mut self, key: &str) -> Option<String> {
        self.unsaved.get(key).or_else(|| self.stored(key))
    }

    /// What storage holds, unless a newer version wrote it.
    fn stored(&mut self, key: &str) -> Option<String> {
        let text = self.storage.get(key)?;
        if document::version(&text) > Some(self.format.version()) {
            self.is_read_only = true;
            return None;
        }
        Some(text)
    }
}
