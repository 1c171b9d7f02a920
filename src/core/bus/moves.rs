//! Bus Jam's moves, and how a save writes them.

use std::fmt;
use std::str::FromStr;

use super::grid::Spot;

/// Buses are named by their index in the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Move {
    Tap(u8),
    /// To a new top-left cell, by any way through empty cells.
    Drag(u8, Spot),
    Crane(u8),
    SpareStall,
}

/// `tap 3`, `drag 3 COLUMN ROW`, `crane 3` or `spare`, all counted from 0.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tap(bus) => write!(f, "tap {bus}"),
            Self::Drag(bus, to) => write!(f, "drag {bus} {} {}", to.column(), to.row()),
            Self::Crane(bus) => write!(f, "crane {bus}"),
            Self::SpareStall => f.write_str("spare"),
        }
    }
}

impl FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let mut words = text.split(' ');
        let kind = words.next();
        let mut number = || words.next().and_then(|word| word.parse().ok()).ok_or(());
        Ok(match kind {
            Some("tap") => Self::Tap(number()?),
            Some("drag") => {
                let (bus, column, row) = (number()?, number()?, number()?);
                Self::Drag(bus, Spot::new(row, column).ok_or(())?)
            }
            Some("crane") => Self::Crane(number()?),
            Some("spare") => Self::SpareStall,
            _ => return Err(()),
        })
    }
}
