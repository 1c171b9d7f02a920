//! The dialogs that can open over any screen.

use crate::app::input::actions;
use crate::core::{Board, Date};

actions! {
    pub enum Panel {
        Menu,
        Help,
        About,
        Levels,
        /// Asks for a level's number.
        Jump,
        /// A day of the month to show.
        Calendar(Date),
        /// Today's Daily or, once that is done, the calendar.
        Today,
        Create,
        Quick,
        Training,
        Unfinished,
        Statistics,
        Garage,
        Settings,
        Install,
        /// Asks for the name that challenges go under.
        Name,
        Library,
        Keep(Board),
        Open,
        /// The number of a board to show.
        Collection(usize),
        /// The same, in the pack that is being played.
        Pack(usize),
        Print,
    }
}
