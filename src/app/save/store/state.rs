//! What the store holds, and under which keys.

use std::cell::OnceCell;

use crate::app::save::aim::SavedAim;
use crate::app::save::attempt::{SavedAttempt, SavedWin};
use crate::app::save::collection::Collection;
use crate::app::save::draft::{Drafts, Edits};
use crate::app::save::guarded::{GuardedStorage, Trouble};
use crate::app::save::library::Library;
use crate::app::save::line::Line;
use crate::app::save::made::Made;
use crate::app::save::note::Note;
use crate::app::save::players::{Player, PlayerId, Players};
use crate::app::save::progress::Progress;
use crate::app::save::record_lines::OpenDeal;
use crate::app::save::settings::{Assignment, Setting, Settings, Value};
use crate::core::training::Log;
use crate::core::{Aim, Board, Entry, PuzzleId, Record};

pub const MADE: &str = "gridlock.device.made";
pub const DEVICE_SETTINGS: &str = "gridlock.device.settings";
pub const PLAYERS: &str = "gridlock.device.players";
/// Whom a new tab opens as.
pub const LAST_PLAYER: &str = "gridlock.device.player";

// Each player has these, by `PlayerId::key`.
pub const SETTINGS: &str = "settings";
pub const RECORD: &str = "record.";
pub const ATTEMPT: &str = "attempt.";
pub const NOTE: &str = "note.";
pub const DEAL: &str = "deal";
pub const LIBRARY: &str = "library";
pub const DRAFTS: &str = "drafts";
pub const EDITS: &str = "edits";
pub const PLACE: &str = "place";
pub const GAME: &str = "game";
/// It changes whenever progress is erased, which is how other tabs know.
pub const ERASED: &str = "erased";

pub const TAB_PLAYER: &str = "gridlock.player";
pub const TAB_COLLECTION: &str = "gridlock.collection";
pub const TAB_AIM: &str = "gridlock.aim";
pub const TAB_GAME: &str = "gridlock.game";
pub const TAB_WIN: &str = "gridlock.win";

pub const MOST_ATTEMPTS: usize = 500;

pub struct Store {
    pub(super) storage: GuardedStorage,
    /// For what is this tab's own, such as the open collection and the win on show.
    pub(super) tab: GuardedStorage,
    pub(super) players: Players,
    /// This tab's. Another tab may have another.
    pub(super) player: PlayerId,
    pub(super) record: Record,
    /// Working it out takes too long to do for every page.
    pub(super) training: OnceCell<Log>,
    pub(super) settings: [Settings; 2],
    pub(super) made: Made,
    pub(super) library: Library,
    pub(super) collection: Collection,
    /// What `ERASED` held when this was loaded, and whether the screen has yet to hear of a change.
    pub(super) erased: Option<String>,
    pub(super) has_untold_erasure: bool,
    pub(super) bin: Vec<Erased>,
    /// Keys and values of version 1, to remove once what they held has been saved.
    pub(super) upgraded: Vec<(String, Option<String>)>,
}

/// What a tab has erased, for as long as its page is open.
pub struct Erased {
    pub player: PlayerId,
    pub progress: Progress,
    pub edits: Edits,
    /// Where the player was.
    pub place: String,
}

impl Store {
    pub(super) fn attempt_key(&self, id: &PuzzleId) -> String {
        self.player.key(&format!("{ATTEMPT}{id}"))
    }

    /// By `Owner`.
    pub(super) fn settings_keys(&self) -> [String; 2] {
        [DEVICE_SETTINGS.into(), self.player.key(SETTINGS)]
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn player(&self) -> Player {
        self.players
            .get(self.player)
            .cloned()
            .unwrap_or(Player { id: self.player, ..Player::FIRST })
    }

    /// The player, unless they play alone.
    pub fn one_of_several(&self) -> Option<Player> {
        (self.players.present().len() > 1).then(|| self.player())
    }

    pub fn troubles(&self) -> Vec<Trouble> {
        self.storage.troubles()
    }

    /// Whether a reload would lose any progress, the open collection, or the way back from erasing.
    pub fn has_unsaved(&self) -> bool {
        self.storage.has_unsaved() || self.tab.is_unsaved(TAB_COLLECTION) || !self.bin.is_empty()
    }

    pub fn is_saving(&self) -> bool {
        !self.is_read_only() && !self.storage.has_unsaved()
    }

    pub fn is_read_only(&self) -> bool {
        self.storage.is_read_only
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn training(&self) -> &Log {
        self.training.get_or_init(|| Log::of(self.record.entries()))
    }

    pub fn open_deal(&self) -> Option<OpenDeal> {
        self.storage
            .read::<Option<OpenDeal>>(&self.player.key(DEAL))
            .filter(|open| self.is_open(open))
    }

    pub(super) fn is_open(&self, open: &OpenDeal) -> bool {
        self.training().rounds.iter().all(|round| round.deal.stamp != open.deal.stamp)
    }

    pub fn setting<T: Value>(&self, setting: Setting<T>) -> T {
        self.settings[setting.owner as usize].get(setting).unwrap_or(setting.default)
    }

    /// The query string of where the player left off, or nothing.
    pub fn place(&self) -> String {
        self.storage.read::<Line>(&self.player.key(PLACE)).0
    }

    /// The query string of the game that Back leads to: this tab's, or else the last in any.
    pub fn game(&self) -> String {
        match self.tab.text(TAB_GAME) {
            Some(_) => self.tab.read::<Line>(TAB_GAME).0,
            None => self.storage.read::<Line>(&self.player.key(GAME)).0,
        }
    }

    pub fn made(&self) -> &Made {
        &self.made
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    /// The oldest first. The last is in the editor.
    pub fn drafts(&self) -> Vec<Board> {
        self.storage.read::<Drafts>(&self.player.key(DRAFTS)).all()
    }

    pub fn draft(&self) -> Option<Board> {
        self.storage.read::<Drafts>(&self.player.key(DRAFTS)).present
    }

    /// The editor's history. Another tab or an import may have changed the draft since.
    pub fn edits(&self) -> Edits {
        self.storage.read(&self.player.key(EDITS))
    }

    pub fn note(&self, name: &str) -> Vec<String> {
        self.storage.read::<Note>(&(self.player.key(NOTE) + name)).0
    }

    pub fn aim(&self, start: &str) -> Option<Aim> {
        self.tab.read::<SavedAim>(TAB_AIM).0.filter(|(saved, _)| saved == start).map(|(_, aim)| aim)
    }

    /// The attempt that won this puzzle and its entry, if the page was reloaded on its result.
    pub fn win(&self, id: &PuzzleId) -> Option<(SavedAttempt, &Entry)> {
        let win: SavedWin = self.tab.read(TAB_WIN);
        let is_it = |entry: &&Entry| entry.stamp == win.entry && entry.puzzle == *id;
        self.record.entries().iter().rfind(is_it).map(|entry| (win.attempt, entry))
    }

    /// One never begun is the default.
    pub fn attempt(&self, id: &PuzzleId) -> SavedAttempt {
        self.storage.read(&self.attempt_key(id))
    }

    pub fn has_attempt(&self, id: &PuzzleId) -> bool {
        self.storage.text(&self.attempt_key(id)).is_some()
    }

    pub fn count_attempts(&self) -> usize {
        self.storage.keys(&self.player.key(ATTEMPT)).len()
    }

    pub fn attempts(&self) -> Vec<(PuzzleId, SavedAttempt)> {
        let prefix = self.player.key(ATTEMPT);
        let attempt =
            |key: &String| Some((key[prefix.len()..].parse().ok()?, self.storage.read(key)));
        self.storage.keys(&prefix).iter().filter_map(attempt).collect()
    }

    pub(super) fn assign(&mut self, assignment: Assignment) {
        let owner = assignment.owner as usize;
        let key = &self.settings_keys()[owner];
        self.settings[owner] = self.storage.change(key, |it: &mut Settings| it.assign(assignment));
    }

    pub(super) fn change_library(&mut self, change: &mut dyn FnMut(&mut Library)) {
        self.library = self.storage.change(&self.player.key(LIBRARY), change);
    }

    /// The least played attempt, if it has to be given up before one at this puzzle can be kept.
    pub fn crowded_out(&self, id: &PuzzleId) -> Option<(PuzzleId, SavedAttempt)> {
        if self.has_attempt(id) || self.count_attempts() < MOST_ATTEMPTS {
            return None;
        }
        self.attempts().into_iter().min_by_key(|(_, it)| (it.history.len(), it.stamp))
    }
}
