//! Which puzzle this is. Each kind of puzzle is a `Source`, and nothing else tells the kinds apart.

mod bus_jam;
mod bus_pick;
mod campaign;
mod custom;
pub mod daily;
pub mod dealer;
mod endless;
mod identity;
mod junior;
mod lesson;
mod level;
mod pack;
mod quick;
mod registry;
mod series;
mod supply;
mod training;

pub use bus_jam::BusJamLevels;
pub use campaign::Campaign;
pub use custom::Custom;
pub use identity::Source;
pub use junior::Junior;
pub use lesson::Lesson;
pub use pack::Pack;
pub use quick::Quick;
pub use registry::{SERIES, of_id, read};
pub use series::{Level, Rank, Series};
pub use supply::{Need, Stock, Supply};
pub use training::Training;
