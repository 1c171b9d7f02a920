//! Short puzzles without end. Small minimal boards run out, but a busy lot has thousands of
//! positions, and many of them lie a few moves from the exit.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::mutate::add_one;
use crate::core::board::Board;
use crate::core::coach::Technique;
use crate::core::search::Cluster;

pub const SHORT_PARS: RangeInclusive<u32> = 2..=12;

const VEHICLES: RangeInclusive<u32> = 9..=13;
/// A lot with more positions is loose, and slow to search.
const LARGEST_CLUSTER: usize = 1500;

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
            if let Some(board) = self.find_in(&busy_lot(&mut rng), &mut rng) {
                return board.lettered();
            }
        }
    }

    fn find_in(self, lot: &Board, rng: &mut Pcg32) -> Option<Board> {
        let cluster = Cluster::within(lot, LARGEST_CLUSTER)?;
        let mut boards = cluster.boards_at(self.par);
        if let Some(technique) = self.technique.filter(|_| !boards.is_empty()) {
            let distances = cluster.into_distances();
            boards.retain(|board| Technique::needed_at(board, &distances) == Some(technique));
        }
        // The choice must not depend on the order in which the search happened to find them.
        let salt = rng.random::<u8>();
        boards
            .into_iter()
            .min_by_key(|board| board.line().map(|cell| cell.wrapping_mul(salt | 1) ^ salt))
    }
}

fn busy_lot(rng: &mut Pcg32) -> Board {
    let (mut lot, wanted) = (Board::default(), rng.random_range(VEHICLES) as usize);
    for _ in 0..100 {
        if lot.vehicles().len() < wanted {
            lot = add_one(&lot, 0, rng).unwrap_or(lot);
        }
    }
    lot
}
