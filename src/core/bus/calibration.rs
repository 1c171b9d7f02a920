//! Difficulty, tuned ahead of time: of ten candidates for each early level, `levels/bus.txt` records
//! the one whose score best fits the curve. For a later level the player's device finds it.

use std::ops::Range;
use std::rc::Rc;

use super::build::build;
use super::rules::Jam;
use super::search::best_first;
use crate::core::levels::{BLOCK, Rhythm, block_of, is_boss};

pub const TUNED_LEVELS: u32 = 300;
const CANDIDATES: u8 = 10;
const MOST_EXPANDED: usize = 4000;

/// One digit a level, and a line for each block of ten.
const TABLE: &str = include_str!("../../../levels/bus.txt");

/// One candidate of one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Pick {
    pub level: u32,
    pub candidate: u8,
}

impl Pick {
    /// The one that a level's number alone leads to.
    pub fn bare(level: u32) -> Self {
        Self { level, candidate: chosen(level) }
    }

    pub fn start(self) -> Jam {
        Jam::new(Rc::new(build(self.level, self.candidate)))
    }
}

/// The start of a level, which depends on its number alone.
pub fn start(level: u32) -> Jam {
    Pick::bare(level).start()
}

/// Few candidates are hard enough for a late boss, so it has more.
pub fn candidates(level: u32) -> Range<u8> {
    0..if level > TUNED_LEVELS && is_boss(level) { 2 * CANDIDATES } else { CANDIDATES }
}

/// Later levels take the first candidate.
pub fn chosen(level: u32) -> u8 {
    let digit = TABLE.bytes().filter(u8::is_ascii_digit).nth(level as usize - 1);
    digit.map_or(0, |digit| digit - b'0')
}

/// Tenths of a position that a blind search expands for each move of its solution, so that sheer
/// length earns nothing. A search that gives up is charged against the level's own solution.
pub fn score(start: &Jam) -> u32 {
    let found = best_first(start, MOST_EXPANDED, false);
    let length = found.moves.map_or(start.level().solution.len(), |moves| moves.len());
    (10 * found.expanded / length.max(1)) as u32
}

/// The score wanted: the campaign's rhythm of ten, steep at first.
pub fn wanted(level: u32) -> u32 {
    let block = block_of(level);
    let first = 10 + block.min(14);
    let eighth = first + 2 + 9 * block.min(14);
    Rhythm { first, eighth, boss: 3 * eighth }.at(level)
}

/// The candidate nearest to the curve, by ratio.
pub fn best_candidate(level: u32) -> u8 {
    fittest(level, &mut |_| {}).0
}

/// The same with its score, telling the percentage done as it goes.
pub fn fittest(level: u32, report: &mut dyn FnMut(u32)) -> (u8, u32) {
    let scored = candidates(level).map(|candidate| {
        report(100 * u32::from(candidate) / u32::from(candidates(level).end));
        (candidate, score(&Pick { level, candidate }.start()).max(1))
    });
    scored.min_by_key(|&(_, score)| misfit(level, score)).unwrap_or_default()
}

fn misfit(level: u32, score: u32) -> u32 {
    let aim = wanted(level);
    let ratio = 1000 * score.max(aim) / score.min(aim);
    if level <= TUNED_LEVELS {
        return ratio;
    }
    // Late scores scatter widely, so a breather takes the easiest, and a boss alone may pass its mark.
    match (is_boss(level + 1), is_boss(level) == (score >= wanted(level.next_multiple_of(BLOCK)))) {
        (true, _) => score,
        (false, true) => ratio,
        (false, false) => 100 * ratio,
    }
}
