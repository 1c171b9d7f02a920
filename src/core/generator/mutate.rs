//! One small random change to a set of vehicles.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::core::board::Board;
use crate::core::geometry::{Axis, CELLS, Cell, EXIT_ROW, SIDE};
use crate::core::traffic::Piece;
use crate::core::vehicle::{CAR, Move, TRUCK, Vehicle};

const MOST_SHUFFLES: u32 = 8;
const PLACING_TRIES: usize = 40;

/// Shuffles the traffic, so that gaps open in new places, then adds, removes or replaces a piece.
pub fn mutate(board: &Board, most_planters: usize, rng: &mut Pcg32) -> Board {
    let mut board = *board;
    for _ in 0..rng.random_range(0..=MOST_SHUFFLES) {
        board = slide_one(&board, rng).unwrap_or(board);
    }
    let (remove, add) = match rng.random_range(0..8u32) {
        0 => (true, false),
        1 => (false, true),
        _ => (true, true),
    };
    if remove {
        board = remove_one(&board, rng).unwrap_or(board);
    }
    if add {
        let added = (0..PLACING_TRIES).find_map(|_| add_one(&board, most_planters, rng));
        board = added.unwrap_or(board);
    }
    board
}

/// A number below `count`. It draws a `u32`, since `usize` differs between native code and wasm.
fn pick(count: usize, rng: &mut Pcg32) -> Option<usize> {
    (count > 0).then(|| rng.random_range(0..count as u32) as usize)
}

fn slide_one(board: &Board, rng: &mut Pcg32) -> Option<Board> {
    let vehicle = board.vehicles()[pick(board.vehicles().len(), rng)?];
    let steps = rng.random_range(board.slide_range(vehicle));
    board.play(Move { label: vehicle.label(), steps }).ok()
}

fn remove_one(board: &Board, rng: &mut Pcg32) -> Option<Board> {
    let piece = board.obstacles().nth(pick(board.obstacles().count(), rng)?)?;
    Some(board.without(piece))
}

fn add_one(board: &Board, most_planters: usize, rng: &mut Pcg32) -> Option<Board> {
    let free = || Cell::all().filter(|&cell| !board.occupied().contains(cell));
    let cell = free().nth(pick(CELLS - board.occupied().count(), rng)?)?;
    if board.planters().count() < most_planters && rng.random_ratio(1, 8) {
        return board.with(Piece::Planter(cell)).filter(|_| cell.row() != EXIT_ROW);
    }
    let axis = if rng.random() { Axis::Horizontal } else { Axis::Vertical };
    let length = if rng.random_ratio(1, 4) { TRUCK } else { CAR };
    let vehicle = Vehicle::new(board.free_label(), cell, axis, length)?;
    board.with(Piece::Vehicle(vehicle)).filter(|board| is_welcome(board, vehicle))
}

/// The red car has the exit row to itself, and no lane is packed so tight that nothing can move.
fn is_welcome(board: &Board, new: Vehicle) -> bool {
    let sharing =
        board.vehicles().iter().filter(|v| (v.axis(), v.lane()) == (new.axis(), new.lane()));
    (new.axis(), new.lane()) != (Axis::Horizontal, EXIT_ROW)
        && sharing.map(|vehicle| vehicle.length()).sum::<u8>() < SIDE
}
