//! Bus Jam's levels.

use super::series::Series;
use super::supply::{Need, Supply};
use crate::app::nav::Route;
use crate::app::text::{Text, msg};
use crate::app::view::Caption;
use crate::core::bus::calibration::{TUNED_LEVELS, candidates};
use crate::core::bus::curve::Novelty;
use crate::core::bus::{self, Pick};
use crate::core::levels::Numbering;
use crate::core::puzzle_id::PuzzleId;
use crate::core::record::{Record, Summary};

pub(super) const PICK: &str = "pick";

pub struct BusJamLevels;

/// A level's first candidate has the level's own name.
pub(super) fn id_of(level: u32, pick: u8) -> PuzzleId {
    PuzzleId::named("bus", if pick == 0 { level.to_string() } else { format!("{level}.{pick}") })
}

pub(super) fn level_and_pick(id: &PuzzleId) -> Option<(u32, u8)> {
    let name: String = id.within("bus")?;
    let (level, pick) = name.split_once('.').unwrap_or((&name, "0"));
    level.parse().ok().zip(pick.parse().ok())
}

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

    fn result(&self, level: u32, record: &Record) -> Option<Summary> {
        let picks = if level > TUNED_LEVELS { candidates(level) } else { 0..1 };
        picks.filter_map(|pick| record.result(&id_of(level, pick))).max_by_key(|it| it.stars)
    }

    fn id(&self, level: u32) -> PuzzleId {
        id_of(level, 0)
    }

    fn solved(&self, record: &Record) -> Vec<(u32, Summary)> {
        let mut solved: Vec<_> =
            record.solved().filter_map(|(id, it)| Some((level_and_pick(id)?.0, it))).collect();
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
