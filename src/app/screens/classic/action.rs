//! What the player can do in the classic game.

use crate::app::board::BoardAction;
use crate::app::input::actions;
use crate::app::play::PlayAction;

actions! {
    pub enum ClassicAction with Play(PlayAction), Board(BoardAction) {
        PutHintAway,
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
