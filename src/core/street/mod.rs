//! Side streets: the lot with one or two more rules. `docs/side-streets.md` describes them.

mod demands;
mod generator;
mod guide;
mod level;
mod map;
mod notation;
mod plan;
mod position;
pub mod rules;
mod study;

pub use demands::Demands;
pub use generator::generate;
pub use level::{Level, NUMBERING, SEEDS};
pub use map::{Map, Survey, par_within};
pub use plan::{MOST_POSITIONS, Plan, Role, STREET_LENGTH, STREET_RULES};
pub use position::{Street, StreetMove};
pub use study::Study;
