//! Moves a save of version 1 into this one's keys, a value at a time.
//!
//! An old value goes only once what it held is safe, and taking one in twice changes nothing. So an
//! upgrade that is cut off, or finds no room, carries on at the next load. No old key is ever given
//! a new value, so a tab of version 1 goes on saving, and the next load takes in that too.

use super::state::{DEAL, DRAFTS, EDITS, MADE, PLACE, Store};
use crate::app::save::attempt::SavedAttempt;
use crate::app::save::document::{self, Document};
use crate::app::save::draft::{Drafts, Edits};
use crate::app::save::library::Library;
use crate::app::save::line::Line;
use crate::app::save::progress::Progress;
use crate::app::save::settings::{
    Assignment, HERO, MET_CRANE, MET_SPARE, OFFERED_EASIER, Owner, Settings,
};
use crate::app::save::version_1::{self, OUTCOMES};

const PREFIX: &str = "gridlock.";
const ATTEMPT: &str = "gridlock.attempt.";
/// Version 1's count of erasures. Its tabs drop the results of an earlier count.
pub const EPOCH: &str = "gridlock.epoch";
const PLAYERS_SETTINGS: [&str; 4] =
    [HERO.name, MET_CRANE.name, MET_SPARE.name, OFFERED_EASIER.name];

impl Store {
    pub(super) fn upgrade(&mut self) {
        // Generated puzzles can be made again, so their room goes to everything else first.
        let made = self.storage.text("gridlock.made");
        self.storage.remove("gridlock.made");
        for name in OUTCOMES {
            self.upgrade_outcomes(name);
        }
        self.upgrade_attempts();
        for key in ["gridlock.settings", "gridlock.more-settings"] {
            self.upgrade_value(key, &mut |store| {
                for (name, value) in store.load_old::<Settings>(key).0 {
                    let owner = if PLAYERS_SETTINGS.contains(&name.as_str()) {
                        Owner::Player
                    } else {
                        Owner::Device
                    };
                    store.assign(Assignment { owner, name, value });
                }
            });
        }
        self.upgrade_value("gridlock.library", &mut |store| {
            let old: Library = store.load_old("gridlock.library");
            store.change_library(&mut |library| _ = library.merge(&old));
        });
        for key in ["gridlock.earlier-drafts", "gridlock.draft"] {
            self.upgrade_value(key, &mut |store| {
                let old: Drafts = store.load_old(key);
                store.storage.change(&store.player.key(DRAFTS), |drafts: &mut Drafts| {
                    for board in old.earlier {
                        drafts.replace(board);
                    }
                });
            });
        }
        self.upgrade_value("gridlock.edits", &mut |store| {
            let edits: Edits = store.load_old("gridlock.edits");
            store.storage.write(&store.player.key(EDITS), &edits);
        });
        self.upgrade_value("gridlock.place", &mut |store| {
            let place: Line = store.load_old("gridlock.place");
            store.storage.write(&store.player.key(PLACE), &place);
        });
        if let Some(text) = made {
            document::read(&text, &mut |line| self.made.read_line(line));
            self.storage.try_write(MADE, &document::write(&self.made));
        }
    }

    fn load_old<T: Document>(&mut self, key: &str) -> T {
        let mut document = T::default();
        self.storage.load_lines(key, &mut |line| document.read_line(line));
        document
    }

    fn upgrade_value(&mut self, key: &str, take_in: &mut dyn FnMut(&mut Self)) {
        let (text, refusals) = (self.storage.text(key), self.storage.refusals);
        if text.is_some() {
            take_in(self);
            if self.storage.refusals == refusals {
                self.storage.remove(key);
            } else {
                self.upgraded.push((key.into(), text));
            }
        }
    }

    /// Removes the old values that had to wait for room, unless they have been written since.
    pub(super) fn finish_upgrade(&mut self) {
        for (key, text) in std::mem::take(&mut self.upgraded) {
            if self.storage.text(&key) == text {
                self.storage.remove(&key);
            }
        }
    }

    /// Those from before the latest erasing stay erased.
    fn load_outcomes(&mut self, name: &str) -> Progress {
        let (mut progress, mut is_erased, epoch) = (Progress::default(), false, self.epoch());
        self.storage.load_lines(&format!("{PREFIX}{name}"), &mut |line| {
            is_erased |= version_1::epoch_in(line).is_some_and(|own| own < epoch);
            version_1::read_outcome(name, line, &mut progress)
        });
        if is_erased { Progress::default() } else { progress }
    }

    /// With no room for a copy they stay where they are, and are read at every load.
    fn upgrade_outcomes(&mut self, name: &str) {
        let Progress { record, deal, .. } = self.load_outcomes(name);
        let news = self.absorb(record);
        let (key, deal) = (
            format!("{PREFIX}{name}"),
            deal.filter(|it| self.is_open(it) && self.open_deal().is_none()),
        );
        if deal.is_some() {
            self.storage.write(&self.player.key(DEAL), &deal);
        }
        if self.try_write_page(&news).is_some() && !self.storage.is_unsaved(&self.player.key(DEAL))
        {
            self.storage.remove(&key);
        }
    }

    /// Shows what a tab of version 1 has just won. That tab would only write it again if it were removed.
    pub(super) fn follow_version_1(&mut self, key: &str) {
        if let Some(name) = key.strip_prefix(PREFIX).filter(|name| OUTCOMES.contains(name)) {
            let progress = self.load_outcomes(name);
            self.absorb(progress.record);
        }
    }

    fn upgrade_attempts(&mut self) {
        for key in self.storage.keys(ATTEMPT) {
            let Ok(id) = key[ATTEMPT.len()..].parse() else { continue };
            self.upgrade_value(&key, &mut |store| {
                let mut old = SavedAttempt {
                    is_replay: store.record.is_solved(&id),
                    ..SavedAttempt::default()
                };
                store.storage.load_lines(&key, &mut |line| version_1::read_attempt(line, &mut old));
                store.storage.write(&store.attempt_key(&id), &old.merged(&store.attempt(&id)));
            });
        }
        // A tab of version 1 may have won one since it was moved.
        for (id, attempt) in self.attempts() {
            if attempt.route.is_empty() && attempt.is_over(&id, &self.record) {
                self.storage.remove(&self.attempt_key(&id));
            }
        }
    }

    fn epoch(&self) -> u32 {
        self.storage.read::<Line>(EPOCH).0.parse().unwrap_or(0)
    }

    /// Makes any tab of version 1 drop its results, which it would otherwise write back.
    pub(super) fn erase_version_1(&mut self) {
        let text = format!("gridlock 1\n{}\nend", self.epoch().saturating_add(1));
        self.storage.write_text(EPOCH, text, false);
    }
}
