//! The published levels.

use std::fmt;

use super::plan::{STREET_LENGTH, STREET_RULES};
use super::position::Street;
use crate::core::levels::Numbering;

pub const NUMBERING: Numbering =
    Numbering { name: "Side streets levels", last: STREET_LENGTH * STREET_RULES.len() as u32 };
/// The seed of each, one a line.
pub const SEEDS: &str = include_str!("../../../levels/street-seeds.txt");
const LEVELS: &str = include_str!("../../../levels/streets.txt");

/// It prints as a line of `levels/streets.txt`: its par, and then its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub start: Street,
    pub par: u32,
}

impl Level {
    pub fn published(number: u32) -> Option<Self> {
        let (par, start) = LEVELS.lines().nth(number.checked_sub(1)? as usize)?.split_once(' ')?;
        Some(Self { start: start.parse().ok()?, par: par.parse().ok()? })
    }

    pub fn all() -> Vec<Self> {
        (1..).map_while(Self::published).collect()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.par, self.start)
    }
}
