//! Bus Jam's levels.

use super::series::Series;
use super::supply::{Need, Supply};
use crate::app::nav::Route;
use crate::app::text::{Text, msg};
use crate::app::view::Caption;
use crate::core::bus;
use crate::core::bus::Pick;
use crate::core::bus::calibration::{TUNED_LEVELS, candidates};
use crate::core::bus::curve::Novelty;
use crate::core::levels::Numbering;
use crate::core::progress::{PuzzleId, Record, Results};

pub(super) const PICK: &str = "pick";

pub struct BusJamLevels;

impl Series for BusJamLevels {
    fn parameter(&self) -> &'static str {
        "bus"
    }

    fn name(&self) -> Text {
        msg::BUS_JAM
    }

    fn numbering(&self) -> Numbering {
        bus::NUMBERING
    }

    fn range(&self) -> Text {
        msg::BusRange { last: bus::NUMBERING.last }.into()
    }

    fn supply(&self, level: u32) -> Supply {
        if level > TUNED_LEVELS {
            Supply::Awaited(Need::Pick(level))
        } else {
            Supply::BusJam(Pick::bare(level))
        }
    }

    fn route(&self, level: u32) -> Route {
        let bare = Route::new(self.parameter(), level);
        if level > TUNED_LEVELS { bare.with(PICK, Route::FITTEST) } else { bare }
    }

    fn record(&self, level: u32, results: &Results) -> Option<Record> {
        let picks = if level > TUNED_LEVELS { candidates(level) } else { 0..1 };
        picks
            .filter_map(|pick| results.get(&PuzzleId::bus_pick(level, pick)))
            .max_by_key(|it| it.stars)
    }

    fn id(&self, level: u32) -> PuzzleId {
        PuzzleId::bus(level)
    }

    fn solved(&self, results: &Results) -> Vec<(u32, Record)> {
        let mut solved: Vec<_> =
            results.iter().filter_map(|(id, it)| Some((id.as_bus()?.0, *it))).collect();
        // A level's picks sort side by side.
        solved.dedup_by_key(|(level, _)| *level);
        solved
    }

    fn caption(&self, level: u32) -> Option<Caption> {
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
}
