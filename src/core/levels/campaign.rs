//! The 200 fixed levels, in five ranks.

use super::Numbering;
use super::file::LevelFile;

pub const NUMBERING: Numbering = Numbering { name: "campaign levels", last: 200 };
const RANKS: u32 = 5;
pub const RANK_SIZE: u32 = NUMBERING.last / RANKS;
/// The level that introduces planters.
pub const FIRST_WITH_PLANTERS: u32 = RANK_SIZE + 1;

/// A solved level opens this many after it, so that one hard puzzle never stops a player.
const OPENED_BY_A_WIN: u32 = 3;

pub static LEVELS: LevelFile = LevelFile::new(include_str!("../../../levels/campaign.txt"));

pub fn is_opened_by_a_win(level: u32, is_solved: impl Fn(u32) -> bool) -> bool {
    (level.saturating_sub(OPENED_BY_A_WIN).max(1)..=level).any(is_solved)
}
