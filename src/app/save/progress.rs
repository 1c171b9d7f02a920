//! Some of a player's progress, on its way in or out: an export, or part of an older save.

use super::attempt::SavedAttempt;
use super::draft::Drafts;
use super::library::Library;
use super::note::Note;
use super::record_lines::{OpenDeal, RecordPage};
use crate::core::PuzzleId;

#[derive(Default)]
pub struct Progress {
    pub record: RecordPage,
    pub deal: Option<OpenDeal>,
    pub library: Library,
    pub drafts: Drafts,
    pub attempts: Vec<(PuzzleId, SavedAttempt)>,
    /// Each with its name.
    pub notes: Vec<(String, Note)>,
}
