//! Loads the store, and repairs whatever is damaged.

use std::cell::OnceCell;

use super::state::{
    ATTEMPT, DEAL, DRAFTS, EDITS, ERASED, GAME, LAST_PLAYER, LIBRARY, MADE, PLACE, PLAYERS, Store,
    TAB_COLLECTION, TAB_PLAYER,
};
use crate::app::input::Argument;
use crate::app::save::attempt::SavedAttempt;
use crate::app::save::draft::{Drafts, Edits};
use crate::app::save::guarded::GuardedStorage;
use crate::app::save::line::Line;
use crate::app::save::players::{PlayerId, Players};
use crate::app::save::record_lines::OpenDeal;
use crate::app::save::storage::Storages;
use crate::core::Record;

impl Store {
    /// It opens as the player that this tab had, or else as the last one chosen in any.
    pub fn open(Storages { lasting, tab }: Storages) -> Self {
        let [mut storage, tab] = [lasting, tab].map(GuardedStorage::new);
        let players: Players = storage.load(PLAYERS);
        let present = players.present();
        let chosen = [tab.read::<Line>(TAB_PLAYER), storage.read(LAST_PLAYER)];
        let mut chosen = chosen.iter().filter_map(|line| PlayerId::read(line.0.as_bytes()));
        let player = chosen.find(|&id| present.iter().any(|it| it.id == id));
        let mut store = Self {
            player: player.unwrap_or(present[0].id),
            players,
            record: Record::default(),
            training: OnceCell::new(),
            settings: Default::default(),
            made: storage.load(MADE),
            library: Default::default(),
            collection: tab.read(TAB_COLLECTION),
            erased: None,
            has_untold_erasure: false,
            bin: Vec::new(),
            upgraded: Vec::new(),
            storage,
            tab,
        };
        store.load_player();
        store
    }

    pub fn switch_to(&mut self, player: PlayerId) {
        self.tab.clear(&|_| true);
        self.storage.write(LAST_PLAYER, &Line(player.to_string()));
        (self.record, self.training, self.collection) = Default::default();
        (self.player, self.has_untold_erasure) = (player, false);
        self.load_player();
    }

    fn load_player(&mut self) {
        let (keys, player, storage) = (self.settings_keys(), self.player, &mut self.storage);
        self.tab.write(TAB_PLAYER, &Line(player.to_string()));
        for key in storage.keys(&player.key(ATTEMPT)) {
            storage.load::<SavedAttempt>(&key);
        }
        for name in [PLACE, GAME] {
            storage.load::<Line>(&player.key(name));
        }
        storage.load::<Option<OpenDeal>>(&player.key(DEAL));
        storage.load::<Drafts>(&player.key(DRAFTS));
        storage.load::<Edits>(&player.key(EDITS));
        self.settings = keys.map(|key| storage.load(&key));
        self.library = storage.load(&player.key(LIBRARY));
        self.erased = storage.text(&player.key(ERASED));
        self.load_record();
        if player == PlayerId::FIRST {
            self.upgrade();
        }
    }
}
