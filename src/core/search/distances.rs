//! A cluster's distance table: moves left from any of its positions, and so a hint from anywhere.

use super::space::Space;
use crate::core::board::Board;
use crate::core::vehicle::{Label, Move};

pub struct Distances {
    space: Space,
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
        u32::from(self.slots[self.slot_for(self.space.pack(board)?.rank)].1).checked_sub(1)
    }

    /// A move that leads nearer to the exit. On a tie it prefers the vehicle last moved, whose
    /// slide merges with the one before and so costs nothing.
    pub fn best_move(&self, board: &Board, last_moved: Option<Label>) -> Option<Move> {
        let nearer = self.moves_left(board)?.checked_sub(1)?;
        let leads_nearer = |&slide: &Move| {
            board.play(slide).is_ok_and(|next| self.moves_left(&next) == Some(nearer))
        };
        board.moves().filter(leads_nearer).min_by_key(|slide| Some(slide.label) != last_moved)
    }

    /// The shortest solution that following `best_move` gives.
    pub fn solution(&self, board: &Board, mut last_moved: Option<Label>) -> Vec<Move> {
        let mut board = *board;
        std::iter::from_fn(|| {
            let slide = self.best_move(&board, last_moved)?;
            board = board.play(slide).ok()?;
            last_moved = Some(slide.label);
            Some(slide)
        })
        .collect()
    }
}
