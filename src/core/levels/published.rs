//! The boards that every player may meet by number.

use std::sync::LazyLock;

use super::{campaign, junior};
use crate::core::board::Board;
use crate::core::coach::Technique;
use crate::core::likeness::Likeness;

static ALL: LazyLock<Vec<Likeness>> = LazyLock::new(|| {
    let levels = [campaign::LEVELS.all(), junior::LEVELS.all()].concat();
    let boards =
        levels.iter().map(|level| level.board).chain(Technique::ALL.map(Technique::exercise));
    boards.map(|board| Likeness::of(&board)).collect()
});

/// Whether a campaign level, a Junior level or a lesson is this board, give or take a piece.
pub fn has_near_copy(board: &Board) -> bool {
    let likeness = Likeness::of(board);
    ALL.iter().any(|other| other.is_near_copy(&likeness))
}
