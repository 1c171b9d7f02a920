//! The six rules, a file each.

mod ambulance;
mod any;
mod bales;
mod barrier;
mod ice;
mod rule;
mod tunnel;
mod turntable;

pub use ambulance::Ambulance;
pub use any::{AnyRule, RuleKind};
pub use bales::Bales;
pub use barrier::Barrier;
pub use ice::Ice;
pub use rule::{Act, Rule, TRICKS};
pub use tunnel::Tunnel;
pub use turntable::Turntable;
