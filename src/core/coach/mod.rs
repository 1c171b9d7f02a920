//! Says why. A shortest solution is told as a few goals, each a vehicle and a place for it, and
//! each move as making room for a later one. `docs/coach.md` has the method.

mod goal;
mod line;
mod reason;
mod story;
mod strip;
mod technique;
mod weakness;

pub use goal::{Goal, MOST_MOVES, Step, explain};
pub use reason::{Chain, Journey, Link};
pub use story::{Detour, Landmark, Misstep, Story};
pub use strip::Strip;
pub use technique::Technique;
pub use weakness::{Costs, Trend, Weakness};
