//! Bus Jam's levels. Beyond the table each has several candidates: a bare link is the first, as it
//! always was, and the game's own links ask for the one that best fits the rhythm, and then name it.

use super::series::{Puzzles, Series};
use crate::app::contract::Game;
use crate::app::text::msg;
use crate::app::view::Caption;
use crate::core::bus::calibration::{TUNED_LEVELS, candidates};
use crate::core::bus::curve::Novelty;
use crate::core::bus::{self, Pick};

pub const BUS_JAM: &Series = &Series {
    parameter: "bus",
    icon: "bus",
    name: &msg::BUS_JAM,
    numbering: bus::NUMBERING,
    range: |last| msg::BusRange { last }.into(),
    puzzles: Puzzles::Generated(
        |pick, _| {
            Ok(Game::BusJam(if pick.level > TUNED_LEVELS { pick } else { Pick::bare(pick.level) }))
        },
        |level| if level > TUNED_LEVELS { candidates(level) } else { 0..1 },
    ),
    caption,
    ..Series::PLAIN
};

fn caption(level: u32) -> Option<Caption> {
    let (title, text) = match Novelty::at(level)? {
        Novelty::Taps => (msg::NOVELTY_TAPS, msg::NOVELTY_TAPS_CAPTION),
        Novelty::Stalls => (msg::NOVELTY_STALLS, msg::NOVELTY_STALLS_CAPTION),
        Novelty::Drags => (msg::NOVELTY_DRAGS, msg::NOVELTY_DRAGS_CAPTION),
        Novelty::TheLine => (msg::NOVELTY_LINE, msg::NOVELTY_LINE_CAPTION),
        Novelty::LongBuses => (msg::NOVELTY_LONG, msg::NOVELTY_LONG_CAPTION),
        Novelty::Planters => (msg::PLANTERS, msg::NOVELTY_PLANTERS_CAPTION),
        Novelty::Helpers => (msg::NOVELTY_HELPERS, msg::NOVELTY_HELPERS_CAPTION),
        Novelty::Garages => (msg::NOVELTY_GARAGES, msg::NOVELTY_GARAGES_CAPTION),
        Novelty::Shapes => (msg::NOVELTY_SHAPES, msg::NOVELTY_SHAPES_CAPTION),
        Novelty::Turned => (msg::NOVELTY_TURNED, msg::NOVELTY_TURNED_CAPTION),
        Novelty::FourStalls => (msg::NOVELTY_FOUR_STALLS, msg::NOVELTY_FOUR_STALLS_CAPTION),
        Novelty::ThreeStalls => (msg::NOVELTY_THREE_STALLS, msg::NOVELTY_THREE_STALLS_CAPTION),
    };
    Some(Caption::new(title, text))
}
