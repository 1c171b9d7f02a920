//! What the player can do in Bus Jam.

use crate::app::input::actions;
use crate::app::play::PlayAction;
use crate::core::Direction;

actions! {
    pub enum BusAction with Play(PlayAction) {
        Select(u8),
        SelectLine,
        /// Carries the selected bus one cell.
        Nudge(Direction),
        /// Sends the selected bus off, or puts it down.
        Confirm,
        /// Arms the crane, or puts it away.
        Crane,
        Spare,
        /// Puts back the bus in hand, and the crane.
        PutBack,
        Inspect,
        /// Accepts a hint's offer to go back.
        Rewind,
    }
}
