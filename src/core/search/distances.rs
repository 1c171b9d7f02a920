//! A cluster's distance table: moves left from any of its positions, and so a hint from anywhere.

use super::space::{Position, Space};
use crate::core::board::Board;
use crate::core::vehicle::{Label, Move};

pub struct Distances {
    pub(super) space: Space,
    /// Open addressing on the rank. A slot holds a rank and its distance plus one, or 0 if free.
    slots: Vec<(u32, u8)>,
}

impl Distances {
    /// An empty table, with room for a cluster's positions.
    pub(super) fn new(space: Space, positions: usize) -> Self {
        Self { space, slots: vec![(0, 0); positions * 3 / 2 + 1] }
    }

    pub(super) fn insert(&mut self, rank: u32, distance: u8) {
        let slot = self.slot_for(rank);
        self.slots[slot] = (rank, distance + 1);
    }

    /// The slot that holds a rank, or the free one where it would go.
    fn slot_for(&self, rank: u32) -> usize {
        let mut slot = rank.wrapping_mul(0x9E37_79B1) as usize % self.slots.len();
        while self.slots[slot].1 != 0 && self.slots[slot].0 != rank {
            slot = (slot + 1) % self.slots.len();
        }
        slot
    }

    /// The fewest moves that solve `board`, or `None` if it is unsolvable or of another cluster.
    pub fn moves_left(&self, board: &Board) -> Option<u32> {
        self.at(self.space.pack(board)?)
    }

    pub(super) fn at(&self, position: Position) -> Option<u32> {
        u32::from(self.slots[self.slot_for(position.rank)].1).checked_sub(1)
    }

    /// A move that leads nearer to the exit. On a tie it prefers the vehicle last moved, whose
    /// slide merges with the one before and so costs nothing.
    pub fn best_move(&self, board: &Board, last_moved: Option<Label>) -> Option<Move> {
        let here = self.space.pack(board)?;
        self.step(here, last_moved).map(|next| self.space.moves_along(&[here, next])[0])
    }

    /// The shortest solution that following `best_move` gives.
    pub fn solution(&self, board: &Board, mut last_moved: Option<Label>) -> Vec<Move> {
        let path = std::iter::successors(self.space.pack(board), |&here| {
            self.step(here, last_moved.take())
        });
        self.space.moves_along(&path.collect::<Vec<_>>())
    }

    fn step(&self, here: Position, last_moved: Option<Label>) -> Option<Position> {
        let (nearer, mut best) = (self.at(here)?.checked_sub(1)?, None);
        self.space.for_each_neighbour(here, self.space.slides(here), |next| {
            let is_free = || Some(self.space.arrival(here, next).0) == last_moved;
            if self.at(next) == Some(nearer) && (best.is_none() || is_free()) {
                best = Some(next);
            }
        });
        best
    }
}
