//! A stand-in for the browser's storage.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use gridlock::app::save::transfer::{self, Imported, Refusal};
use gridlock::app::save::{Storage, Storages, Store};

/// Storage that several tabs can share, and that can be made to refuse writes.
#[derive(Clone, Default)]
pub struct Disk(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    values: BTreeMap<String, String>,
    is_full: bool,
    /// How many more writes and removals it takes, where a page is to be cut off.
    writes_left: Option<usize>,
    /// Characters that it can hold, where that is limited.
    quota: Option<usize>,
    traffic: Vec<(String, usize)>,
}

impl Contents {
    fn size_of(&self, key: &str) -> usize {
        self.values.get(key).map_or(0, |value| key.len() + value.len())
    }

    fn is_cut_off(&mut self) -> bool {
        let left = self.writes_left;
        self.writes_left = left.map(|left| left.saturating_sub(1));
        left == Some(0)
    }

    fn used(&self) -> usize {
        self.values.keys().map(|key| self.size_of(key)).sum()
    }
}

impl Disk {
    /// As the lasting storage of a new tab.
    pub fn storages(&self) -> Storages {
        Storages { lasting: Box::new(self.clone()), tab: Box::new(Self::default()) }
    }

    pub fn fill_up(&self, is_full: bool) {
        self.0.borrow_mut().is_full = is_full;
    }

    /// Leaves this much room, and what is later freed.
    pub fn leave_room(&self, room: usize) {
        self.0.borrow_mut().quota = Some(self.used() + room);
    }

    pub fn used(&self) -> usize {
        self.0.borrow().used()
    }

    /// Tells whether the last cut had been reached.
    pub fn cut_off_after(&self, writes: Option<usize>) -> bool {
        std::mem::replace(&mut self.0.borrow_mut().writes_left, writes) == Some(0)
    }

    /// Each key read or written since the last call, with the characters moved.
    pub fn take_traffic(&self) -> Vec<(String, usize)> {
        std::mem::take(&mut self.0.borrow_mut().traffic)
    }

    pub fn dump(&self) -> Vec<(String, String)> {
        let mut all: Vec<_> =
            self.keys().into_iter().map(|k| (k.clone(), self.get(&k).unwrap())).collect();
        all.sort();
        all
    }
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        let value = self.0.borrow().values.get(key).cloned();
        self.0.borrow_mut().traffic.push((key.into(), value.as_ref().map_or(0, String::len)));
        value
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let mut contents = self.0.borrow_mut();
        contents.traffic.push((key.into(), value.len()));
        let needed = || contents.used() - contents.size_of(key) + key.len() + value.len();
        let has_room = contents.quota.is_none_or(|quota| needed() <= quota);
        let is_taken = has_room && !contents.is_full && !contents.is_cut_off();
        if is_taken {
            contents.values.insert(key.into(), value.into());
        }
        is_taken
    }

    fn remove(&mut self, key: &str) {
        let mut contents = self.0.borrow_mut();
        if !contents.is_cut_off() {
            contents.values.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().values.keys().cloned().collect()
    }
}

pub trait ImportFile {
    fn import_file(&mut self, bytes: &[u8]) -> Result<Imported, Refusal>;
}

impl ImportFile for Store {
    fn import_file(&mut self, bytes: &[u8]) -> Result<Imported, Refusal> {
        Ok(self.import(transfer::read(bytes)?))
    }
}
