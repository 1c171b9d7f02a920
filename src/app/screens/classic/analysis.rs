//! What the worker has found out about the board, and about the line of play.

use crate::app::jobs::Advice;

pub struct Analysis {
    pub par: Option<u32>,
    pub positions: Option<u32>,
    /// It stands until the next figure arrives, so that it does not flicker between moves.
    pub moves_left: Option<u32>,
    /// For the present line of play alone.
    pub advice: Option<Advice>,
}

impl Analysis {
    /// `par` is given for a puzzle that our own solver made. Otherwise the worker finds it.
    pub fn new(par: Option<u32>) -> Self {
        Self { par, positions: None, moves_left: None, advice: None }
    }

    pub fn is_unsolvable(&self) -> bool {
        self.positions.is_some() && self.par.is_none()
    }

    pub fn learn(&mut self, advice: Advice) {
        self.par = advice.steps.first().map(|step| step.moves_left);
        self.moves_left = advice.steps.last().map(|step| step.moves_left);
        self.positions = Some(advice.positions);
        self.advice = Some(advice);
    }
}
