//! A player's level: the par at which they solve four puzzles in five unaided.
//!
//! It holds a weight for every level that they might have, and each outcome reweights them by Bayes'
//! rule. The weights start wide, which is why it moves fast at first. `docs/training.md` says where
//! the figures come from.

use std::array;
use std::ops::RangeInclusive;

pub const FIRST_LEVEL: u32 = 6;
pub const LEVELS: RangeInclusive<u32> = 3..=50;

/// The levels that are weighed run from 2 to 64, evenly in their logarithm.
const STEPS: usize = 61;
const LOWEST: f32 = std::f32::consts::LN_2;
const STEP: f32 = 5.0 * LOWEST / (STEPS - 1) as f32;

const AIM: f32 = 0.8;
const LOG_ODDS_OF_AIM: f32 = 1.386;
/// How fast the log odds of a solve fall with the logarithm of par.
const SLOPE: f32 = 3.9;
/// Anyone may give up on a puzzle that they could have solved.
const LAPSE: f32 = 0.005;
/// The share of each weight that moves a step with every puzzle, since players change.
const DRIFT: f32 = 0.4;
/// At the start the weights peak this far above the first level, and are this wide.
const HEADROOM: f32 = 0.4;
const SPREAD: f32 = 0.9;
/// Easier and Harder move the level this many steps, which is about a fifth.
const STEER: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It was skipped, or needed help.
    Setback,
    /// An unaided solve, and its stars.
    Solved(u8),
}

/// What a player's move counts say of them. Were everyone taken for typical, a player who never
/// fails but never tidies up would stay stuck, and one who only finishes at par would be swamped.
#[derive(Clone, Copy)]
enum Style {
    /// Nearer to par when the puzzle is easier for them.
    Typical,
    Loose,
    Exact,
}

const STYLES: [(Style, f32); 3] =
    [(Style::Typical, 0.65), (Style::Loose, 0.2), (Style::Exact, 0.15)];

#[derive(Clone)]
pub struct Estimate([[f32; STEPS]; STYLES.len()]);

fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The log odds that a player of one level solves a puzzle, given the logarithm of its par.
fn ease(step: usize, log_par: f32) -> f32 {
    SLOPE * (LOWEST + STEP * step as f32 - log_par) + LOG_ODDS_OF_AIM
}

impl Style {
    fn likelihood(self, outcome: Outcome, ease: f32) -> f32 {
        let solves = (1.0 - LAPSE) * logistic(ease);
        let Outcome::Solved(stars) = outcome else { return 1.0 - solves };
        let (two_or_more, three) = match self {
            Self::Typical => (logistic(0.45 * ease - 1.75), logistic(0.45 * ease - 3.2)),
            Self::Loose => (0.25, 0.08),
            Self::Exact => (0.9, 0.75),
        };
        solves
            * match stars {
                3 => three,
                2 => two_or_more - three,
                _ => 1.0 - two_or_more,
            }
    }
}

impl Estimate {
    pub fn starting_at(level: u32) -> Self {
        let peak = (level.max(1) as f32).ln() + HEADROOM;
        let weight = |step| (-((LOWEST + STEP * step as f32 - peak) / SPREAD).powi(2) / 2.0).exp();
        Self(STYLES.map(|(_, share)| array::from_fn(|step| share * weight(step))))
    }

    /// That they solve a puzzle of this par unaided.
    pub fn chance(&self, par: f32) -> f32 {
        let (log_par, mut solves) = (par.ln(), 0.0);
        for step in 0..STEPS {
            let weight: f32 = self.0.iter().map(|weights| weights[step]).sum();
            solves += weight * logistic(ease(step, log_par));
        }
        (1.0 - LAPSE) * solves / self.total()
    }

    pub fn level(&self) -> u32 {
        let levels: Vec<_> = LEVELS.collect();
        levels[levels[1..].partition_point(|&level| self.chance(level as f32 - 0.5) >= AIM)]
    }

    pub fn learn(&mut self, par: u32, outcome: Outcome) {
        let (log_par, total) = ((par.max(1) as f32).ln(), self.total());
        for (weights, (style, _)) in self.0.iter_mut().zip(STYLES) {
            let learnt: [f32; STEPS] = array::from_fn(|step| {
                // No level or style is ever ruled out for good.
                weights[step] / total * style.likelihood(outcome, ease(step, log_par)) + 1e-7
            });
            *weights = array::from_fn(|step| {
                let beside = learnt[step.saturating_sub(1)] + learnt[(step + 1).min(STEPS - 1)];
                (1.0 - DRIFT) * learnt[step] + DRIFT * beside / 2.0
            });
        }
    }

    /// Takes the player's word that they are better than this, or not so good.
    pub fn steer(&mut self, is_upwards: bool) {
        for weights in &mut self.0 {
            let mut moved = [0.0; STEPS];
            for (step, weight) in weights.iter().enumerate() {
                let to = if is_upwards { step + STEER } else { step.saturating_sub(STEER) };
                moved[to.min(STEPS - 1)] += weight;
            }
            *weights = moved;
        }
    }

    fn total(&self) -> f32 {
        self.0.as_flattened().iter().sum()
    }
}
