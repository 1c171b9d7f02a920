//! Difficulty, tuned ahead of time: of ten candidates for each early level, `levels/bus.txt` records
//! the one whose score best fits the curve.

use std::rc::Rc;

use super::build::build;
use super::rules::Jam;
use super::search::best_first;
use crate::core::levels::{Rhythm, block_of};

pub const TUNED_LEVELS: u32 = 300;
const CANDIDATES: u8 = 10;
const MOST_EXPANDED: usize = 4000;

/// One digit a level, and a line for each block of ten.
const TABLE: &str = include_str!("../../../levels/bus.txt");

/// The start of a level, which depends on its number alone.
pub fn start(level: u32) -> Jam {
    Jam::new(Rc::new(build(level, chosen(level))))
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

fn candidate_score(level: u32, candidate: u8) -> u32 {
    score(&Jam::new(Rc::new(build(level, candidate))))
}

/// The candidate nearest to the curve, by ratio.
pub fn best_candidate(level: u32) -> u8 {
    let misfit = |&candidate: &u8| {
        let (score, wanted) = (candidate_score(level, candidate).max(1), wanted(level));
        1000 * score.max(wanted) / score.min(wanted)
    };
    (0..CANDIDATES).min_by_key(misfit).unwrap_or(0)
}
