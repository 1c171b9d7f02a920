//! Training's log, which is read when it is first wanted, since it may be long.

use super::state::{KnownTraining, MADE, Store, TRAINING};
use crate::app::save::made::Made;
use crate::app::save::training::SavedTraining;
use crate::core::board::Board;
use crate::core::levels;
use crate::core::training::{Deal, Log};

impl Store {
    pub fn training(&self) -> &Log {
        &self.known_training().saved.log
    }

    /// `None` before the first deal.
    pub fn training_level(&self) -> Option<u32> {
        self.known_training().level
    }

    pub(super) fn deal(&mut self, deal: Deal) {
        self.change_training(&mut |log| log.add(deal));
        let is_spent =
            |board: &Board| self.training().has_met(board) || levels::has_near_copy(board);
        self.made = self.change(MADE, |made: &mut Made| made.drop_from_training(is_spent));
    }

    fn known_training(&self) -> &KnownTraining {
        self.training.get_or_init(|| self.merged_with_stored(KnownTraining::default()).0)
    }

    /// Merges in what is stored, applies `change`, and writes if storage then lacks anything.
    pub(super) fn change_training(&mut self, change: &mut dyn FnMut(&mut Log) -> bool) {
        let known = self.training.take().unwrap_or_default();
        let (mut known, is_behind) = self.merged_with_stored(known);
        if change(&mut known.saved.log) || is_behind {
            self.write(TRAINING, &known.saved);
            (known.seen, known.level) =
                (self.storage.get_mut().text(TRAINING), known.saved.log.level());
        }
        self.training = known.into();
    }

    /// Also tells whether storage lacks any deal that this tab has.
    fn merged_with_stored(&self, known: KnownTraining) -> (KnownTraining, bool) {
        let (seen, epoch) = (self.storage.borrow_mut().text(TRAINING), self.results.epoch);
        if seen == known.seen && known.saved.epoch == epoch {
            return (known, false);
        }
        // What was dealt before the latest erasing stays erased, whichever side holds it.
        let is_current = |saved: &SavedTraining| saved.epoch.is_none() || saved.epoch >= epoch;
        let mut saved = Some(self.read(TRAINING)).filter(is_current).unwrap_or_default();
        saved.epoch = saved.epoch.max(epoch);
        let is_behind = known.saved.epoch >= saved.epoch && saved.log.merge(&known.saved.log) > 0;
        (KnownTraining { level: saved.log.level(), saved, seen }, is_behind)
    }
}
