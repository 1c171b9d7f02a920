//! Why the next move: what is in the way of what, as the board stands.

use super::line::{self, Played};
use crate::core::board::Board;
use crate::core::vehicle::{Move, Vehicle};

/// A person can follow about this many vehicles in one sentence.
const LONGEST: usize = 3;

/// A vehicle, where it stands and where it is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: Vehicle,
    pub to: Vehicle,
}

/// The first link is the move to make. Each stands, now, between the next and where that is to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain(pub Vec<Link>);

impl Chain {
    /// For the first of some moves.
    pub fn of(board: &Board, moves: &[Move]) -> Self {
        let line = line::replay(board, moves);
        let mut links: Vec<Link> = Vec::new();
        for index in std::iter::successors((!line.is_empty()).then_some(0), |&index| {
            line::beneficiary(&line, index)
        }) {
            let Played { slide, to, .. } = line[index];
            let Some(link) = board.vehicle(slide.label).map(|from| Link { from, to }) else {
                break;
            };
            let is_new = links.iter().all(|earlier| earlier.from.label() != slide.label);
            if !is_new
                || links.len() == LONGEST
                || links.last().is_some_and(|last| !link.is_barred_by(last.from))
            {
                break;
            }
            links.push(link);
        }
        Self(links)
    }
}

impl Link {
    pub fn slide(self) -> Move {
        Move { label: self.from.label(), steps: self.to.offset() as i8 - self.from.offset() as i8 }
    }

    fn is_barred_by(self, other: Vehicle) -> bool {
        let steps = self.slide().steps;
        let mut way = (steps.min(0)..=steps.max(0)).filter_map(|steps| self.from.slid(steps));
        way.any(|passing| passing.cells().overlaps(other.cells()))
    }
}
