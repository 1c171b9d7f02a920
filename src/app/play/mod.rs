//! One game in progress, whichever game it is: its history, clock, hints, save and win.

mod action;
mod attempt;
pub mod challenge;
mod clock;
mod coach;
mod demonstration;
mod films;
mod playable;
mod session;
mod sharing;
pub mod solve;
mod victory;
pub mod view;

pub use action::PlayAction;
pub use clock::Clock;
pub use coach::Hint;
pub use demonstration::Demonstration;
pub use films::Films;
pub use playable::Playable;
pub use session::Session;
pub use victory::{CELEBRATION, Scoring};
