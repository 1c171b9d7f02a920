//! The yardstick: the design of the fastest public solver that we measured, written afresh.
//! Positions are packed at three bits a vehicle and kept in an `FxHashSet` and a `VecDeque`, and
//! occupancy is rebuilt for each position.

use std::collections::VecDeque;

use gridlock::Board;
use gridlock::core::geometry::{Axis, Bitboard};
use rustc_hash::FxHashSet;

const EXIT_OFFSET: u64 = 4;

struct Track {
    /// The cells covered at each offset.
    masks: [u64; 8],
    last_offset: usize,
}

struct Lot {
    tracks: Vec<Track>,
    planters: u64,
    start: u64,
}

fn bits(cells: Bitboard) -> u64 {
    cells.cells().map(|cell| 1 << cell.index()).sum()
}

fn is_solved(position: u64) -> bool {
    position & 7 == EXIT_OFFSET
}

impl Lot {
    fn new(board: &Board) -> Self {
        let mut lot = Self { tracks: Vec::new(), planters: bits(board.planters()), start: 0 };
        for (index, vehicle) in board.vehicles().iter().enumerate() {
            let stride = if vehicle.axis() == Axis::Horizontal { 1 } else { 6 };
            let at_zero = bits(vehicle.cells()) >> (stride * usize::from(vehicle.offset()));
            lot.tracks.push(Track {
                masks: std::array::from_fn(|offset| at_zero << (stride * offset)),
                last_offset: usize::from(6 - vehicle.length()),
            });
            lot.start |= u64::from(vehicle.offset()) << (3 * index);
        }
        lot
    }

    #[inline(always)]
    fn for_each_neighbour(&self, position: u64, mut visit: impl FnMut(u64)) {
        let offset = |index: usize| (position >> (3 * index)) as usize & 7;
        let tracks = || self.tracks.iter().enumerate();
        let occupied = tracks().fold(self.planters, |all, (i, track)| all | track.masks[offset(i)]);
        for (index, track) in tracks() {
            let from = offset(index);
            let others = occupied ^ track.masks[from];
            let lifted = position & !(7 << (3 * index));
            let clear = |&to: &usize| track.masks[to & 7] & others == 0;
            for to in (0..from).rev().take_while(clear) {
                visit(lifted | (to as u64) << (3 * index));
            }
            for to in (from + 1..track.last_offset + 1).take_while(clear) {
                visit(lifted | (to as u64) << (3 * index));
            }
        }
    }

    /// Walks outward from `sources`, and stops when `stop` accepts a newly met position.
    #[inline(always)]
    fn walk(&self, sources: &[u64], expected: usize, mut stop: impl FnMut(u64, u32) -> bool) {
        let mut seen = FxHashSet::with_capacity_and_hasher(expected, Default::default());
        seen.extend(sources);
        let mut queue: VecDeque<_> = sources.iter().map(|&position| (position, 0)).collect();
        let mut done = sources.iter().any(|&position| stop(position, 0));
        while !done && let Some((position, depth)) = queue.pop_front() {
            self.for_each_neighbour(position, |next| {
                if seen.insert(next) {
                    done |= stop(next, depth + 1);
                    queue.push_back((next, depth + 1));
                }
            });
        }
    }
}

/// Par alone. Our solver also recovers the moves, which the baseline is spared.
pub fn par(board: &Board) -> Option<u32> {
    let lot = Lot::new(board);
    let mut par = None;
    lot.walk(&[lot.start], 4096, |position, depth| {
        if is_solved(position) {
            par = Some(depth);
        }
        par.is_some()
    });
    par
}

/// Par, the hardest start's par and the number of positions, in two passes.
pub fn analyze(board: &Board) -> (Option<u32>, Option<u32>, usize) {
    let lot = Lot::new(board);
    let (mut positions, mut solved) = (0, Vec::new());
    lot.walk(&[lot.start], 4096, |position, _| {
        positions += 1;
        if is_solved(position) {
            solved.push(position);
        }
        false
    });
    let (mut par, mut hardest) = (None, None);
    lot.walk(&solved, positions, |position, depth| {
        if position == lot.start {
            par = Some(depth);
        }
        hardest = Some(depth);
        false
    });
    (par, hardest, positions)
}
