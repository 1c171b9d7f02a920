//! What the player can do in a game on the lot.

use crate::app::board::BoardAction;
use crate::app::input::actions;
use crate::app::play::PlayAction;

actions! {
    pub enum LotAction with Play(PlayAction), Board(BoardAction) {
        PutHintAway,
        /// Undoes moves until the game can be won again.
        GoBack,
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
