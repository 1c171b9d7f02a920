//! Where saves are kept.

use std::collections::BTreeMap;

pub struct Storages {
    /// The browser's `localStorage`.
    pub lasting: Box<dyn Storage>,
    /// Its `sessionStorage`, which is one tab's own and outlasts a reload.
    pub tab: Box<dyn Storage>,
}

pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// False if storage is blocked or full.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Default)]
pub struct MemoryStorage(BTreeMap<String, String>);

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.insert(key.to_owned(), value.to_owned());
        true
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }
}
