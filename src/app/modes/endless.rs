//! Levels made on the device, the same for everyone.

use super::series::{Puzzles, Series};
use crate::app::contract::Start;
use crate::app::text::msg;
use crate::core::levels::on_demand;

pub const ENDLESS: &Series = &Series {
    parameter: "endless",
    name: &msg::ENDLESS,
    numbering: on_demand::ENDLESS,
    range: |last| msg::EndlessRange { last }.into(),
    puzzles: Puzzles::Generated(
        |it, cx| Ok(Start::generated(on_demand::endless(it.level), cx)?.game),
        |_| 0..1,
    ),
    ..Series::PLAIN
};
