//! Changes made in this tab, and in others.

use std::cell::OnceCell;

use super::attempts;
use super::attempts::ATTEMPT;
use super::state::{
    AIM, COLLECTION, EPOCH, FIRST_SOLVES, GAME, LIBRARY, MADE, MORE_RESULTS, MORE_SETTINGS, PLACE,
    RESULTS, SETTINGS, Store, TRAINING, WIN,
};
use crate::app::save::aim::SavedAim;
use crate::app::save::attempt::{SavedAttempt, Win};
use crate::app::save::collection::Collection;
use crate::app::save::draft::Edits;
use crate::app::save::first_solves::{FirstSolves, Help, Solve};
use crate::app::save::library::Library;
use crate::app::save::made::Made;
use crate::app::save::place::Place;
use crate::app::save::results::{Epoch, SavedResults};
use crate::app::save::settings::{Assignment, Settings};
use crate::core::aim::Aim;
use crate::core::board::Board;
use crate::core::bus::Pick;
use crate::core::coach::Strip;
use crate::core::generator::Order;
use crate::core::progress::{PuzzleId, Record, Results};
use crate::core::training::{Deal, News};

#[derive(Debug)]
pub enum Change {
    Attempt(PuzzleId, SavedAttempt),
    DropAttempt(PuzzleId),
    /// For an attempt that reads well but breaks the rules when it is replayed.
    SetAttemptAside(PuzzleId),
    Result(PuzzleId, Record),
    FirstSolve(PuzzleId, Solve),
    /// Help on a puzzle whose first solve is yet to come.
    Helped(PuzzleId, Help),
    /// How a solve of so many moves went.
    Strip(PuzzleId, u32, Strip),
    Deal(Deal),
    Training(Deal, News),
    Made(Order, Board),
    Picked(Pick),
    Win(Option<Win>),
    /// The coach's goal, with the start of its puzzle.
    Aim(Option<(Board, Aim)>),
    /// The query string of the game that Back leads to.
    Game(String),
    Setting(Assignment),
    /// The query string of where the player left off.
    Place(String),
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
    /// Everything but the settings.
    Erase,
}

/// What another tab's write means for the puzzle on the screen.
#[derive(Debug, PartialEq, Eq)]
pub enum Outside {
    Erased,
    Attempt(PuzzleId),
    Nothing,
}

impl Store {
    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Attempt(id, attempt) => self.save_attempt(&id, &attempt),
            Change::DropAttempt(id) => self.storage.get_mut().remove(&attempts::key(&id)),
            Change::SetAttemptAside(id) => self.storage.get_mut().set_aside(&attempts::key(&id)),
            Change::Result(id, record) => self.change_results(|results| results.add(id, record)),
            Change::FirstSolve(id, solve) => {
                drop(self.change(FIRST_SOLVES, |solves: &mut FirstSolves| solves.set(id, solve)))
            }
            Change::Helped(id, help) => drop(
                self.change(FIRST_SOLVES, |solves: &mut FirstSolves| solves.note_help(id, help)),
            ),
            Change::Strip(id, moves, strip) => {
                drop(self.change(FIRST_SOLVES, |solves: &mut FirstSolves| {
                    solves.note_strip(&id, moves, strip)
                }))
            }
            Change::Deal(deal) => self.deal(deal),
            Change::Training(deal, news) => self.change_training(&mut |log| log.note(&deal, news)),
            Change::Picked(pick) => {
                self.made = self.change(MADE, |made: &mut Made| made.add_pick(pick))
            }
            Change::Made(order, board) => {
                self.made = self.change(MADE, |made: &mut Made| made.add(order, board))
            }
            Change::Win(Some(win)) => self.tab.get_mut().write(WIN, &win),
            Change::Win(None) => self.tab.get_mut().remove(WIN),
            Change::Aim(aim) => self.tab.get_mut().write(AIM, &SavedAim(aim)),
            Change::Game(query) => self.tab.get_mut().write(GAME, &Place(query)),
            Change::Setting(assignment) => self.assign(assignment),
            Change::Place(query) => self.write(PLACE, &Place(query)),
            Change::Edits(before, edits) => self.save_edits(before, &edits),
            Change::Keep(board, name) => self.change_library(&|kept| _ = kept.keep(board, &name)),
            Change::Replace { old, new } => self.change_library(&|kept| kept.replace(&old, new)),
            Change::Discard(board) => self.change_library(&|kept| kept.remove(&board)),
            Change::Restore(index, board, name) => {
                self.change_library(&|kept| kept.restore(index, board, &name))
            }
            Change::Collection(collection) => {
                // If there is no room for this one, a reload must not bring back the last.
                self.tab.get_mut().remove(COLLECTION);
                self.tab.get_mut().write(COLLECTION, &collection);
                self.collection = collection;
            }
            Change::Erase => self.erase(),
        }
        self.catch_up();
    }

    /// Writes whatever storage has refused, in case there is room now. Results have first claim on it.
    pub fn catch_up(&mut self) {
        self.storage.get_mut().catch_up(RESULTS);
    }

    /// Follows a write by another tab. `None` means that it cleared all storage.
    pub fn follow(&mut self, key: Option<&str>) -> Outside {
        let key = key.unwrap_or(RESULTS);
        let was_unsaved = self.storage.get_mut().is_unsaved(key);
        self.storage.get_mut().forget_unsaved(key);
        let epoch = self.results.epoch;
        if [RESULTS, MORE_RESULTS, EPOCH].contains(&key) {
            self.change_results(|_| false);
        }
        if self.results.epoch != epoch {
            self.storage.get_mut().forget_all_unsaved();
            self.forget_erased();
            return Outside::Erased;
        }
        match key {
            SETTINGS | MORE_SETTINGS => {
                self.settings[usize::from(key != SETTINGS)] = self.read(key)
            }
            LIBRARY if was_unsaved => {
                let own = std::mem::take(&mut self.library);
                self.change_library(&|stored| _ = stored.merge(&own));
            }
            TRAINING if self.training.get().is_some() => self.change_training(&mut |_| false),
            MADE => self.made = self.read(MADE),
            LIBRARY => self.library = self.read(LIBRARY),
            _ => {}
        }
        let id = key.strip_prefix(ATTEMPT).and_then(|id| id.parse().ok());
        id.map_or(Outside::Nothing, Outside::Attempt)
    }

    fn assign(&mut self, assignment: Assignment) {
        let which = usize::from(!assignment.is_original());
        let key = [SETTINGS, MORE_SETTINGS][which];
        self.settings[which] =
            self.change(key, |settings: &mut Settings| settings.assign(assignment));
    }

    fn change_library(&mut self, change: &dyn Fn(&mut Library)) {
        self.library = self.change(LIBRARY, change);
    }

    fn erase(&mut self) {
        self.change_results(|_| false);
        if self.is_read_only() {
            return;
        }
        self.storage.get_mut().clear(&[SETTINGS, MORE_SETTINGS, RESULTS, EPOCH]);
        let epoch = self.results.epoch.unwrap_or(0).saturating_add(1);
        self.results = SavedResults { epoch: Some(epoch), results: Results::default() };
        self.write(RESULTS, &self.results);
        self.write(EPOCH, &Epoch(epoch));
        self.forget_erased();
    }

    fn forget_erased(&mut self) {
        self.tab.get_mut().clear(&[]);
        (self.training, self.made) = (OnceCell::new(), self.read(MADE));
        (self.library, self.collection) = (self.read(LIBRARY), Collection::default());
    }
}
