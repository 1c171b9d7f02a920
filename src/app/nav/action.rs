//! What any screen's markup may ask of the shell.

use super::panel::Panel;
use super::route::Route;
use crate::app::input::actions;

actions! {
    pub enum Nav with Open(Panel) {
        Go(Route),
        /// Closes the dialog, whoever's it is.
        Close,
        /// Takes away the standing alerts.
        Dismiss,
/// Fetches again whatever could not be had.
FetchAgain,
/// Brings back what was erased.
Restore,
    }
}
