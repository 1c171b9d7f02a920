//! The ways to play. Each is a `Mode`, and `registry` says which route leads to which.

mod bus_jam;
mod campaign;
mod custom;
pub mod daily;
pub mod dealer;
mod endless;
mod idle;
mod lesson;
mod level;
mod occasion;
mod pack;
mod practice;
mod progress;
mod quick;
mod registry;
mod resume;
mod series;
mod streets;
mod training;
mod work;

pub use bus_jam::BUS_JAM;
pub use campaign::{CAMPAIGN, JUNIOR, home, last_game, place};
pub use custom::Custom;
pub use idle::need_when_idle;
pub use lesson::Lesson;
pub use pack::Pack;
pub use practice::Practice;
pub use progress::Progress;
pub use quick::Quick;
pub use registry::{SERIES, is_a_mode, level_at, mode_at, read, read_series};
pub use resume::{carry_on, route_to};
pub use series::{Branch, Level, Puzzles, Rank, Series};
pub use streets::STREETS;
pub use training::Training;
pub use work::hand_in;
