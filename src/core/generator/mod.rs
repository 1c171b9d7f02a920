//! Makes puzzles by annealing over sets of vehicles, each scored by its hardest start.
//!
//! All arithmetic is on integers and all work is counted in positions, so one seed gives one board
//! on every machine, however the solver is tuned.

mod budget;
mod mutate;
mod prune;

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub use mutate::mutate;
pub use prune::{Generated, needless_pieces};

use super::puzzle::Puzzle;
use budget::{Budget, hardest_of};

/// The highest par that any board is known to have.
pub const HIGHEST_KNOWN_PAR: u32 = 60;

/// Larger clusters cost much and are seldom hard, so the search passes them by, unless it was
/// started on a larger one still.
const LARGEST_CLUSTER: usize = 12_000;
/// After this many steps with no new peak, the search starts again.
const PATIENCE: u32 = 800;

/// What to make.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Order {
    pub seed: u64,
    /// The search ends at the first minimal board whose par is in this range.
    pub par: RangeInclusive<u32>,
    pub most_planters: usize,
    /// The most positions to look at.
    pub budget: u64,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Progress {
    pub spent: u64,
    pub best_par: u32,
}

impl Order {
    pub fn is_met_by(&self, generated: &Generated) -> bool {
        generated.minimal && self.par.contains(&generated.puzzle.par)
    }

    /// A search ends when it reaches its par or spends its budget, so both count.
    pub fn percent_done(&self, progress: Progress) -> u32 {
        let of_par = (progress.best_par * 100 / (*self.par.start()).max(1)).min(100);
        let of_budget = (progress.spent * 100 / self.budget.max(1)) as u32;
        100 - (100 - of_par * 6 / 10) * 100u32.saturating_sub(of_budget) / 100
    }

    /// Searches from an empty lot.
    pub fn generate(&self) -> Generated {
        self.generate_from(Puzzle::open_road(), |_| {})
    }

    /// Searches from `start`, which must be a hardest start, and reports before each step.
    pub fn generate_from(&self, start: Puzzle, mut report: impl FnMut(Progress)) -> Generated {
        let mut rng = Pcg32::seed_from_u64(self.seed);
        let mut budget = Budget::new(self.budget);
        let (mut current, mut best) = (start, start);
        let (mut peak, mut stalled) = (start.par, 0);
        while budget.left() > self.reserve() {
            report(Progress { spent: budget.spent(), best_par: best.par });
            stalled += 1;
            if stalled > PATIENCE {
                (current, peak, stalled) = (start, start.par, 0);
            }
            let Some(next) = self.step(&current, &mut rng, &mut budget) else { continue };
            current = next;
            if current.par > peak {
                (peak, stalled) = (current.par, 0);
            }
            if current.par >= *self.par.start() {
                let generated = prune::settle(current, &mut budget);
                if self.is_met_by(&generated) {
                    return generated;
                }
            }
            if current.par > best.par {
                best = current;
            }
        }
        prune::settle(best, &mut budget)
    }

    /// The part of the budget kept back for pruning the best board.
    fn reserve(&self) -> u64 {
        (self.budget / 8).min(4_000_000)
    }

    /// Tries one change, and gives the result if the search should move there.
    fn step(&self, current: &Puzzle, rng: &mut Pcg32, budget: &mut Budget) -> Option<Puzzle> {
        let changed = mutate::mutate(&current.board, self.most_planters, rng);
        let cluster = budget.explore(&changed, LARGEST_CLUSTER.max(current.positions as usize))?;
        let par = cluster.hardest_par().filter(|par| par <= self.par.end())?;
        let loss = current.par.saturating_sub(par);
        // Each move of par lost halves the chance.
        (0..loss).all(|_| rng.random()).then(|| hardest_of(&cluster))?
    }
}
