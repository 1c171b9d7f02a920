//! What the player can do in the classic game.

use crate::app::input::actions;
use crate::app::play::PlayAction;
use crate::core::geometry::Direction;
use crate::core::vehicle::Label;

actions! {
    pub enum ClassicAction with Play(PlayAction) {
        Select(Label),
        /// Slides the selected vehicle one cell.
        Nudge(Direction),
        Solvers,
        Solution,
        SolutionBack,
        SolutionForward,
        SolutionPlay,
        SolutionLeave,
        Review,
        /// Shows a move of the review, counted from 1.
        ReviewMove(usize),
        ReviewLeave,
        /// Goes back to before the move on show.
        ReviewRetry,
    }
}
