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
    troubles: Vec<Trouble>,
    told: usize,
}

impl GuardedStorage {
    pub fn new(storage: Box<dyn Storage>, format: Format) -> Self {
        let unsaved = MemoryStorage::default();
        let mut storage =
            Self { storage, format, unsaved, pinned: Vec::new(), troubles: Vec::new(), told: 0 };
        for key in storage.keys() {
            storage.stored(&key);
        }
        storage
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        let told = std::mem::replace(&mut self.told, self.troubles.len());
        self.troubles[told..].to_vec()
    }

    pub fn has_refused(&self) -> bool {
        self.troubles.contains(&Trouble::NotSaving)
    }

    pub fn is_read_only(&self) -> bool {
        self.troubles.contains(&Trouble::Newer)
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

    /// Offers storage a value that it refused before.
    pub fn retry(&mut self, key: &str) {
        if let Some(text) = self.unsaved.get(key) {
            self.write_text(key, &text);
        }
    }

    pub fn forget_unsaved(&mut self, key: &str) {
        self.unsaved.remove(key);
    }

    /// Copies a value, untouched, to a key that nothing else ever writes.
    pub fn set_aside(&mut self, key: &str) {
        let Some(text) = self.stored(key).filter(|_| !self.is_read_only()) else { return };
        self.note(Trouble::Damaged);
        let mut places = (1u32..).map(|copy| key.replacen(PREFIX, &format!("{ASIDE}{copy}."), 1));
        let place = places.find(|place| self.storage.get(place).is_none_or(|kept| kept == text));
        if !place.is_some_and(|place| self.storage.set(&place, &text)) {
            self.pinned.push(key.to_owned());
        }
    }

    fn write_text(&mut self, key: &str, text: &str) {
        if self.may_replace(key) && self.storage.set(key, text) {
            self.unsaved.remove(key);
            return;
        }
        self.unsaved.set(key, text);
        if !self.is_read_only() {
            self.note(Trouble::NotSaving);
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
            self.note(Trouble::Newer);
            return None;
        }
        Some(text)
    }

    fn note(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
