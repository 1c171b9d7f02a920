//! What can be done in the list.

use crate::app::input::actions;

actions! {
    pub enum LevelsAction {
        /// An index into `SERIES`.
        Show(usize),
        Earlier,
        Later,
        AskNumber,
        Jump(String),
        /// Says how this locked level is opened.
        Explain(u32),
    }
}
