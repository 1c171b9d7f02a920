//! Backtracking: try a move, go deeper, and take moves back at a dead end. The stack is explicit and
//! positions are remembered, so no board can overflow the call stack or loop.

use super::outcome::{Counts, Outcome};
use super::space::{Position, Slide, Space};
use super::visited::Visited;
use crate::core::board::Board;
use crate::core::geometry::{Axis, EXIT_ROW};
use crate::core::vehicle::{Move, TRUCK};

/// Which moves to try first, in this order. With none, moves are tried row by row and then column
/// by column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heuristics {
    pub red_right: bool,
    pub others_left: bool,
    pub clear_exit_row: bool,
}

impl Heuristics {
    pub const ALL: Self = Self { red_right: true, others_left: true, clear_exit_row: true };

    /// Lower goes first. Within a rule, the longest slide does.
    fn rank(self, slide: Slide, red_offset: u8) -> (u8, i8) {
        let is_red =
            (slide.axis, slide.lane, slide.from) == (Axis::Horizontal, EXIT_ROW, red_offset);
        let blocks =
            slide.lane > red_offset && (slide.from..slide.from + slide.length).contains(&EXIT_ROW);
        let rule = match slide.axis {
            Axis::Horizontal if self.red_right && is_red && slide.steps > 0 => 0,
            Axis::Horizontal if self.others_left && !is_red && slide.steps < 0 => 1,
            Axis::Vertical if self.clear_exit_row && blocks => {
                2 + u8::from(slide.length != TRUCK || slide.steps < 0)
            }
            _ => return (4, 0),
        };
        (rule, -slide.steps.abs())
    }
}

pub struct Backtracker {
    space: Space,
    heuristics: Heuristics,
    visited: Visited,
    stack: Vec<Position>,
    counts: Counts,
    has_gone_back: bool,
}

impl Backtracker {
    pub fn new(board: &Board, heuristics: Heuristics) -> Self {
        let space = Space::new(board);
        let (start, mut visited) = (space.start(), Visited::new(space.size));
        visited.insert(start.rank);
        let counts = Counts { explored: 1, deepest: 0 };
        Self { space, heuristics, visited, stack: vec![start], counts, has_gone_back: false }
    }

    /// Makes or takes back up to `steps` moves, and gives the outcome once it is known.
    pub fn advance(&mut self, steps: usize) -> Option<Outcome> {
        for _ in 0..steps {
            let Some(&position) = self.stack.last().filter(|&&top| !self.space.is_solved(top))
            else {
                break;
            };
            let next = self.best_untried(position);
            self.has_gone_back = next.is_none();
            if let Some(next) = next {
                self.visited.insert(next.rank);
                self.counts = Counts {
                    explored: self.counts.explored + 1,
                    deepest: self.counts.deepest.max(self.stack.len()),
                };
                self.stack.push(next);
            } else {
                self.stack.pop();
            }
        }
        match self.stack.last() {
            None => Some(Outcome::Unsolvable),
            Some(&top) => self.space.is_solved(top).then(|| Outcome::Solved(self.moves())),
        }
    }

    pub fn counts(&self) -> Counts {
        self.counts
    }

    /// Moves on the stack.
    pub fn depth(&self) -> usize {
        self.stack.len().saturating_sub(1)
    }

    /// Whether the last step took a move back.
    pub fn has_gone_back(&self) -> bool {
        self.has_gone_back
    }

    pub fn board(&self) -> Board {
        self.space.unpack(self.stack.last().copied().unwrap_or_else(|| self.space.start()))
    }

    fn best_untried(&self, position: Position) -> Option<Position> {
        let (mut best, red_offset) = (None, self.space.red_offset(position));
        self.space.for_each_neighbour(position, self.space.slides(position), |next| {
            if !self.visited.contains(next.rank) {
                let rank =
                    self.heuristics.rank(self.space.slide_between(position, next), red_offset);
                best = best.filter(|&(least, _)| least <= rank).or(Some((rank, next)));
            }
        });
        best.map(|(_, next)| next)
    }

    fn moves(&self) -> Vec<Move> {
        self.space.moves_along(&self.stack)
    }
}
