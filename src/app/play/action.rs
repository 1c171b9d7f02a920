//! What the player can do in any game.

use crate::app::input::{Shortcut, actions};

actions! {
    pub enum PlayAction {
        Undo,
        Redo,
        Reset,
        /// Begins a new attempt, after a win or after help.
        Retry,
        Hint,
        Next,
        Share,
        /// Opens the win dialog again.
        Result,
    }
}

impl PlayAction {
    pub fn of(shortcut: Shortcut) -> Option<Self> {
        Some(match shortcut {
            Shortcut::Undo => Self::Undo,
            Shortcut::Redo => Self::Redo,
            Shortcut::Reset => Self::Reset,
            Shortcut::Hint => Self::Hint,
            Shortcut::Next => Self::Next,
            _ => return None,
        })
    }

    /// The shortcuts that lead on from a game that is over, and so work in its dialog.
    pub fn leads_on(shortcut: Shortcut) -> bool {
        matches!(shortcut, Shortcut::Next | Shortcut::Reset | Shortcut::Undo | Shortcut::Levels)
    }
}
