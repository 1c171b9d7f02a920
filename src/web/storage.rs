//! `localStorage` and `sessionStorage`, which a browser may withhold altogether.

use super::js::window;
use gridlock::app::save::{Storage, Storages};

struct WebStorage(Option<web_sys::Storage>);

pub fn open() -> Storages {
    let [lasting, tab] = [window().local_storage(), window().session_storage()]
        .map(|storage| Box::new(WebStorage(storage.ok().flatten())));
    Storages { lasting, tab }
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            storage.remove_item(key).ok();
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}
