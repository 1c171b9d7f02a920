//! A line of play, as the cells that each move touches. Moves that touch none in common can be made
//! in either order.

use crate::core::board::Board;
use crate::core::geometry::Bitboard;
use crate::core::vehicle::{Move, Vehicle};

#[derive(Clone, Copy)]
pub struct Played {
    pub slide: Move,
    pub from: Vehicle,
    pub to: Vehicle,
    /// Every cell from where it begins to where it ends.
    pub swept: Bitboard,
}

impl Played {
    pub fn left(self) -> Bitboard {
        self.from.cells() - self.to.cells()
    }

    pub fn entered(self) -> Bitboard {
        self.swept - self.from.cells()
    }
}

/// The moves, as far as they are legal.
pub fn replay(board: &Board, moves: &[Move]) -> Vec<Played> {
    let mut board = *board;
    let play = |&slide: &Move| {
        let from = board.vehicle(slide.label)?;
        board = board.play(slide).ok()?;
        let passed = (slide.steps.min(0)..=slide.steps.max(0)).filter_map(|steps| from.slid(steps));
        let swept = passed.fold(from.cells(), |swept, vehicle| swept | vehicle.cells());
        Some(Played { slide, from, to: from.slid(slide.steps)?, swept })
    };
    moves.iter().map_while(play).collect()
}

pub fn after(board: &Board, moves: &[Move]) -> Board {
    moves.iter().fold(*board, |board, &slide| board.play(slide).unwrap_or(board))
}

/// The index of the first later move that enters a cell which this one leaves, while it is still
/// this one's doing that the cell is free.
pub fn beneficiary(line: &[Played], index: usize) -> Option<usize> {
    let (mover, mut freed) = (line[index].slide.label, line[index].left());
    (index + 1..line.len()).find(|&later| {
        if line[later].slide.label == mover {
            freed = freed - line[later].to.cells();
            return false;
        }
        line[later].entered().overlaps(freed)
    })
}

/// The same moves, with all that one needs made just before it, so that one thought is finished
/// before the next begins. The first `fixed` stay where they are.
pub fn in_order_of_thought(line: &[Played], fixed: usize) -> Vec<Move> {
    let mut order: Vec<_> = (0..fixed.min(line.len())).collect();
    for last in (0..line.len()).rev() {
        place(line, last, &mut order);
    }
    order.into_iter().map(|index| line[index].slide).collect()
}

fn place(line: &[Played], index: usize, order: &mut Vec<usize>) {
    if !order.contains(&index) {
        // The latest first: what that needs in turn is then placed beside it.
        for earlier in
            (0..index).rev().filter(|&earlier| line[earlier].swept.overlaps(line[index].swept))
        {
            place(line, earlier, order);
        }
        order.push(index);
    }
}
