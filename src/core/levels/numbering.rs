//! How levels are numbered, and the rhythm of each ten.

use std::fmt;

/// Levels come in blocks: eight that rise, a breather, and a boss.
pub const BLOCK: u32 = 10;

pub fn is_boss(level: u32) -> bool {
    level.is_multiple_of(BLOCK)
}

/// The block that holds a level, counted from 0.
pub fn block_of(level: u32) -> u32 {
    (level - 1) / BLOCK
}

/// One block's difficulty.
#[derive(Clone, Copy)]
pub struct Rhythm {
    pub first: u32,
    pub eighth: u32,
    pub boss: u32,
}

impl Rhythm {
    pub fn at(self, level: u32) -> u32 {
        let rise = self.eighth - self.first;
        match (level - 1) % BLOCK {
            8 => self.first + rise / 3,
            9 => self.boss,
            step => self.first + (rise * step + 3) / 7,
        }
    }
}

/// The levels of one series, numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbering {
    pub name: &'static str,
    pub last: u32,
}

impl Numbering {
    pub fn parse(self, text: &str) -> Result<u32, OutOfRange> {
        text.trim_ascii()
            .parse()
            .ok()
            .filter(|n| (1..=self.last).contains(n))
            .ok_or(OutOfRange(self))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct OutOfRange(Numbering);

impl fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} are numbered from 1 to {}", self.0.name, self.0.last)
    }
}
