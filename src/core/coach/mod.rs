//! Says why. A shortest solution is told as a few goals, each a vehicle and a place for it, and
//! each move as making room for a later one. `docs/coach.md` has the method.

mod classic;
mod goal;
mod guide;
pub(super) mod line;
mod question;
mod reason;
mod story;
mod strip;
mod technique;
mod weakness;

pub use classic::blame;
pub use goal::{FURTHEST, Goal, MOST_MOVES, Step, with_reasons};
pub use guide::{Guide, explain};
pub use question::{Advice, Answer, Question};
pub use reason::{Chain, Link};
pub use story::{Detour, Landmark, Misstep, Story};
pub use strip::Strip;
pub use technique::Technique;
pub use weakness::{Costs, Trend, Weakness};
