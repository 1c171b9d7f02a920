//! `levels`: finds seeds for the campaign, rebuilds it from them, and proves its claims.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Done, Failure, complain, print_line, progress_bar, write_lines};
use clap::Subcommand;
use gridlock::core::Puzzle;
use gridlock::core::levels::recipe::{RECORDED, Recipe};
use gridlock::core::levels::{bank, campaign, check, junior};
use gridlock::core::likeness::Likeness;
use rayon::prelude::*;

#[derive(Subcommand)]
pub enum Task {
    /// Search for a seed for each level that lacks a fitting one, and write them all
    Plan {
        #[arg(long, default_value = "levels/seeds.txt")]
        out: PathBuf,
    },
    /// Rebuild the campaign from the recorded seeds
    Build {
        #[arg(long, default_value = "levels/campaign.txt")]
        out: PathBuf,
    },
    /// Rebuild the Junior levels
    Junior {
        #[arg(long, default_value = "levels/junior.txt")]
        out: PathBuf,
    },
    /// Search for a seed for each line that the bank lacks, and write them all
    PlanBank {
        #[arg(long, default_value = "levels/bank-seeds.txt")]
        out: PathBuf,
    },
    /// Rebuild the bank of hard puzzles from its recorded seeds
    Bank {
        #[arg(long, default_value = "levels/bank.txt")]
        out: PathBuf,
    },
    /// Prove what the manual claims of the campaign, Junior, the bank and Side streets
    Check {
        /// A campaign file [default: the one built in]
        file: Option<PathBuf>,
    },
}

pub fn run(task: &Task) -> Done {
    match task {
        Task::Plan { out } => write_lines(out, super::plan::plan),
        Task::Build { out } => write_lines(out, || build(RECORDED)),
        Task::PlanBank { out } => write_lines(out, super::bank::plan),
        Task::Bank { out } => write_lines(out, || build(bank::RECORDED)),
        Task::Junior { out } => write_lines(out, || Ok(junior::build())),
        Task::Check { file: None } => check_junior()
            .and_then(|()| check_bank())
            .and_then(|()| complain_of(&super::streets::faults()))
            .and_then(|()| check_all(&campaign::LEVELS.all())),
        Task::Check { file: Some(file) } => check_all(&read_levels(file)?),
    }
}

fn build(recorded: &str) -> Result<Vec<Puzzle>, Failure> {
    let recipes: Option<Vec<_>> = recorded.lines().map(Recipe::from_line).collect();
    let recipes = recipes.ok_or_else(|| Failure::Input("the recorded seeds are damaged".into()))?;
    let bar = progress_bar(recipes.len() as u64);
    let generate = |recipe: &Recipe| recipe.order().generate().puzzle;
    Ok(recipes.par_iter().with_max_len(1).map(generate).inspect(|_| bar.inc(1)).collect())
}

fn read_levels(path: &Path) -> Result<Vec<Puzzle>, Failure> {
    let text = fs::read_to_string(path)
        .map_err(|error| Failure::Input(format!("cannot read {}: {error}", path.display())))?;
    let read = |(line, number)| {
        Puzzle::from_line(line)
            .ok_or_else(|| Failure::Input(format!("line {number} is not `par board positions`")))
    };
    text.lines().zip(1..).map(read).collect()
}

/// It says nothing unless a claim is broken.
fn check_junior() -> Done {
    let levels = junior::LEVELS.all();
    let faults_at = |(index, puzzle)| {
        junior::misfits(puzzle, &levels[..index])
            .into_iter()
            .map(move |fault| format!("Junior level {}: {fault}", index + 1))
    };
    verdict(
        levels.iter().enumerate().flat_map(faults_at).collect(),
        &levels,
        junior::NUMBERING.last as usize,
    )
}

/// It too is silent unless a claim is broken.
fn check_bank() -> Done {
    let puzzles = bank::Bank::read(bank::TEXT).unwrap_or_default();
    let (puzzles, mut all) = (puzzles.puzzles(), bank::taken());
    let before = all.len();
    all.extend(puzzles.iter().map(|puzzle| Likeness::of(&puzzle.board)));
    let faults_at = |(line, puzzle)| {
        let faults = bank::misfits(line, puzzle, &all[..before + line]).into_iter();
        faults.map(move |fault| format!("line {} of the bank: {fault}", line + 1))
    };
    verdict(puzzles.par_iter().enumerate().flat_map_iter(faults_at).collect(), puzzles, bank::SIZE)
}

fn check_all(levels: &[Puzzle]) -> Done {
    let faults_at = |level| {
        let faults = check::faults_at(level, levels).into_iter();
        faults.map(move |fault| format!("level {level}: {fault}"))
    };
    let faults = (1..=levels.len() as u32).into_par_iter().flat_map_iter(faults_at).collect();
    verdict(faults, levels, campaign::NUMBERING.last as usize)?;
    Ok(print_line(format!("{} levels: every claim holds", levels.len()))?)
}

fn verdict(mut faults: Vec<String>, levels: &[Puzzle], wanted: usize) -> Done {
    if levels.len() != wanted {
        faults.push(format!("there are {} levels, not {wanted}", levels.len()));
    }
    complain_of(&faults)
}

fn complain_of(faults: &[String]) -> Done {
    for fault in faults {
        complain(fault);
    }
    match faults.len() {
        0 => Ok(()),
        count => Err(Failure::Shortfall(format!("claims broken: {count}"))),
    }
}
