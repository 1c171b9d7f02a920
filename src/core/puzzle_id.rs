//! The name under which a puzzle is saved: its packed board, or `kind/name`. Any kind will do, so
//! one that this build does not know is kept for the build that does.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::board::Board;
use super::packed::Packed;

const LONGEST: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleId(String);

impl PuzzleId {
    /// Every way to one board leads to one result, and results outlive any reordering of levels.
    pub fn board(board: &Board) -> Self {
        Self(Packed::of(board).to_string())
    }

    /// For a puzzle that has to be generated, and so is known by its number or date.
    pub fn named(kind: &str, name: impl fmt::Display) -> Self {
        Self(format!("{kind}/{name}"))
    }

    /// Every name of one kind sorts into this range, since `0` is the character after `/`.
    pub fn range_of(kind: &str) -> Range<Self> {
        Self::named(kind, "")..Self(format!("{kind}0"))
    }

    /// Its name, if it is of this kind.
    pub fn name_in(&self, kind: &str) -> Option<&str> {
        self.0.strip_prefix(kind)?.strip_prefix('/')
    }

    pub fn packed(&self) -> Option<Packed> {
        self.0.parse().ok()
    }
}

impl FromStr for PuzzleId {
    type Err = ();

    /// It takes a board in line notation too.
    fn from_str(text: &str) -> Result<Self, ()> {
        let is_word = |word: &str| {
            !word.is_empty()
                && word.bytes().all(|c| c.is_ascii_alphanumeric() || b"-_.".contains(&c))
        };
        match text.split_once('/') {
            Some((kind, name)) if is_word(kind) && is_word(name) && text.len() <= LONGEST => {
                Ok(Self(text.into()))
            }
            None if text.parse::<Packed>().is_ok() => Ok(Self(text.into())),
            _ => text.parse().map(|board| Self::board(&board)).or(Err(())),
        }
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
