//! The editor's draft. Whatever takes its place leaves it among the earlier drafts.

use super::state::Store;
use crate::app::save::draft::{Draft, EarlierDrafts, Edits};
use crate::core::board::Board;

const DRAFT: &str = "gridlock.draft";
const EDITS: &str = "gridlock.edits";
const EARLIER_DRAFTS: &str = "gridlock.earlier-drafts";

impl Store {
    pub fn draft(&self) -> Option<Board> {
        self.read::<Draft>(DRAFT).0
    }

    /// The editor's history. A tab of the first release may have changed the draft since.
    pub fn edits(&self) -> Edits {
        self.read(EDITS)
    }

    /// The earlier drafts, the oldest first, and then the present one.
    pub fn drafts(&self) -> Vec<Board> {
        let (EarlierDrafts(mut drafts), draft) = (self.read(EARLIER_DRAFTS), self.draft());
        drafts.retain(|&earlier| Some(earlier) != draft);
        drafts.extend(draft.filter(|&draft| draft != Board::default()));
        drafts
    }

    /// `before` is the board that was edited. If that was not the draft, this replaces the draft.
    pub(super) fn save_edits(&self, before: Board, edits: &Edits) {
        if let Some(replaced) = self.draft().filter(|&draft| draft != before) {
            self.change(EARLIER_DRAFTS, |drafts: &mut EarlierDrafts| drafts.add(replaced));
        }
        self.write(DRAFT, &Draft(edits.current()));
        self.write(EDITS, edits);
    }

    /// Takes in drafts from elsewhere, and tells how many were new.
    pub(super) fn add_drafts(&self, mut drafts: Vec<Board>) -> usize {
        let known = self.drafts();
        drafts.retain(|draft| !known.contains(draft));
        let count = drafts.len();
        if let Some(latest) = drafts.pop_if(|_| known.is_empty()) {
            self.write(DRAFT, &Draft(Some(latest)));
        }
        if !drafts.is_empty() {
            self.change(EARLIER_DRAFTS, |earlier: &mut EarlierDrafts| {
                drafts.into_iter().for_each(|draft| earlier.add(draft))
            });
        }
        count
    }
}
