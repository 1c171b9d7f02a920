//! Three searches that take the same steps on one board: breadth-first, backtracking, and
//! backtracking with heuristics, numbered in that order.

use super::map::Trace;
use crate::core::search::{Backtracker, Counts, Heuristics, Outcome, Solver};
use crate::core::{Board, Move};

pub const METHODS: usize = 3;

pub struct Race {
    pub breadth_first: Solver,
    pub backtrackers: [(Backtracker, Trace); METHODS - 1],
    pub outcomes: [Option<Outcome>; METHODS],
}

impl Race {
    pub fn new(board: &Board, [red_right, others_left, clear_exit_row]: [bool; 3]) -> Self {
        let rules = [Heuristics::default(), Heuristics { red_right, others_left, clear_exit_row }];
        let backtrackers = rules.map(|rules| (Backtracker::new(board, rules), Trace::default()));
        Self { breadth_first: Solver::new(board), backtrackers, outcomes: [None, None, None] }
    }

    pub fn advance(&mut self, steps: usize) {
        let [first, others @ ..] = &mut self.outcomes;
        if first.is_none() {
            *first = self.breadth_first.advance(steps);
        }
        for (outcome, (search, trace)) in others.iter_mut().zip(&mut self.backtrackers) {
            for _ in 0..steps {
                if outcome.is_none() {
                    *outcome = search.advance(1);
                    trace.record(search.depth());
                }
            }
        }
    }

    pub fn counts(&self, method: usize) -> Counts {
        method
            .checked_sub(1)
            .map_or(self.breadth_first.counts(), |other| self.backtrackers[other].0.counts())
    }

    pub fn solution(&self, method: usize) -> Option<&[Move]> {
        if let Some(Outcome::Solved(moves)) = &self.outcomes[method] { Some(moves) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.outcomes.iter().all(Option::is_some)
    }
}
