//! Storage made safe: it never overwrites what it cannot read, and it carries on in memory when the
//! browser refuses.

use super::document::{self, Document};
use super::storage::Storage;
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

/// A value that storage would not take.
struct Unsaved {
    key: String,
    text: String,
    /// What storage held at the time, to tell whether another tab has written since.
    base: Option<String>,
    is_a_set: bool,
}

pub struct GuardedStorage {
    storage: Box<dyn Storage>,
    unsaved: Vec<Unsaved>,
    /// How many writes have been refused.
    pub refusals: usize,
    /// Damaged values for which there was no room aside, and which must therefore stay put.
    pinned: Vec<String>,
    is_damaged: bool,
    /// A newer version's save is left as it is.
    pub is_read_only: bool,
}

impl GuardedStorage {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let (unsaved, pinned) = (Vec::new(), Vec::new());
        let mut storage =
            Self { storage, unsaved, refusals: 0, pinned, is_damaged: false, is_read_only: false };
        for key in storage.keys(PREFIX) {
            storage.check_version(&key);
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
        !self.is_read_only && !self.unsaved.is_empty()
    }

    pub fn is_unsaved(&self, key: &str) -> bool {
        self.unsaved.iter().any(|it| it.key == key)
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| !key.starts_with(ASIDE) && !self.is_unsaved(key));
        keys.extend(self.unsaved.iter().map(|it| it.key.clone()));
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// Another tab's later write replaces what this one could not save, unless the two can be merged.
    pub fn text(&self, key: &str) -> Option<String> {
        let stored = self.stored(key);
        match self.unsaved.iter().find(|it| it.key == key) {
            Some(Unsaved { text, base, .. }) if *base == stored => Some(text.clone()),
            Some(Unsaved { text, base, is_a_set: true, .. }) => {
                let base = base.as_deref().unwrap_or("");
                Some(document::merged(base, text, &stored.unwrap_or_default()))
            }
            _ => stored,
        }
    }

    /// What can be read of a value. Reading never writes.
    pub fn read<T: Document>(&self, key: &str) -> T {
        let mut document = T::default();
        document::read(&self.text(key).unwrap_or_default(), &mut |line| document.read_line(line));
        document
    }

    /// The same, but a damaged value is set aside, and replaced by what could be read of it.
    pub fn load<T: Document>(&mut self, key: &str) -> T {
        let mut document = T::default();
        if !self.load_lines(key, &mut |line| document.read_line(line)) {
            self.write(key, &document);
        }
        document
    }

    /// Offers each line of a value, and tells whether it was sound. If not, it is set aside.
    pub fn load_lines(&mut self, key: &str, take: &mut dyn FnMut(&str) -> Option<()>) -> bool {
        let is_sound = self.text(key).is_none_or(|text| document::read(&text, take));
        if !is_sound {
            self.set_aside(key);
        }
        is_sound
    }

    /// Another tab may have written since, so a change starts from what is stored.
    pub fn change<T: Document>(&mut self, key: &str, change: impl FnOnce(&mut T)) -> T {
        let mut document = self.load(key);
        change(&mut document);
        self.write(key, &document);
        document
    }

    pub fn write<T: Document>(&mut self, key: &str, document: &T) {
        self.write_text(key, document::write(document), T::IS_A_SET);
    }

    pub fn write_text(&mut self, key: &str, text: String, is_a_set: bool) {
        self.unsaved.retain(|it| it.key != key);
        if !self.try_write(key, &text) {
            self.unsaved.push(Unsaved { key: key.into(), text, base: self.stored(key), is_a_set });
            self.refusals += 1;
        }
    }

    /// For what need not be kept if there is no room. Tells whether there was.
    pub fn try_write(&mut self, key: &str, text: &str) -> bool {
        self.may_replace(key) && self.storage.set(key, text)
    }

    pub fn remove(&mut self, key: &str) {
        self.unsaved.retain(|it| it.key != key);
        if self.may_replace(key) {
            self.storage.remove(key);
        }
    }

    /// Offers storage everything that it refused before. Keys with the prefix have first claim on the room.
    pub fn catch_up(&mut self, first: &str) {
        let waiting = self.unsaved.iter().map(|it| (it.key.clone(), it.is_a_set));
        let (urgent, rest): (Vec<_>, Vec<_>) = waiting.partition(|(key, _)| key.starts_with(first));
        for (key, is_a_set) in urgent.into_iter().chain(rest) {
            match self.text(&key) {
                Some(text) => self.write_text(&key, text, is_a_set),
                None => self.remove(&key),
            }
        }
    }

    /// Removes every key that is chosen, and its damaged copies.
    pub fn clear(&mut self, is_chosen: &dyn Fn(&str) -> bool) {
        self.is_damaged = false;
        self.pinned.retain(|key| !is_chosen(key));
        self.forget_unsaved(is_chosen);
        for key in self.storage.keys() {
            let copied = key.strip_prefix(ASIDE).and_then(|rest| rest.split_once('.'));
            let original = copied.map_or(key.clone(), |(_, rest)| format!("{PREFIX}{rest}"));
            if key.starts_with(PREFIX) && is_chosen(&original) {
                self.remove(&key);
            }
        }
    }

    pub fn forget_unsaved(&mut self, is_chosen: &dyn Fn(&str) -> bool) {
        self.unsaved.retain(|it| !is_chosen(&it.key));
    }

    /// Copies a value, untouched, to a key that nothing else ever writes.
    pub fn set_aside(&mut self, key: &str) {
        let Some(text) = self.stored(key).filter(|_| !self.is_read_only) else { return };
        self.is_damaged = true;
        let mut places = (1u32..).map(|copy| key.replacen(PREFIX, &format!("{ASIDE}{copy}."), 1));
        let place = places.find(|place| self.storage.get(place).is_none_or(|kept| kept == text));
        if !place.is_some_and(|place| self.storage.set(&place, &text)) {
            self.pinned.push(key.to_owned());
        }
    }

    pub fn check_version(&mut self, key: &str) {
        self.is_read_only |=
            key.starts_with(PREFIX) && self.storage.get(key).is_some_and(|text| is_newer(&text));
    }

    fn may_replace(&mut self, key: &str) -> bool {
        self.check_version(key);
        !self.is_read_only && !self.pinned.iter().any(|pinned| pinned == key)
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.storage.get(key).filter(|text| !is_newer(text))
    }
}

fn is_newer(text: &str) -> bool {
    document::version(text) > Some(document::VERSION)
}
