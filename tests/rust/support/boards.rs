//! Boards that many tests share, and seeded random ones.

use gridlock::Board;
use gridlock::core::geometry::{Axis, Cell};
use gridlock::core::traffic::Piece;
use gridlock::core::vehicle::{Label, Vehicle};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// ```text
/// o o o o o o
/// o o o B o o
/// A A o B o o
/// o o o B o o
/// o o o o o o
/// o o C C o o
/// ```
pub const SMALL: &str = "oooooooooBooAAoBoooooBooooooooooCCoo";
pub const SMALL_SOLUTION: &str = "C-2 B+2 A+4";
pub const UNSOLVABLE: &str = "ooooooooooooAAooxooooooooooooooooooo";

pub fn board(line: &str) -> Board {
    line.parse().unwrap()
}

/// `FUZZ=N` runs N times as many cases, from another seed.
pub fn seeded(cases: u32) -> Config {
    let times: u32 = std::env::var("FUZZ").map_or(1, |times| times.parse().unwrap());
    let rng_seed = RngSeed::Fixed(2025 + u64::from(times));
    Config { cases: cases * times, rng_seed, failure_persistence: None, ..Config::default() }
}

/// Legal boards of every kind, packed lanes and vehicles on the exit row included.
pub fn boards() -> impl Strategy<Value = Board> {
    let piece = (0..6u8, 0..6u8, any::<bool>(), prop::sample::select(&[1, 2, 2, 2, 2, 2, 3, 3u8]));
    (0..5u8, prop::collection::vec(piece, 0..60)).prop_map(|(red, pieces)| {
        let red = Vehicle::new(Label::RED, Cell::new(2, red).unwrap(), Axis::Horizontal, 2);
        let empty = Board::with_red(red.unwrap()).unwrap();
        pieces.into_iter().fold(empty, |board, (row, column, across, length)| {
            let cell = Cell::new(row, column).unwrap();
            let axis =
                if across && (row != 2 || column == 0) { Axis::Horizontal } else { Axis::Vertical };
            let piece = match length {
                1 if board.planters().count() < 2 => Some(Piece::Planter(cell)),
                _ => Vehicle::new(board.free_label(), cell, axis, length).map(Piece::Vehicle),
            };
            piece.and_then(|piece| board.with(piece)).unwrap_or(board)
        })
    })
}
