//! What an export takes, and what an import adds.

use super::state::{DEAL, DRAFTS, EDITS, Erased, LIBRARY, MOST_ATTEMPTS, NOTE, Store};
use crate::app::save::draft::Drafts;
use crate::app::save::note::Note;
use crate::app::save::progress::Progress;
use crate::app::save::record_lines::{OpenDeal, RecordPage};
use crate::app::save::transfer::{self, Imported};
use crate::core::PuzzleId;

impl Store {
    pub fn export(&self) -> String {
        transfer::write(&self.progress())
    }

    pub(super) fn progress(&self) -> Progress {
        let prefix = self.player.key(NOTE);
        let note = |key: &String| (key[prefix.len()..].into(), self.storage.read(key));
        Progress {
            record: RecordPage::of(&self.record),
            deal: self.open_deal(),
            library: self.storage.read(&self.player.key(LIBRARY)),
            drafts: self.storage.read(&self.player.key(DRAFTS)),
            attempts: self.attempts(),
            notes: self.storage.keys(&prefix).iter().map(note).collect(),
        }
    }

    pub fn can_restore(&self) -> bool {
        self.bin.iter().any(|it| it.player == self.player)
    }

    /// Adds what was erased to what has been played since, and gives the place where the player was.
    pub fn restore<T>(&mut self, import: fn(&mut Self, Progress) -> T) -> Option<String> {
        let mut first_place = None;
        while let Some(index) = self.bin.iter().rposition(|it| it.player == self.player) {
            let Erased { progress, edits, place, .. } = self.bin.remove(index);
            if self.draft().is_none() && edits.current().is_some() {
                self.storage.write(&self.player.key(EDITS), &edits);
            }
            import(self, progress);
            first_place = Some(place);
        }
        first_place
    }

    pub fn import(&mut self, progress: Progress) -> Imported {
        let Progress { record, deal, library, drafts, attempts, notes } = progress;
        let mut imported = self.import_record(record);
        let is_begun = |open: OpenDeal| self.has_attempt(&PuzzleId::board(&open.board));
        if deal.is_some_and(|it| self.is_open(&it)) && !self.open_deal().is_some_and(is_begun) {
            self.storage.write(&self.player.key(DEAL), &deal);
        }
        self.change_library(&mut |here| {
            (imported.puzzles, imported.left_out) = here.merge(&library)
        });
        self.storage.change(&self.player.key(DRAFTS), |here: &mut Drafts| {
            let (taken, left_out) = here.merge(&drafts);
            (imported.drafts, imported.left_out) = (taken, imported.left_out + left_out);
        });
        for (name, note) in notes {
            let key = self.player.key(NOTE) + &name;
            self.storage.change(&key, |here: &mut Note| imported.has_notes |= here.take_in(note));
        }
        let mut room = MOST_ATTEMPTS.saturating_sub(self.count_attempts());
        for (id, attempt) in attempts {
            if attempt.is_over(&id, &self.record) {
                continue;
            }
            let (here, is_new) = (self.attempt(&id), !self.has_attempt(&id));
            let merged = if is_new { attempt.clone() } else { here.merged(&attempt) };
            if merged != here && (!is_new || room > 0) {
                self.storage.write(&self.attempt_key(&id), &merged);
                room -= usize::from(is_new);
                imported.attempts += 1;
            } else if !here.history.starts_with(&attempt.history) {
                imported.passed_over += 1;
            }
        }
        imported
    }

    fn import_record(&mut self, page: RecordPage) -> Imported {
        let (before, mut news) = (self.record.clone(), self.absorb(page));
        self.record.forget_old_entries();
        news.entries.retain(|entry| self.record.entries().contains(entry));
        if !news.is_empty() {
            self.write_page(&news);
        }
        // A game that was since won elsewhere is no longer unfinished.
        for (id, attempt) in self.attempts() {
            if news.entries.iter().any(|it| it.puzzle == id) && attempt.is_over(&id, &self.record) {
                self.storage.remove(&self.attempt_key(&id));
            }
        }
        let results = self.record.solved().filter(|&(id, it)| before.summary(id) != it).count();
        let deals = news.entries.iter().filter(|it| it.deal.is_some()).count();
        Imported { results, deals, ..Imported::default() }
    }
}
