//! How the campaign is made: the par wanted at each level, and the recorded seed that gives it.

use std::fmt;

use super::campaign::{FIRST_WITH_PLANTERS, NUMBERING};
use super::{BLOCK, Rhythm, block_of};
use crate::core::generator::Order;

pub const RECORDED: &str = include_str!("../../../levels/seeds.txt");

const BUDGET: u64 = 12_000_000;
const SCARCE_WITHOUT_PLANTERS: u32 = 44;
/// Boards this hard are few, and some pars have none, so the last block is spelled out.
const FINALE: [u32; BLOCK as usize] = [45, 46, 48, 49, 50, 50, 54, 58, 46, 60];
/// The boss before the finale is as hard as a board without planters can be.
const RECORD_WITHOUT_PLANTERS: (u32, u32) = (NUMBERING.last - BLOCK, 51);

/// One line of `levels/seeds.txt`: `seed least-par most-par most-planters`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub seed: u64,
    pub least_par: u32,
    pub most_par: u32,
    pub most_planters: usize,
}

impl Recipe {
    /// The recipe for one attempt at a level. Planning tries attempts until one fits.
    pub fn attempt(level: u32, attempt: u32) -> Self {
        let (par, most_planters) = wanted(level);
        let seed = u64::from(level) * 1_000_000 + u64::from(attempt);
        Self { seed, least_par: par, most_par: par, most_planters }
    }

    pub fn from_line(line: &str) -> Option<Self> {
        let [seed, least_par, most_par, most_planters] = *line.split(' ').collect::<Vec<_>>()
        else {
            return None;
        };
        Some(Self {
            seed: seed.parse().ok()?,
            least_par: least_par.parse().ok()?,
            most_par: most_par.parse().ok()?,
            most_planters: most_planters.parse().ok()?,
        })
    }

    pub fn order(self) -> Order {
        let Self { seed, least_par, most_par, most_planters } = self;
        Order { seed, par: least_par..=most_par, most_planters, budget: BUDGET }
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.seed, self.least_par, self.most_par, self.most_planters)
    }
}

fn wanted(level: u32) -> (u32, usize) {
    if let Some(step) = level.checked_sub(NUMBERING.last - BLOCK + 1) {
        return (FINALE[step as usize], 2);
    }
    if level == RECORD_WITHOUT_PLANTERS.0 {
        return (RECORD_WITHOUT_PLANTERS.1, 0);
    }
    let block = block_of(level);
    let first = 3 + block * 2 + block.min(1);
    let eighth = first + 5 + block / 12;
    let par = Rhythm { first, eighth, boss: eighth + 2 + block / 9 }.at(level);
    let most_planters = match level {
        ..FIRST_WITH_PLANTERS => 0,
        _ if par >= SCARCE_WITHOUT_PLANTERS => 2,
        _ => level as usize % 3,
    };
    (par, most_planters)
}
