//! Short puzzles without end. Small minimal boards run out, but a position partway through a long
//! solution is a busy lot with a short answer. Few random lots have a long solution, so each of
//! these begins as a campaign level, and has some pieces changed.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::campaign;
use crate::core::board::Board;
use crate::core::coach::Technique;
use crate::core::generator::mutate;
use crate::core::geometry::Axis;
use crate::core::search::{Cluster, solve};
use crate::core::traffic::Piece;
use crate::core::vehicle::{CAR, TRUCK, Vehicle};

pub const SHORT_PARS: RangeInclusive<u32> = 2..=12;

const LEVELS: RangeInclusive<u32> = 30..=200;
/// With only one, seeds give the same board too often.
const CHANGES: usize = 2;
const FEWEST_VEHICLES: usize = 9;
/// A lot with more positions is loose, and slow to search.
const LARGEST_CLUSTER: usize = 2500;

/// What to make. Equal ones give equal boards, for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Short {
    seed: u32,
    par: u32,
    /// Every best first move is to use it.
    technique: Option<Technique>,
}

impl Short {
    /// `None` if there is no such puzzle.
    pub fn new(seed: u32, par: u32, technique: Option<Technique>) -> Option<Self> {
        let is_possible =
            SHORT_PARS.contains(&par) && technique.is_none_or(|it| par >= it.least_par());
        is_possible.then_some(Self { seed, par, technique })
    }

    pub fn board(self) -> Board {
        let kind = self.technique.map_or(0, |technique| technique as u64 + 1);
        let mut rng =
            Pcg32::seed_from_u64(kind << 40 | u64::from(self.par) << 32 | u64::from(self.seed));
        loop {
            if let Some(board) = busy_lot(&mut rng).and_then(|lot| self.find_in(&lot, &mut rng)) {
                return board.lettered();
            }
        }
    }

    fn find_in(self, lot: &Board, rng: &mut Pcg32) -> Option<Board> {
        let can_block =
            |it: &Vehicle| it.length() == TRUCK && it.axis() == Axis::Vertical && it.lane() >= CAR;
        if self.technique == Some(Technique::TruckDown) && !lot.vehicles().iter().any(can_block) {
            return None;
        }
        let cluster = Cluster::within(lot, LARGEST_CLUSTER)?;
        let mut boards = cluster.boards_at(self.par);
        if let Some(technique) = self.technique.filter(|_| !boards.is_empty()) {
            let distances = cluster.into_distances();
            // One best move is far quicker to try than all of them.
            let may_suit = |board: &Board| {
                distances.best_move(board, None).and_then(|it| Technique::of(board, it))
                    == Some(technique)
            };
            boards.retain(|board| {
                may_suit(board) && Technique::needed_at(board, &distances) == Some(technique)
            });
        }
        // The choice must not depend on the order in which the search happened to find them.
        let salt = rng.random::<u8>();
        boards
            .into_iter()
            .min_by_key(|board| board.line().map(|cell| cell.wrapping_mul(salt | 1) ^ salt))
    }
}

/// It has no planters, which a new player has yet to meet.
fn busy_lot(rng: &mut Pcg32) -> Option<Board> {
    let level = campaign::LEVELS.level(rng.random_range(LEVELS))?.board;
    let mut lot =
        level.planters().cells().fold(level, |lot, cell| lot.without(Piece::Planter(cell)));
    for _ in 0..CHANGES {
        lot = mutate(&lot, 0, rng);
    }
    (lot.vehicles().len() >= FEWEST_VEHICLES).then_some(lot)
}

/// The pars for which `of_par` has boards in variety.
pub const PARS_ON_HAND: RangeInclusive<u32> = 2..=30;

/// A short puzzle or, past those, a campaign level played until so many moves are left.
pub fn of_par(seed: u32, par: u32) -> Option<Board> {
    if let Some(short) = Short::new(seed, par, None) {
        return Some(short.board());
    }
    let levels = LEVELS.filter_map(|number| campaign::LEVELS.level(number));
    let long: Vec<_> = levels.filter(|level| level.par >= par).collect();
    let level = long.get((seed as usize).checked_rem(long.len())?)?;
    let moves = solve(&level.board)?;
    let mut first = moves.iter().take(moves.len().saturating_sub(par as usize));
    first.try_fold(level.board, |board, &slide| board.play(slide).ok()).map(|it| it.lettered())
}
