//! The playable board. It is given a position, draws it, and turns a drag, a tap or a key into a
//! move. It knows nothing of hints, clocks, modes or saves.

mod feel;
mod grip;
mod hand;
mod obstacle;
mod playable;
mod reading;
mod rules;
mod toy;
mod toys;
mod traffic;

pub use playable::{BoardAction, PlayableBoard};
pub use reading::readings;
pub use rules::LotRules;
pub use traffic::{DrawOptions, picture};
