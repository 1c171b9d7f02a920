//! `streets`: lists Side streets, chooses their seeds, rebuilds them, and proves their claims.

use std::path::PathBuf;

use clap::Subcommand;
use gridlock::core::street::rules::{Ambulance, AnyRule};
use gridlock::core::street::{Level, Map, NUMBERING, Plan, SEEDS, Study, generate};
use gridlock::core::{Axis, Lot};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Done, Failure, print_line, progress_bar, write_lines};

/// A level's seeds begin at its number times this.
const SEEDS_OF_A_LEVEL: u64 = 1_000_000;
/// A level is the best of this many that fit, unless so many seeds give fewer.
const CANDIDATES: usize = 20;
const MOST_TRIES: u64 = 1000;
/// At least half of the levels have this par or less.
const SHORT_PAR: u32 = 12;

#[derive(Subcommand)]
pub enum Task {
    /// Print each level, with a shortest solution, as one JSON object a line
    List,
    /// Choose a seed for each level that lacks a fitting one, and write them all
    Plan {
        #[arg(long, default_value = "levels/street-seeds.txt")]
        out: PathBuf,
    },
    /// Rebuild the levels from the recorded seeds
    Build {
        #[arg(long, default_value = "levels/streets.txt")]
        out: PathBuf,
    },
}

pub fn run(task: &Task) -> Done {
    match task {
        Task::List => Ok((1..)
            .zip(Level::all())
            .try_for_each(|(number, it)| print_line(object(number, it)))?),
        Task::Plan { out } => write_lines(out, plan),
        Task::Build { out } => write_lines(out, || {
            let levels: Option<_> = rebuilt().into_iter().map(|it| Some(it?.level)).collect();
            levels.ok_or_else(|| Failure::Input("a recorded seed gives no level".into()))
        }),
    }
}

fn object(number: u32, Level { start, par }: Level) -> Value {
    let solution: Vec<_> =
        Map::of(start).solution(&start, None).iter().map(ToString::to_string).collect();
    let mut object = json!({ "level": number, "par": par, "board": start.traffic().to_string(), "solution": solution });
    for rule in start.rules() {
        let cells: Vec<_> = rule.get().cells().iter().map(|cell| cell.index()).collect();
        if let AnyRule::Barrier(barrier) = rule {
            object["plate"] = json!(barrier.plate.index());
        }
        object[rule.kind().name()] = match rule {
            AnyRule::Ambulance(_) => {
                json!(Ambulance::vehicle(start.traffic()).map(|it| it.label().letter()))
            }
            AnyRule::Turntable(turntable) => json!(turntable.corner.index()),
            AnyRule::Barrier(barrier) => json!(barrier.cell.index()),
            AnyRule::Tunnel(tunnel) if tunnel.axis == Axis::Horizontal => {
                json!({ "row": tunnel.lane() })
            }
            AnyRule::Tunnel(tunnel) => json!({ "column": tunnel.lane() }),
            _ => json!(cells),
        };
    }
    object
}

fn recorded_seed(number: u32) -> Option<u64> {
    SEEDS.lines().nth(number as usize - 1)?.parse().ok()
}

fn grown(number: u32, seed: u64) -> Option<Study> {
    Study::of(generate(&Plan::of(number), seed)?)
}

fn rebuilt() -> Vec<Option<Study>> {
    let bar = progress_bar(NUMBERING.last.into());
    let numbers: Vec<_> = (1..=NUMBERING.last).collect();
    let rebuild = |&number: &u32| grown(number, recorded_seed(number)?);
    numbers.par_iter().with_max_len(1).map(rebuild).inspect(|_| bar.inc(1)).collect()
}

fn plan() -> Result<Vec<u64>, Failure> {
    let (mut seeds, mut studies) = (Vec::new(), Vec::new());
    for (number, recorded) in (1..).zip(rebuilt()) {
        let kept =
            recorded_seed(number).zip(recorded).filter(|(_, it)| it.misfits(&studies).is_empty());
        let (seed, study) = kept
            .or_else(|| choose(number, &studies))
            .ok_or_else(|| Failure::Shortfall(format!("no seed fits level {number}")))?;
        seeds.push(seed);
        studies.push(study);
    }
    Ok(seeds)
}

fn choose(number: u32, earlier: &[Study]) -> Option<(u64, Study)> {
    let first = u64::from(number) * SEEDS_OF_A_LEVEL;
    let candidates =
        (first..first + MOST_TRIES).filter_map(|seed| Some((seed, grown(number, seed)?)));
    let fitting = candidates.filter(|(_, it)| it.misfits(earlier).is_empty());
    fitting.take(CANDIDATES).max_by_key(|(_, it)| it.interest(earlier))
}

/// Every claim that the published levels break.
pub fn faults() -> Vec<String> {
    let (levels, mut studies, mut faults) = (Level::all(), Vec::new(), Vec::new());
    for (number, rebuilt) in (1..).zip(rebuilt()) {
        let Some(study) = rebuilt.filter(|it| Some(it.level) == Level::published(number)) else {
            return vec![format!("street {number}: its seed gives another level, or another par")];
        };
        faults.extend(
            study.misfits(&studies).iter().map(|fault| format!("street {number}: {fault}")),
        );
        studies.push(study);
    }
    if 2 * levels.iter().filter(|it| it.par <= SHORT_PAR).count() < levels.len() {
        faults.push(format!("fewer than half of the streets have par {SHORT_PAR} or less"));
    }
    faults
}
