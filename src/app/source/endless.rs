//! Levels made on the device, the same for everyone.

use super::series::Series;
use super::supply::Supply;
use crate::app::text::{Text, msg};
use crate::app::view::Caption;
use crate::core::levels::{Numbering, is_boss, on_demand};
use crate::core::progress::{PuzzleId, Record, Results};

pub struct Endless;

impl Series for Endless {
    fn parameter(&self) -> &'static str {
        "endless"
    }

    fn name(&self) -> Text {
        msg::ENDLESS
    }

    fn numbering(&self) -> Numbering {
        on_demand::ENDLESS
    }

    fn range(&self) -> Text {
        msg::EndlessRange { last: on_demand::ENDLESS.last }.into()
    }

    fn supply(&self, level: u32) -> Supply {
        Supply::Order(on_demand::endless(level))
    }

    fn id(&self, level: u32) -> PuzzleId {
        PuzzleId::endless(level)
    }

    fn solved(&self, results: &Results) -> Vec<(u32, Record)> {
        results.series(self.parameter()).collect()
    }

    fn caption(&self, level: u32) -> Option<Caption> {
        is_boss(level).then(|| Caption::new(msg::BOSS, msg::BOSS_CAPTION))
    }
}
