//! Side streets: the lot with one or two more rules. `docs/side-streets.md` describes them.

mod demands;
mod generator;
mod map;
mod notation;
mod plan;
mod position;
pub mod rules;

pub use demands::Demands;
pub use generator::generate;
pub use map::{Map, Survey, par_within};
pub use plan::{MOST_POSITIONS, Plan, Role, STREET_LENGTH};
pub use position::{Street, StreetMove};
