//! Changes made in this tab, and in others.

use super::state::{
    ATTEMPT, DEAL, DRAFTS, EDITS, ERASED, Erased, GAME, LIBRARY, MADE, NOTE, PLACE, PLAYERS,
    RECORD, SETTINGS, Store, TAB_AIM, TAB_COLLECTION, TAB_GAME, TAB_PLAYER, TAB_WIN,
};
use super::upgrade::EPOCH;
use crate::app::save::aim::SavedAim;
use crate::app::save::attempt::{SavedAttempt, SavedWin};
use crate::app::save::collection::Collection;
use crate::app::save::draft::{Drafts, Edits};
use crate::app::save::line::Line;
use crate::app::save::made::Made;
use crate::app::save::note::Note;
use crate::app::save::players::{Player, PlayerId, Players};
use crate::app::save::record_lines::{OpenDeal, RecordPage};
use crate::app::save::settings::Assignment;
use crate::core::bus::Pick;
use crate::core::generator::Order;
use crate::core::{Aim, Board, Entry, PuzzleId, levels};

#[derive(Debug)]
pub enum Change {
    Attempt(PuzzleId, SavedAttempt),
    /// An attempt is over. Its entry may be sent again, with more in it.
    End(Entry),
    /// For an attempt that reads well but breaks the rules when it is replayed.
    SetAttemptAside(PuzzleId),
    Deal(OpenDeal),
    Made(Order, Board),
    Picked(Pick),
    Win(Option<SavedWin>),
    /// The coach's goal, with the start of its puzzle.
    Aim(Option<(String, Aim)>),
    /// The query string of the game that Back leads to.
    Game(String),
    /// The query string of where the player left off.
    Place(String),
    Setting(Assignment),
    Note(&'static str, Vec<String>),
    /// The board that was edited, and the history since.
    Edits(Board, Edits),
    Keep(Board, String),
    Replace {
        old: Board,
        new: Board,
    },
    Discard(Board),
    /// Undoes a discard, given the puzzle's place in the list and its name.
    Restore(usize, Board, String),
    Collection(Collection),
    /// Adds, changes, removes or brings back a player.
    Player(Player),
    /// All that is this tab's player's, but for their settings.
    Erase,
}

/// What another tab's write means for the puzzle on the screen.
#[derive(Debug, PartialEq, Eq)]
pub enum Outside {
    Erased,
    /// This tab's player has been removed.
    Removed,
    Attempt(PuzzleId),
    Nothing,
}

/// Any key that is neither the device's nor a player's is of version 1, and so the first player's.
fn is_progress_of(player: PlayerId, key: &str) -> bool {
    let is_old = !key.starts_with("gridlock.player.") && !key.starts_with("gridlock.device.");
    let is_theirs = key.starts_with(&player.key("")) || is_old && player == PlayerId::FIRST;
    is_theirs && key != player.key(ERASED) && key != EPOCH && !key.ends_with("settings")
}

impl Store {
    pub fn apply(&mut self, change: Change) {
        self.notice_erasure();
        match change {
            Change::Attempt(id, attempt) => self.storage.write(&self.attempt_key(&id), &attempt),
            Change::End(entry) => self.end(entry),
            Change::SetAttemptAside(id) => self.storage.set_aside(&self.attempt_key(&id)),
            Change::Deal(open) => self.deal(open),
            Change::Picked(pick) => {
                self.made = self.storage.change(MADE, |made: &mut Made| made.add_pick(pick))
            }
            Change::Made(order, board) => {
                self.made = self.storage.change(MADE, |made: &mut Made| made.add(order, board))
            }
            Change::Win(Some(win)) => self.tab.write(TAB_WIN, &win),
            Change::Win(None) => self.tab.remove(TAB_WIN),
            Change::Aim(aim) => self.tab.write(TAB_AIM, &SavedAim(aim)),
            Change::Game(query) => {
                self.tab.write(TAB_GAME, &Line(query.clone()));
                self.storage.write(&self.player.key(GAME), &Line(query));
            }
            Change::Place(query) => self.storage.write(&self.player.key(PLACE), &Line(query)),
            Change::Note(name, lines) => {
                self.storage.write(&(self.player.key(NOTE) + name), &Note(lines))
            }
            Change::Setting(assignment) => self.assign(assignment),
            Change::Edits(before, edits) => self.save_edits(before, &edits),
            Change::Keep(board, name) => {
                self.change_library(&mut |kept| _ = kept.keep(board, &name))
            }
            Change::Replace { old, new } => {
                self.change_library(&mut |kept| kept.replace(&old, new))
            }
            Change::Discard(board) => self.change_library(&mut |kept| kept.remove(&board)),
            Change::Restore(index, board, name) => {
                self.change_library(&mut |kept| kept.restore(index, board, &name))
            }
            Change::Collection(collection) => {
                // If there is no room for this one, a reload must not bring back the last.
                self.tab.remove(TAB_COLLECTION);
                self.tab.write(TAB_COLLECTION, &collection);
                self.collection = collection;
            }
            Change::Player(player) => {
                let mut dropped = None;
                self.players =
                    self.storage.change(PLAYERS, |it: &mut Players| dropped = it.put(player));
                if let Some(id) = dropped {
                    self.storage.clear(&|key| key.starts_with(&id.key("")));
                }
            }
            Change::Erase => self.erase(),
        }
        self.catch_up();
    }

    /// Writes whatever storage has refused, in case there is room now.
    pub fn catch_up(&mut self) {
        self.notice_erasure();
        self.storage.catch_up(&self.player.key(RECORD));
        if !self.storage.has_unsaved() {
            self.finish_upgrade();
        }
    }

    /// Follows a write by another tab. `None` means that it cleared all storage.
    pub fn follow(&mut self, key: Option<&str>) -> Outside {
        self.notice_erasure();
        let Some(key) = key else {
            self.players = self.storage.read(PLAYERS);
            self.forget_erased();
            return if self.player == PlayerId::FIRST { Outside::Erased } else { Outside::Removed };
        };
        self.storage.check_version(key);
        match key {
            _ if key.starts_with(&self.player.key(RECORD)) => {
                _ = self.absorb(self.storage.read(key))
            }
            _ if key.ends_with(SETTINGS) => {
                self.settings = self.settings_keys().map(|key| self.storage.read(&key))
            }
            _ if key == self.player.key(LIBRARY) => self.library = self.storage.read(key),
            MADE => self.made = self.storage.read(MADE),
            PLAYERS => self.players = self.storage.read(PLAYERS),
            _ if self.player == PlayerId::FIRST => self.follow_version_1(key),
            _ => {}
        }
        if self.players.present().iter().all(|it| it.id != self.player) {
            return Outside::Removed;
        }
        self.catch_up();
        if std::mem::take(&mut self.has_untold_erasure) {
            return Outside::Erased;
        }
        let id = key.strip_prefix(&self.player.key(ATTEMPT)).and_then(|id| id.parse().ok());
        id.map_or(Outside::Nothing, Outside::Attempt)
    }

    fn end(&mut self, entry: Entry) {
        let key = self.attempt_key(&entry.puzzle);
        let mut news = self.absorb(RecordPage { summaries: Vec::new(), entries: vec![entry] });
        if !news.entries.is_empty() {
            // The entry says it all.
            news.summaries.clear();
        }
        if !news.is_empty() {
            self.write_page(&news);
        }
        self.storage.remove(&key);
    }

    fn deal(&mut self, open: OpenDeal) {
        self.storage.write(&self.player.key(DEAL), &Some(open));
        let is_spent = |it: &Board| {
            *it == open.board || self.record.was_dealt(it) || levels::has_near_copy(it)
        };
        self.made = self.storage.change(MADE, |made: &mut Made| made.drop_from_training(is_spent));
    }

    /// `before` is the board that was edited. If that was not the draft, the draft becomes an earlier one.
    fn save_edits(&mut self, before: Board, edits: &Edits) {
        self.storage.change(&self.player.key(DRAFTS), |drafts: &mut Drafts| {
            drafts.present.take_if(|draft| *draft == before);
            drafts.replace(edits.current().unwrap_or_default());
        });
        self.storage.write(&self.player.key(EDITS), edits);
    }

    fn erase(&mut self) {
        if self.is_read_only() {
            return;
        }
        let count: u64 = self.storage.read::<Line>(&self.player.key(ERASED)).0.parse().unwrap_or(0);
        let player = self.player;
        self.bin.push(Erased {
            player,
            progress: self.progress(),
            edits: self.edits(),
            place: self.place(),
        });
        if player == PlayerId::FIRST {
            self.erase_version_1();
        }
        self.storage.clear(&|key| is_progress_of(player, key));
        self.storage.write(&self.player.key(ERASED), &Line(count.wrapping_add(1).to_string()));
        self.forget_erased();
    }

    /// Another tab's event may be slow to come, and nothing must be written back meanwhile.
    fn notice_erasure(&mut self) {
        if self.storage.text(&self.player.key(ERASED)) != self.erased {
            self.forget_erased();
            self.has_untold_erasure = true;
        }
    }

    fn forget_erased(&mut self) {
        self.storage.forget_unsaved(&|key| is_progress_of(self.player, key));
        self.tab.clear(&|key| key != TAB_PLAYER);
        (self.record, self.training, self.collection) = Default::default();
        (self.library, self.erased) = (
            self.storage.read(&self.player.key(LIBRARY)),
            self.storage.text(&self.player.key(ERASED)),
        );
        self.load_record();
    }
}
