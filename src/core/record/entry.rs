//! What came of one attempt.

use crate::core::coach::{Costs, Strip};
use crate::core::date::Date;
use crate::core::puzzle_id::PuzzleId;

/// Three at par, two up to par + ⌈0.3 × par⌉, and one for any solution.
pub fn stars(moves: u32, par: u32) -> u8 {
    1 + u8::from(moves <= two_star_limit(par)) + u8::from(moves <= par)
}

pub fn two_star_limit(par: u32) -> u32 {
    par + (3 * par).div_ceil(10)
}

/// In order of how much each gives away. A challenge's link holds its place in this list.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub enum Help {
    #[default]
    None,
    /// None in this attempt, but some in an earlier one, and the puzzle has not been solved between.
    Earlier,
    MovesLeft,
    /// One of a game's own aids, such as a crane.
    Helper,
    Hints,
    Solution,
}

impl Help {
    /// Whether the attempt's stars are solid.
    pub fn is_unaided(self) -> bool {
        self <= Self::Earlier
    }
}

/// How the player left one of Training's puzzles for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Skipped,
    Easier,
    Harder,
}

/// The terms on which Training set a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Deal {
    /// When it was dealt. All attempts at one deal share it.
    pub stamp: u64,
    pub par: u32,
    /// The player's, at the time.
    pub level: u32,
    /// Whether the puzzle was dealt before, and has come back.
    pub is_return: bool,
    pub exit: Option<Exit>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    /// When it ended, in milliseconds since 1970. With the puzzle, it tells entries apart.
    pub stamp: u64,
    pub puzzle: PuzzleId,
    /// The first word of the route that it was played by, such as `level`.
    pub mode: String,
    /// The local date on which it ended.
    pub day: Date,
    /// 0 if it was abandoned.
    pub stars: u8,
    pub moves: u32,
    /// Every one that was made, those undone or merged into a move too.
    pub slides: u32,
    pub resets: u32,
    /// The moves that were made besides those that count: undone, cancelled or reset.
    pub wasted: u32,
    pub ms: Option<u32>,
    pub help: Help,
    /// Whether the puzzle was set for a date, and played on it.
    pub is_on_the_day: bool,
    /// Whether the puzzle had been solved before.
    pub is_replay: bool,
    pub strip: Option<Strip>,
    pub deal: Option<Deal>,
    /// Only of an unaided first solve, once the coach has judged it.
    pub costs: Option<Costs>,
}

impl Entry {
    /// An attempt that was abandoned before anything happened.
    pub fn new(stamp: u64, day: Date, puzzle: PuzzleId, mode: &str) -> Self {
        Self {
            stamp,
            puzzle,
            mode: mode.into(),
            day,
            stars: 0,
            moves: 0,
            slides: 0,
            resets: 0,
            wasted: 0,
            ms: None,
            help: Help::None,
            is_on_the_day: false,
            is_replay: false,
            strip: None,
            deal: None,
            costs: None,
        }
    }
}
