//! The browser's history. An open dialog has a spare entry of its own, so that Back closes it.
//!
//! Removing an entry takes a journey back, which other navigation could overtake. So the spare
//! outlives its dialog: the next dialog or puzzle takes it over, and Back passes through it.

use crate::app::browser::{Effect, HistoryEntry};

pub struct BrowserHistory(HistoryEntry);

/// What the player meant by Back or Forward.
pub enum Journey {
    CloseDialog,
    /// They left the spare of a dialog that had closed, and have yet to get anywhere.
    Onward,
    Elsewhere,
    Nowhere,
}

impl BrowserHistory {
    pub fn new(entry: HistoryEntry) -> Self {
        Self(entry)
    }

    pub fn push(&mut self, query: String) -> Effect {
        let was_spare = self.0.is_spare;
        self.0 = HistoryEntry { query, is_spare: false };
        if was_spare {
            Effect::ReplaceEntry(self.0.clone())
        } else {
            Effect::PushEntry(self.0.clone())
        }
    }

    pub fn replace(&mut self, query: String) -> Option<Effect> {
        (query != self.0.query).then(|| {
            self.0 = HistoryEntry { query, is_spare: false };
            Effect::ReplaceEntry(self.0.clone())
        })
    }

    /// The same, for a change that leaves any dialog open.
    pub fn rewrite(&mut self, query: String) -> Option<Effect> {
        let is_new = std::mem::replace(&mut self.0.query, query) != self.0.query;
        is_new.then(|| Effect::ReplaceEntry(self.0.clone()))
    }

    pub fn make_room_for_dialog(&mut self) -> Option<Effect> {
        let had_room = std::mem::replace(&mut self.0.is_spare, true);
        (!had_room).then(|| Effect::PushEntry(self.0.clone()))
    }

    pub fn arrive(&mut self, entry: HistoryEntry, is_dialog_open: bool) -> Journey {
        let left = std::mem::replace(&mut self.0, entry);
        match (left.is_spare, self.0.is_spare) {
            _ if left.query != self.0.query => Journey::Elsewhere,
            (true, false) if is_dialog_open => Journey::CloseDialog,
            (true, false) => Journey::Onward,
            (false, true) => Journey::Nowhere,
            _ => Journey::Elsewhere,
        }
    }
}
