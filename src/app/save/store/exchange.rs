//! What an export takes, and what an import adds.

use super::attempts::MOST_ATTEMPTS;
use super::state::{FIRST_SOLVES, LIBRARY, Store};
use crate::app::save::attempt::SavedAttempt;
use crate::app::save::draft::EarlierDrafts;
use crate::app::save::first_solves::FirstSolves;
use crate::app::save::library::Library;
use crate::app::save::results::SavedResults;
use crate::app::save::training::SavedTraining;
use crate::app::save::transfer::{Export, Imported, Refusal};

impl Store {
    pub fn export(&self) -> String {
        let export = Export {
            results: SavedResults { epoch: None, results: self.results().clone() },
            first_solves: self.read(FIRST_SOLVES),
            training: SavedTraining { epoch: None, log: self.training().clone() },
            library: self.read(LIBRARY),
            drafts: EarlierDrafts(self.drafts()),
            attempts: self.attempts(),
        };
        export.write(self.format)
    }

    /// Takes a file or a code. It is read whole before anything changes.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, Refusal> {
        let Export { results, first_solves, training, library, drafts, attempts } =
            Export::read(bytes, self.format)?;
        let mut imported = Imported::default();
        self.change_results(|here| {
            imported.results = here.merge(&results.results);
            imported.results > 0
        });
        if !first_solves.is_empty() {
            self.change(FIRST_SOLVES, |here: &mut FirstSolves| here.merge(first_solves));
        }
        self.change_training(&mut |log| {
            imported.deals = log.merge(&training.log);
            !training.log.met().is_empty()
        });
        self.library = self.change(LIBRARY, |here: &mut Library| {
            (imported.puzzles, imported.left_out) = here.merge(&library)
        });
        imported.drafts = self.add_drafts(drafts.0);

        let mut room = MOST_ATTEMPTS.saturating_sub(self.count_attempts());
        for (id, attempt) in attempts {
            let (here, is_new) = (self.attempt(&id), !self.has_attempt(&id));
            if is_new && room > 0 || !is_new && attempt.is_later_than(&here) {
                let on_the_day = attempt.on_the_day || here.on_the_day;
                self.write(&super::attempts::key(&id), &SavedAttempt { on_the_day, ..attempt });
                room -= usize::from(is_new);
                imported.attempts += 1;
            } else if !here.entries.starts_with(&attempt.entries) {
                imported.passed_over += 1;
            }
        }
        Ok(imported)
    }
}
