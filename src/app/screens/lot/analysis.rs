//! What the coach has found out about the puzzle.

use crate::core::coach::Advice;

pub struct Analysis {
    pub par: Option<u32>,
    pub positions: Option<u32>,
    /// It stands until the next figure arrives, so that it does not flicker between moves.
    pub moves_left: Option<u32>,
}

impl Analysis {
    /// `par` is given for a puzzle that our own solver made. Otherwise the worker finds it.
    pub fn new(par: Option<u32>) -> Self {
        Self { par, positions: None, moves_left: None }
    }

    pub fn is_unsolvable(&self) -> bool {
        self.positions.is_some() && self.par.is_none()
    }

    pub fn learn<M>(&mut self, advice: &Advice<M>) {
        (self.par, self.positions, self.moves_left) =
            (advice.par, Some(advice.positions), advice.moves_left);
    }
}
