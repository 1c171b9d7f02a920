//! The dialogs that can open over any screen.

use crate::app::input::{Argument, actions};
use crate::core::{Board, Date};

actions! {
    pub enum Panel {
        Menu,
        More,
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
        Players,
        Library,
        Keep(Board),
        Open,
        /// The number of a board to show.
        Collection(usize),
        /// The same, in the pack that is being played.
        Pack(usize),
        HandIn,
        /// The boards that a text could mean.
        Readings(Vec<Board>),
        Print,
    }
}

impl Argument for Vec<Board> {
    fn read(value: &[u8]) -> Option<Self> {
        value.split(|&byte| byte == b' ').map(Board::read).collect()
    }

    fn write(&self) -> String {
        self.iter().map(Board::write).collect::<Vec<_>>().join(" ")
    }
}
