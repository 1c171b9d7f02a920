//! `training`: how well Training's estimate predicts real players, and places simulated ones.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::attempts::{self, Attempt};
use super::{Done, Failure, print_line};
use clap::Subcommand;
use gridlock::core::record::{Deal, Exit, stars};
use gridlock::core::training::{Estimate, FIRST_LEVEL, Log, Outcome};
use gridlock::core::{Date, Entry, PuzzleId};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

const PLAYERS: u64 = 201;
const PUZZLES: u64 = 20;

#[derive(Subcommand)]
pub enum Task {
    /// Predict each attempt in a table from that player's earlier ones, and print the log loss
    Calibrate {
        /// Tab-separated, with the columns player, par, solved (yes or no) and slides
        file: PathBuf,
    },
    /// Print where simulated players stand after twenty puzzles: `habit level median error solved`
    Simulate,
}

pub fn run(task: &Task) -> Done {
    match task {
        Task::Calibrate { file } => calibrate(&attempts::read(file)?),
        Task::Simulate => {
            let mut cases =
                HABITS.iter().flat_map(|habit| [5, 12, 25, 40].map(|level| (habit, level)));
            cases.try_for_each(|(habit, level)| simulate(habit, level))
        }
    }
}

impl Attempt {
    fn outcome(&self) -> Outcome {
        self.slides.map_or(Outcome::Setback, |slides| Outcome::Solved(stars(slides, self.par)))
    }
}

fn calibrate(attempts: &[Attempt]) -> Done {
    if attempts.is_empty() {
        return Err(Failure::Input("the table has no attempts".into()));
    }
    let (mut players, mut pars) = (BTreeMap::new(), BTreeMap::<u32, [f32; 2]>::new());
    for Attempt { par, slides, .. } in attempts {
        pars.entry(*par).or_default()[usize::from(slides.is_some())] += 1.0;
    }
    let (mut ours, mut by_par) = (0.0, 0.0);
    for attempt @ Attempt { player, par, .. } in attempts {
        let outcome = attempt.outcome();
        let estimate = players.entry(player).or_insert_with(|| Estimate::starting_at(FIRST_LEVEL));
        let loss =
            |chance: f32| -(if outcome == Outcome::Setback { 1.0 - chance } else { chance }).ln();
        let [failed, solved] = pars[par];
        ours += loss(estimate.chance(*par as f32));
        by_par += loss(solved / (solved + failed));
        estimate.learn(*par, outcome);
    }
    let count = attempts.len() as f32;
    Ok(print_line(format!(
        "{count} attempts: log loss {:.3}, against {:.3} by par alone",
        ours / count,
        by_par / count
    ))?)
}

/// Only the first behaves as the estimate expects.
struct Habit {
    name: &'static str,
    /// How fast the log odds of a solve fall with the logarithm of par.
    slope: f64,
    /// The stars that every solve gets, if they do not vary.
    stars: Option<u8>,
}

const HABITS: [Habit; 4] = [
    Habit { name: "typical", slope: 3.9, stars: None },
    Habit { name: "erratic", slope: 2.5, stars: None },
    Habit { name: "loose", slope: 3.9, stars: Some(1) },
    Habit { name: "exact", slope: 3.9, stars: Some(3) },
];

impl Habit {
    /// The stars won, or 0 for a skip.
    fn play(&self, level: u32, par: u32, rng: &mut Pcg32) -> u8 {
        let ease = self.slope * (f64::from(level) / f64::from(par)).ln() + 4f64.ln();
        let [solves, tidiness] = rng.random::<[f64; 2]>();
        let is_under = |draw: f64, log_odds: f64| draw < 1.0 / (1.0 + (-log_odds).exp());
        let varied =
            1 + [1.75, 3.2].iter().filter(|&bar| is_under(tidiness, 0.45 * ease - bar)).count();
        if is_under(solves, ease) { self.stars.unwrap_or(varied as u8) } else { 0 }
    }
}

fn simulate(habit: &Habit, true_level: u32) -> Done {
    let (mut levels, mut solved) = (Vec::new(), 0);
    for player in 0..PLAYERS {
        let (mut rng, mut entries) = (Pcg32::seed_from_u64(player), Vec::new());
        for stamp in 0..PUZZLES {
            let level = Log::of(&entries).level.unwrap_or(FIRST_LEVEL);
            let stars = habit.play(true_level, level, &mut rng);
            solved += u64::from(stars > 0 && stamp >= PUZZLES / 2);
            let exit = (stars == 0).then_some(Exit::Skipped);
            let deal = Some(Deal { stamp, par: level, level, is_return: false, exit });
            let puzzle = PuzzleId::named("simulated", stamp);
            entries.push(Entry {
                stars,
                deal,
                ..Entry::new(stamp, Date::FIRST, puzzle, "training")
            });
        }
        levels.extend(Log::of(&entries).level);
    }
    let median = |mut figures: Vec<u32>| *figures.select_nth_unstable(PLAYERS as usize / 2).1;
    let error =
        median(levels.iter().map(|level| 100 * level.abs_diff(true_level) / true_level).collect());
    let share = 100 * solved / (PLAYERS * PUZZLES / 2);
    Ok(print_line(format!("{} {true_level} {} {error}% {share}%", habit.name, median(levels)))?)
}
