//! Solves many boards on the page itself, a few milliseconds in each frame. The workers have the
//! game to attend to, and most boards take less time than a message to one would.

use crate::core::Board;
use crate::core::search::{Outcome, Solver};

/// Positions in one frame.
const SLICE: usize = 12_000;

#[derive(Default)]
pub struct Solutions {
    known: Vec<(Board, Outcome)>,
    running: Option<(Board, Solver)>,
}

impl Solutions {
    pub fn of(&self, board: &Board) -> Option<&Outcome> {
        let is_it =
            |(known, _): &&(Board, Outcome)| known.occupied() == board.occupied() && known == board;
        self.known.iter().find(is_it).map(|(_, outcome)| outcome)
    }

    /// Works on the first of some boards that are unknown, and tells whether any still is.
    pub fn advance(&mut self, boards: &mut dyn Iterator<Item = Board>) -> bool {
        let mut left = SLICE;
        for board in boards {
            if self.of(&board).is_some() {
                continue;
            }
            let running = self.running.take().filter(|(known, _)| *known == board);
            let mut solver = running.map_or_else(|| Solver::new(&board), |(_, solver)| solver);
            let before = solver.counts().explored;
            let Some(outcome) = solver.advance(left) else {
                self.running = Some((board, solver));
                return true;
            };
            self.known.push((board, outcome));
            left = left.saturating_sub(solver.counts().explored - before + 200);
            if left == 0 {
                return true;
            }
        }
        false
    }
}
