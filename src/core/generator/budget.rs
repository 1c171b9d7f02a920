//! Work, counted in positions. Every charge is a fact about the board and not about the solver's
//! order of moves.

use crate::core::board::Board;
use crate::core::puzzle::Puzzle;
use crate::core::search::{ClusterCache, Outcome, Solver, Survey};

/// Setting up a search costs about as much as this many positions.
const LEAST_CHARGE: u64 = 64;

pub struct Budget {
    total: u64,
    spent: u64,
    cache: ClusterCache,
}

pub struct Exhausted;

impl Budget {
    pub fn new(positions: u64) -> Self {
        Self { total: positions, spent: 0, cache: ClusterCache::default() }
    }

    pub fn left(&self) -> u64 {
        self.total.saturating_sub(self.spent)
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// The board's cluster, unless it is larger than `limit` or than what is left. One that was met
    /// before is charged again, so that remembering changes nothing but the time taken.
    pub fn explore(&mut self, board: &Board, limit: usize) -> Option<Survey<'_>> {
        let (limit, left) = (limit.min(self.allowance()), self.left());
        let survey = self.cache.survey(board, limit);
        self.spent += charge(survey.as_ref().map_or(limit, Survey::positions), left);
        survey
    }

    /// The board's par, or `None` if it is unsolvable.
    pub fn par(&mut self, board: &Board) -> Result<Option<u32>, Exhausted> {
        let allowance = self.allowance();
        let mut solver = Solver::new(board);
        let outcome = solver.advance(allowance).filter(|_| solver.reach() <= allowance);
        self.spent +=
            charge(if outcome.is_some() { solver.reach() } else { allowance }, self.left());
        match outcome.ok_or(Exhausted)? {
            Outcome::Solved(moves) => Ok(Some(moves.len() as u32)),
            Outcome::Unsolvable => Ok(None),
        }
    }

    fn allowance(&self) -> usize {
        self.left().try_into().unwrap_or(usize::MAX)
    }
}

/// Nothing caps the total, so a search that overran its allowance would show in it.
fn charge(positions: usize, left: u64) -> u64 {
    LEAST_CHARGE.min(left).max(positions as u64)
}

pub fn hardest_of(survey: &Survey) -> Option<Puzzle> {
    let (board, par) = (survey.hardest_start()?, survey.hardest_par()?);
    Some(Puzzle { board, par, positions: survey.positions() as u32 })
}
