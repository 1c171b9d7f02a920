//! The 200 fixed levels, in five ranks.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::Numbering;
use crate::core::puzzle::Puzzle;
use crate::core::puzzle_id::PuzzleId;

pub const NUMBERING: Numbering = Numbering { name: "campaign levels", last: 200 };
const RANKS: u32 = 5;
pub const RANK_SIZE: u32 = NUMBERING.last / RANKS;
/// The level that introduces planters.
pub const FIRST_WITH_PLANTERS: u32 = RANK_SIZE + 1;

/// A solved level opens this many after it, so that one hard puzzle never stops a player.
const OPENED_BY_A_WIN: u32 = 3;

/// Each is read when it is asked for, since reading them all would hold up the first frame.
static LINES: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("../../../levels/campaign.txt").lines().collect());

fn line(number: u32) -> Option<&'static str> {
    LINES.get(number.checked_sub(1)? as usize).copied()
}

pub fn levels() -> Vec<Puzzle> {
    LINES.iter().copied().filter_map(Puzzle::from_line).collect()
}

pub fn level(number: u32) -> Option<Puzzle> {
    Puzzle::from_line(line(number)?)
}

pub fn id(number: u32) -> Option<PuzzleId> {
    static IDS: LazyLock<Vec<PuzzleId>> =
        LazyLock::new(|| levels().iter().map(|level| PuzzleId::board(&level.board)).collect());
    IDS.get(number.checked_sub(1)? as usize).cloned()
}

/// Ranks are counted from 0.
pub fn levels_in(rank: usize) -> RangeInclusive<u32> {
    let before = rank as u32 * RANK_SIZE;
    before + 1..=before + RANK_SIZE
}

pub fn is_open(level: u32, is_solved: impl Fn(u32) -> bool) -> bool {
    level % RANK_SIZE == 1 || (level.saturating_sub(OPENED_BY_A_WIN).max(1)..=level).any(is_solved)
}
