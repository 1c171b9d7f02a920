//! What the teacher can do.

use crate::app::input::{Argument, Bytes, actions};

/// A pupil's row and a puzzle's column, each counted from 0.
pub type Place = (usize, usize);

actions! {
    pub enum ClassAction {
        /// Opens the field for links.
        Paste,
        Read(Bytes),
        /// A pack, by its index.
        Show(usize),
        Watch(Place),
        WatchAgain,
        /// A pupil's row.
        Remove(usize),
        Clear,
        Undo,
        Print,
        Save,
    }
}

impl Argument for Place {
    fn read(value: &[u8]) -> Option<Self> {
        let (row, column) = str::from_utf8(value).ok()?.split_once(' ')?;
        Some((row.parse().ok()?, column.parse().ok()?))
    }

    fn write(&self) -> String {
        format!("{} {}", self.0, self.1)
    }
}
