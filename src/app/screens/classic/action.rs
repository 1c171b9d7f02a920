//! What the player can do in the classic game.

use crate::app::board::BoardAction;
use crate::app::input::actions;
use crate::app::play::PlayAction;
use crate::core::record::Exit;

actions! {
    pub enum ClassicAction with Play(PlayAction), Board(BoardAction) {
        Skip,
        Easier,
        Harder,
        Solvers,
        Solution,
        SolutionBack,
        SolutionForward,
        SolutionPlay,
        SolutionLeave,
        Review,
        ReviewDetour(usize),
ReviewLandmark(usize),
/// Shows a move of the review, counted from 1.
        ReviewMove(usize),
        ReviewLeave,
        /// Plays the way to the next goal from the position on show.
ReviewBetter,
/// Goes back to that position.
        ReviewRetry,
    }
}

impl ClassicAction {
    /// What it tells Training, if it leaves the puzzle for another.
    pub fn news(&self) -> Option<Exit> {
        match self {
            Self::Skip | Self::Play(PlayAction::Next) => Some(Exit::Skipped),
            Self::Easier => Some(Exit::Easier),
            Self::Harder => Some(Exit::Harder),
            _ => None,
        }
    }
}
