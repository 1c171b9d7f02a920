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
        /// One of the mode's ways to another puzzle.
        Exit(usize),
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

    /// Whether it leads on from a game that is over, and so works by key in that game's dialog.
    pub fn leads_on(&self) -> bool {
        matches!(self, Self::Next | Self::Reset | Self::Undo)
    }
}
