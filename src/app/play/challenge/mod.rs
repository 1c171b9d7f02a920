//! Challenges, for any game on the lot and for Sprint: sending one, racing its ghost, and the verdict.

mod inbox;
mod rival;
mod sending;
mod solves;

pub use inbox::{Received, is_waiting};
pub use rival::{Proof, Rival, RivalAction};
pub use sending::{NameForm, send};
pub use solves::Solves;
