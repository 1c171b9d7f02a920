//! What the player can do in the classic game.

use crate::app::board::BoardAction;
use crate::app::input::actions;
use crate::app::play::PlayAction;
use crate::core::training::{News, Steer};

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
    pub fn news(&self) -> Option<News> {
        match self {
            Self::Skip | Self::Play(PlayAction::Next) => Some(News::Skipped),
            Self::Easier => Some(News::Steered(Steer::Easier)),
            Self::Harder => Some(News::Steered(Steer::Harder)),
            _ => None,
        }
    }
}
