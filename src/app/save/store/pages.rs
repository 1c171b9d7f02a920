//! The record in storage, as pages that are never rewritten. A win adds a page of one line, so it
//! costs the same however long the record is, and no tab can overwrite another's. Loading joins
//! the small pages, and removes them only once the joined ones are safe.

use std::hash::{DefaultHasher, Hasher};

use super::state::{RECORD, Store};
use crate::app::save::document;
use crate::app::save::players::PlayerId;
use crate::app::save::record_lines::RecordPage;
use crate::core::{Record, Summary};

/// A page of this many summaries is left as it is.
const FULL_PAGE: usize = 2000;
const MOST_SMALL_PAGES: usize = 60;

/// Naming a page by its content makes it harmless to write it twice.
fn keyed(player: PlayerId, page: &RecordPage) -> (String, String) {
    let (text, mut hasher) = (document::write(page), DefaultHasher::new());
    hasher.write(text.as_bytes());
    (player.key(&format!("{RECORD}{:x}", hasher.finish())), text)
}

impl Store {
    /// Adds a page to the record in memory, and gives the part of it that was new.
    pub(super) fn absorb(&mut self, mut page: RecordPage) -> RecordPage {
        page.summaries.retain(|(id, summary)| self.record.add_summary(id, *summary));
        let mut entries = Vec::new();
        for entry in page.entries {
            // An entry may be forgotten, but what it achieved must be written down.
            if self.record.add_summary(&entry.puzzle, Summary::of(&entry)) {
                page.summaries.push((entry.puzzle.clone(), Summary::of(&entry)));
            }
            if self.record.add(entry.clone()) {
                entries.push(entry);
            }
        }
        if entries.iter().any(|entry| entry.deal.is_some()) {
            self.training.take();
        }
        RecordPage { entries, ..page }
    }

    pub(super) fn write_page(&mut self, page: &RecordPage) {
        let (key, text) = keyed(self.player, page);
        self.storage.write_text(&key, text, false);
    }

    /// Gives its key, unless there was no room.
    pub(super) fn try_write_page(&mut self, page: &RecordPage) -> Option<String> {
        let (key, text) = keyed(self.player, page);
        (page.is_empty() || self.storage.try_write(&key, &text)).then_some(key)
    }

    pub(super) fn load_record(&mut self) {
        let mut small = Vec::new();
        for key in self.storage.keys(&self.player.key(RECORD)) {
            let page: RecordPage = self.storage.load(&key);
            if page.entries.is_empty() && page.summaries.len() >= FULL_PAGE {
                self.absorb(page);
            } else {
                small.push((key, page));
            }
        }
        let (mut keys, mut news) = (Vec::new(), Record::default());
        for (key, page) in small {
            keys.push(key);
            for (id, summary) in self.absorb(page).summaries {
                news.add_summary(&id, summary);
            }
        }
        self.record.forget_old_entries();
        if keys.len() > MOST_SMALL_PAGES {
            let summaries = RecordPage { entries: Vec::new(), ..RecordPage::of(&news) };
            let entries =
                RecordPage { summaries: Vec::new(), entries: self.record.entries().into() };
            if let [Some(one), Some(other)] =
                [summaries, entries].map(|it| self.try_write_page(&it))
            {
                for key in keys.iter().filter(|key| ![&one, &other].contains(key)) {
                    self.storage.remove(key);
                }
            }
        }
    }
}
