//! What any screen's markup may ask of the shell.

use super::panel::Panel;
use super::route::Route;
use crate::app::draw::Theme;
use crate::app::input::{Argument, actions};
use crate::app::save::PlayerId;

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
        PlayAs(PlayerId),
        /// `None` leaves it to the device.
        ChooseTheme(Option<Theme>),
    }
}

impl Argument for Option<Theme> {
    fn read(value: &[u8]) -> Option<Self> {
        str::from_utf8(value).ok().map(Theme::named)
    }

    fn write(&self) -> String {
        self.map_or("", Theme::key).into()
    }
}
