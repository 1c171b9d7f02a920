//! Hard puzzles, made in advance since a phone could not make them in time.
//!
//! Lines are only ever added at the end. The first [`EXPERT_DAYS`] are the Expert Dailies in turn,
//! and Training deals the rest first.

use super::campaign;
use super::check::{broken, faults_of_any_level};
use super::recipe::Recipe;
use crate::core::date::Date;
use crate::core::generator::HIGHEST_KNOWN_PAR;
use crate::core::likeness::Likeness;
use crate::core::puzzle::Puzzle;

/// The game fetches this file when it needs it, so only the command has it built in.
pub const TEXT: &str = include_str!("../../../levels/bank.txt");
pub const RECORDED: &str = include_str!("../../../levels/bank-seeds.txt");

pub const SIZE: usize = 1239;
pub const LEAST_PAR: u32 = 31;
/// A whole number of weeks, so that each line keeps its weekday. Changing it would move every date.
pub const EXPERT_DAYS: usize = 1001;

const EXPERT_PAR_FROM_MONDAY: [u32; 7] = [31, 31, 32, 33, 35, 36, 39];
const PARS_FOR_TRAINING: usize = 12;
/// From here up a line takes any higher par too, since such boards are scarce.
const SCARCE: u32 = 39;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bank(Vec<Puzzle>);

impl Bank {
    /// `None` if the text is not a bank, or is cut short.
    pub fn read(text: &str) -> Option<Self> {
        let puzzles: Vec<_> = text.lines().map(Puzzle::from_line).collect::<Option<_>>()?;
        (puzzles.len() >= EXPERT_DAYS).then_some(Self(puzzles))
    }

    pub fn puzzles(&self) -> &[Puzzle] {
        &self.0
    }
}

/// The line of a date's Expert Daily, counted from 0. Julian day 0 was a Monday.
pub fn expert_line(date: Date) -> usize {
    date.number() as usize % EXPERT_DAYS
}

/// What a line is aimed at. One of Training's takes any par that the bank does.
pub fn least_par(line: usize) -> u32 {
    match line.checked_sub(EXPERT_DAYS) {
        None => EXPERT_PAR_FROM_MONDAY[line % 7],
        Some(beyond) => LEAST_PAR + (beyond % PARS_FOR_TRAINING) as u32,
    }
}

pub fn suits(line: usize, par: u32) -> bool {
    let least = least_par(line);
    match line {
        EXPERT_DAYS.. => par >= LEAST_PAR,
        _ => par >= least && (least >= SCARCE || par <= least + 3),
    }
}

/// The recipe for one attempt at a line. What it gives may suit another line instead.
pub fn attempt(line: usize, attempt: u32) -> Recipe {
    let least_par = least_par(line);
    Recipe {
        seed: (1000 + line as u64) * 1_000_000 + u64::from(attempt),
        least_par,
        most_par: HIGHEST_KNOWN_PAR,
        most_planters: if least_par >= 36 { 2 } else { line % 3 },
    }
}

/// What no line may resemble, before any has been chosen.
pub fn taken() -> Vec<Likeness> {
    campaign::LEVELS.all().iter().map(|level| Likeness::of(&level.board)).collect()
}

/// Why a puzzle cannot be this line, beside the campaign and some other lines.
pub fn misfits(line: usize, puzzle: &Puzzle, others: &[Likeness]) -> Vec<&'static str> {
    let own = Likeness::of(&puzzle.board);
    let claims = [
        (suits(line, puzzle.par), "its par is out of step"),
        // A cluster has one hardest start, so distinct boards have distinct clusters.
        (
            !others.iter().any(|other| other.is_near_copy(&own)),
            "it is a near copy of another puzzle",
        ),
    ];
    [faults_of_any_level(puzzle), broken(claims)].concat()
}
