//! What the player can do in a Sprint.

use crate::app::board::BoardAction;
use crate::app::input::actions;
use crate::app::play::challenge::RivalAction;

actions! {
    pub enum SprintAction with Board(BoardAction), Rival(RivalAction) {
        Undo,
        Reset,
        Skip,
        /// Pauses, or carries on.
        Pause,
        /// Begins a run on a fresh seed.
        Again,
        /// Opens the end's dialog again.
        Result,
        Share,
    }
}
