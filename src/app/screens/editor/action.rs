//! What the player can do in the editor.

use crate::app::input::actions;
use crate::core::{Cell, Direction, Label};

actions! {
    pub enum EditorAction with Pen(PenAction) {
        Undo,
        Redo,
        Remove,
        Clear,
        /// Rearranges the same vehicles into their hardest start.
        Hardest,
        /// Runs the generator from this board.
        Harder,
        /// Stops that search, and puts down the piece in hand.
        Cancel,
        Play,
        Keep,
        Share,
    }
}

actions! {
    /// What a screen reader's buttons do in place of the pointer and the keys.
    pub enum PenAction {
        SelectVehicle(Label),
        SelectCell(Cell),
        Nudge(Direction),
        Draw(Direction),
        Confirm,
    }
}
