//! The forty levels for a child, all open.

use super::series::{Rank, Series};
use crate::app::contract::{Context, Need, Start};
use crate::app::text::{Text, msg};
use crate::core::levels::{Numbering, junior};
use crate::core::puzzle::Puzzle;
use crate::core::puzzle_id::PuzzleId;

pub struct Junior;

impl Series for Junior {
    fn parameter(&self) -> &'static str {
        "junior"
    }

    fn name(&self) -> Text {
        msg::JUNIOR
    }

    fn numbering(&self) -> Numbering {
        junior::NUMBERING
    }

    fn range(&self) -> Text {
        msg::JuniorRange { last: junior::NUMBERING.last }.into()
    }

    fn start(&self, level: u32, _: &Context) -> Result<Start, Need> {
        let Puzzle { board, par, .. } = junior::level(level).unwrap_or_else(Puzzle::open_road);
        Ok(Start::of_board(board, Some(par)))
    }

    fn id(&self, level: u32) -> PuzzleId {
        junior::id(level).unwrap_or_else(|| PuzzleId::board(&Puzzle::open_road().board))
    }

    fn ranks(&self) -> Vec<Rank> {
        vec![Rank { name: self.name(), levels: 1..=junior::NUMBERING.last }]
    }

    fn is_boss(&self, _: u32) -> bool {
        false
    }

    fn early_levels(&self) -> u32 {
        5
    }
}
