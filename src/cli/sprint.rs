//! `show sprint`, and `sprint simulate`: how many boards real players would clear.

use std::collections::BTreeMap;
use std::path::PathBuf;

use clap::Subcommand;
use gridlock::core::Puzzle;
use gridlock::core::search::Cluster;
use gridlock::core::sprint::{BOARDS, Course, SKIP_TIME, TIME, bonus, par_of, read_seed};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::attempts::{self, Attempt};
use super::{Done, Failure, print_line};

const SHOWN: usize = 40;
const RUNS: usize = 201;
/// A player with fewer attempts at par 10 or less is left out.
const FEWEST_ATTEMPTS: usize = 6;
/// A board that takes this many seconds is skipped.
const PATIENCE: f64 = 40.0;

#[derive(Subcommand)]
pub enum Task {
    /// Run each player of a table through Sprint, and print `percentile boards`
    Simulate {
        /// Tab-separated, with the columns player, par, solved (yes or no), slides and seconds
        file: PathBuf,
    },
}

pub fn show(seed: &str) -> Done {
    let refusal = || {
        Failure::Input(format!("{seed}: a seed is a whole number of up to 19 digits, or a date"))
    };
    let mut course = Course::new(read_seed(seed.trim()).ok_or_else(refusal)?);
    for index in 0..SHOWN {
        let board = course.board(index);
        print_line(Puzzle {
            board,
            par: par_of(index),
            positions: Cluster::of(&board).positions() as u32,
        })?;
    }
    Ok(())
}

pub fn run(Task::Simulate { file }: &Task) -> Done {
    let (attempts, mut players) = (attempts::read(file)?, BTreeMap::<_, Vec<_>>::new());
    for attempt in attempts.iter().filter(|it| it.par <= 10 && it.seconds.is_some()) {
        players.entry(&attempt.player).or_default().push(attempt);
    }
    let mut rng = Pcg32::seed_from_u64(0);
    let median = |own: &Vec<_>| {
        let mut runs: Vec<_> = (0..RUNS).map(|_| boards_cleared(own, &mut rng)).collect();
        *runs.select_nth_unstable(RUNS / 2).1
    };
    let mut scores: Vec<_> =
        players.values().filter(|own| own.len() >= FEWEST_ATTEMPTS).map(median).collect();
    scores.sort();
    if scores.is_empty() {
        return Err(Failure::Input(format!(
            "no player has {FEWEST_ATTEMPTS} timed attempts at par 10 or less"
        )));
    }
    for percentile in [10, 25, 50, 75, 90, 95] {
        print_line(format!("{percentile} {}", scores[scores.len() * percentile / 100]))?;
    }
    Ok(print_line(format!("players {}", scores.len()))?)
}

/// The power law through the measured medians: 14 s at par 6, and 32 s at par 10.
fn usual_seconds(par: u32) -> f64 {
    14.0 * (f64::from(par) / 6.0).powf(1.62)
}

/// Each board goes as one of the player's own attempts did, at about its par, scaled to that par.
fn boards_cleared(own: &[&Attempt], rng: &mut Pcg32) -> u32 {
    let (mut left, mut cleared, mut streak) = (f64::from(TIME) / 1000.0, 0, 0);
    for par in (0..BOARDS).map(par_of) {
        let near: Vec<_> = own.iter().copied().filter(|it| (it.par <= 8) == (par <= 8)).collect();
        let Some(attempt) = near.choose(rng).or(own.choose(rng)) else { break };
        let scaled =
            attempt.seconds.unwrap_or(PATIENCE) * usual_seconds(par) / usual_seconds(attempt.par);
        // Even a board that needs no thought has to be seen, and its moves made.
        let seconds = scaled.max(1.0 + 0.6 * f64::from(par));
        let is_cleared = attempt.slides.is_some() && seconds <= PATIENCE;
        left -= if is_cleared { seconds } else { PATIENCE + f64::from(SKIP_TIME) / 1000.0 };
        if left <= 0.0 {
            break;
        }
        // The shorter a board is than any that was measured, the likelier par is taken to be.
        let is_at_par =
            attempt.slides == Some(attempt.par) || rng.random::<f64>() < 1.0 - f64::from(par) / 6.0;
        streak = if is_cleared && is_at_par { streak + 1 } else { 0 };
        left += f64::from(bonus(streak)) / 1000.0;
        cleared += u32::from(is_cleared);
    }
    cleared
}
