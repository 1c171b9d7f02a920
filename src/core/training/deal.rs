//! One puzzle that Training dealt, and what came of it.

use super::estimate::Outcome;
use crate::core::board::Board;
use crate::core::date::Date;
use crate::core::progress::stars;

/// In order of precedence, for when two copies of a deal differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    Open,
    /// Left for an easier or a harder one.
    Passed,
    Skipped,
    /// In so many moves.
    Solved(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Steer {
    Easier,
    Harder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Helped,
    Skipped,
    Solved(u32),
    Steered(Steer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    /// It orders the deals and, with the board, tells them apart.
    pub stamp: u64,
    pub day: Date,
    pub board: Board,
    pub par: u32,
    /// The player's, when it was dealt.
    pub level: u32,
    /// Whether it was dealt before, and has come back.
    pub is_return: bool,
    pub is_helped: bool,
    pub end: End,
    pub steer: Option<Steer>,
}

impl Deal {
    pub fn new(stamp: u64, day: Date, board: Board, par: u32, level: u32) -> Self {
        Self {
            stamp,
            day,
            board,
            par,
            level,
            is_return: false,
            is_helped: false,
            end: End::Open,
            steer: None,
        }
    }

    /// The first solve stands, so a replay changes nothing.
    pub fn after(mut self, news: News) -> Self {
        match (news, self.end) {
            (News::Steered(steer), end) => {
                (self.steer, self.end) = (Some(steer), end.max(End::Passed))
            }
            (News::Helped, End::Open) => self.is_helped = true,
            (News::Skipped, End::Open) => self.end = End::Skipped,
            // Another tab may have moved on from it meanwhile.
            (News::Solved(moves), End::Open | End::Passed | End::Skipped) => {
                self.end = End::Solved(moves)
            }
            _ => {}
        }
        self
    }

    /// Two copies of one deal, in either order.
    pub(super) fn merged(self, other: Self) -> Self {
        Self {
            is_helped: self.is_helped || other.is_helped,
            end: self.end.max(other.end),
            steer: self.steer.max(other.steer),
            ..self
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.end {
            End::Open => None,
            _ if self.is_helped => Some(Outcome::Setback),
            End::Passed => None,
            End::Skipped => Some(Outcome::Setback),
            End::Solved(moves) => Some(Outcome::Solved(stars(moves, self.par))),
        }
    }

    /// With help or without, and 0 unless it was solved.
    pub fn stars(&self) -> u8 {
        if let End::Solved(moves) = self.end { stars(moves, self.par) } else { 0 }
    }
}
