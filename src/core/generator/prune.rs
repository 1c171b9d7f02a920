//! Takes out whatever does not add to par.

use super::budget::{Budget, Exhausted, hardest_of};
use crate::core::board::Board;
use crate::core::puzzle::Puzzle;
use crate::core::search::solve;
use crate::core::traffic::Piece;

/// The best puzzle found. It is always the hardest start of its cluster, with its true par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generated {
    pub puzzle: Puzzle,
    /// False only if the budget ran out in mid-prune.
    pub minimal: bool,
    pub spent: u64,
}

/// The pieces that can each be removed without lowering `par`. A board with none is minimal.
pub fn needless_pieces(board: &Board, par: u32) -> impl Iterator<Item = Piece> + '_ {
    board.obstacles().filter(move |&piece| {
        solve(&board.without(piece)).is_some_and(|moves| moves.len() == par as usize)
    })
}

/// Alternates pruning with moving to the hardest start, until neither changes the board. Each
/// round but the last removes a piece, so it ends.
pub fn settle(mut puzzle: Puzzle, budget: &mut Budget) -> Generated {
    let minimal = loop {
        let Ok(pruned) = prune(&puzzle, budget) else { break false };
        if pruned == puzzle.board {
            break true;
        }
        match budget.explore(&pruned, usize::MAX).as_ref().and_then(hardest_of) {
            Some(hardest) => puzzle = hardest,
            None => break false,
        }
    };
    Generated { puzzle, minimal, spent: budget.spent() }
}

fn prune(puzzle: &Puzzle, budget: &mut Budget) -> Result<Board, Exhausted> {
    puzzle.board.obstacles().try_fold(puzzle.board, |board, piece| {
        let without = board.without(piece);
        Ok(if budget.par(&without)? == Some(puzzle.par) { without } else { board })
    })
}
