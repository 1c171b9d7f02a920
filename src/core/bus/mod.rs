//! Bus Jam: get every waiting passenger onto a bus.
//!
//! A level is built backwards from an empty lot, so it comes with a way to win.

mod build;
pub mod calibration;
pub mod curve;
pub mod grid;
pub mod hint;
mod level;
mod moves;
mod reason;
mod rules;
mod search;

pub use calibration::{Pick, start};
pub use level::{Bus, BusLevel, Garage};
pub use moves::Move;
pub use reason::Reason;
pub use rules::{BusEvent, BusLocation, Jam, Stalled};

use super::levels::Numbering;

pub const NUMBERING: Numbering = Numbering { name: "Bus Jam levels", last: 999_999_999 };
