//! Levels made on the device, the same for everyone.

use super::series::Series;
use crate::app::contract::{Context, Need, Start};
use crate::app::text::{Text, msg};
use crate::app::view::Caption;
use crate::core::levels::{Numbering, is_boss, on_demand};
use crate::core::puzzle_id::PuzzleId;
use crate::core::record::{Record, Summary};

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

    fn start(&self, level: u32, cx: &Context) -> Result<Start, Need> {
        Ok(Start { id: self.id(level), ..Start::generated(on_demand::endless(level), cx)? })
    }

    fn id(&self, level: u32) -> PuzzleId {
        PuzzleId::named(self.parameter(), level)
    }

    fn solved(&self, record: &Record) -> Vec<(u32, Summary)> {
        record.solved_of(self.parameter()).collect()
    }

    fn caption(&self, level: u32) -> Option<Caption> {
        is_boss(level).then(|| Caption::new(msg::BOSS, msg::BOSS_CAPTION))
    }
}
