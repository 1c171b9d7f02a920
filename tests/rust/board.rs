//! The playable board, under rules that no screen has.

use gridlock::app::board::{LotRules, stops};
use gridlock::core::geometry::Cell;
use gridlock::core::history::Rules;
use gridlock::{Board, Move};

/// A vehicle may cross one cell, but not stop on it.
#[derive(Clone, PartialEq)]
struct NoStopping(Board, Cell);

impl Rules for NoStopping {
    type Move = Move;

    fn after(&self, slide: Move) -> Option<Self> {
        let board = self.0.play(slide).ok().filter(|board| board.piece_at(self.1).is_none())?;
        Some(Self(board, self.1))
    }
}

impl LotRules for NoStopping {
    fn board(&self) -> &Board {
        &self.0
    }
}

#[test]
fn a_vehicle_stops_only_where_the_rules_allow() {
    let board = Board::default();
    let (red, position) = (board.red(), NoStopping(board, Cell::new(2, 3).unwrap()));
    assert_eq!((stops(&board, red), stops(&position, red)), (vec![1, 2, 3, 4], vec![1, 4]));
}
