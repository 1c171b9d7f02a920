//! What the worker has found out about the board, and which question it is on.

use crate::app::contract::Commands;
use crate::app::jobs::{Advice, Job};

pub struct Analysis {
    pub par: Option<u32>,
    pub positions: Option<u32>,
    /// It stands until the next figure arrives, so that it does not flicker between moves.
    pub moves_left: Option<u32>,
    asked: Option<Job>,
}

impl Analysis {
    /// `par` is given for a puzzle that our own solver made. Otherwise the worker finds it.
    pub fn new(par: Option<u32>) -> Self {
        Self { par, positions: None, moves_left: None, asked: None }
    }

    pub fn is_unsolvable(&self) -> bool {
        self.positions.is_some() && self.par.is_none()
    }

    /// Puts a question, unless it is the one that the worker is on.
    pub fn ask(&mut self, job: Option<Job>, out: &mut Commands) {
        if let Some(job) = job.clone().filter(|_| job != self.asked) {
            out.ask(job);
        }
        self.asked = job;
    }

    /// Whether a reply is to the present question, which it then closes.
    pub fn is_answered_by(&mut self, job: &Job) -> bool {
        self.asked.take_if(|asked| asked == job).is_some()
    }

    pub fn learn(&mut self, advice: &Advice) {
        (self.par, self.positions, self.moves_left) =
            (advice.par, Some(advice.positions), advice.moves_left);
    }
}
