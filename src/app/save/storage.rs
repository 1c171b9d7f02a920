//! Where saves are kept.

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
