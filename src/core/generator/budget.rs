//! Work, counted in positions. Every charge is a fact about the board and not about the solver's
//! order of moves.

use crate::core::board::Board;
use crate::core::search::{Cluster, Outcome, Solver};

/// Setting up a search costs about as much as this many positions.
const LEAST_CHARGE: u64 = 64;

pub struct Budget {
    total: u64,
    spent: u64,
}

pub struct Exhausted;

impl Budget {
    pub fn new(positions: u64) -> Self {
        Self { total: positions, spent: 0 }
    }

    pub fn left(&self) -> u64 {
        self.total.saturating_sub(self.spent)
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// The board's cluster, unless it is larger than `limit` or than what is left.
    pub fn explore(&mut self, board: &Board, limit: usize) -> Option<Cluster> {
        let limit = limit.min(self.allowance());
        let cluster = Cluster::within(board, limit);
        self.charge(cluster.as_ref().map_or(limit, Cluster::positions));
        cluster
    }

    /// The board's par, or `None` if it is unsolvable.
    pub fn par(&mut self, board: &Board) -> Result<Option<u32>, Exhausted> {
        let allowance = self.allowance();
        let mut solver = Solver::new(board);
        let outcome = solver.advance(allowance).filter(|_| solver.reach() <= allowance);
        self.charge(if outcome.is_some() { solver.reach() } else { allowance });
        match outcome.ok_or(Exhausted)? {
            Outcome::Solved(moves) => Ok(Some(moves.len() as u32)),
            Outcome::Unsolvable => Ok(None),
        }
    }

    fn allowance(&self) -> usize {
        self.left().try_into().unwrap_or(usize::MAX)
    }

    /// Nothing caps the total, so a search that overran its allowance would show in it.
    fn charge(&mut self, positions: usize) {
        self.spent += LEAST_CHARGE.min(self.left()).max(positions as u64);
    }
}
