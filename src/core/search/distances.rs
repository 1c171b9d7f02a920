//! A cluster's distance table: moves left from any of its positions, and so a hint from anywhere.

use super::space::Space;
use crate::core::board::Board;
use crate::core::vehicle::{Label, Move};

pub struct Distances {
    space: Space,
    /// Rank and distance, sorted by rank.
    entries: Vec<(u32, u8)>,
}

impl Distances {
    pub(super) fn new(space: Space, mut entries: Vec<(u32, u8)>) -> Self {
        entries.sort_unstable_by_key(|&(rank, _)| rank);
        Self { space, entries }
    }

    /// The fewest moves that solve `board`, or `None` if it is unsolvable or of another cluster.
    pub fn moves_left(&self, board: &Board) -> Option<u32> {
        let rank = self.space.pack(board)?.rank;
        let index = self.entries.binary_search_by_key(&rank, |&(rank, _)| rank).ok()?;
        Some(self.entries[index].1.into())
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
