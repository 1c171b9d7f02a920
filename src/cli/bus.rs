//! `bus`: checks, calibrates and shows Bus Jam levels.

use super::{Done, Failure, complain, print_line, progress_bar, write_lines};
use gridlock::core::Rules;
use gridlock::core::bus::calibration::{TUNED_LEVELS, best_candidate, fittest};
use gridlock::core::bus::curve::FIRST_DRAG;
use gridlock::core::bus::{self, Jam, Move, NUMBERING, grid};
use gridlock::core::levels::BLOCK;
use std::path::PathBuf;

use clap::Subcommand;
use rayon::prelude::*;

#[derive(Subcommand)]
pub enum Task {
    /// Generate and replay each level of a range, such as 1..1000
    Check { levels: String },
    /// Rebuild the table of which candidate each early level takes
    Calibrate {
        #[arg(long, default_value = "levels/bus.txt")]
        out: PathBuf,
    },
    /// Print the scores of the levels that the game would choose, a block of ten to a line
    Rhythm { levels: String },
    /// Print a level's solution, one move a line
    Solve { level: String },
}

pub fn run(task: &Task) -> Done {
    let number =
        |text: &str| NUMBERING.parse(text).map_err(|why| Failure::Input(format!("{text}: {why}")));
    let range = |levels: &str| {
        let (first, last) = levels.split_once("..").unwrap_or((levels, levels));
        Ok::<_, Failure>((number(first)?, number(last.trim_start_matches('='))?))
    };
    match task {
        Task::Check { levels } => range(levels).and_then(|(first, last)| check(first, last)),
        Task::Rhythm { levels } => range(levels).and_then(|(first, last)| rhythm(first, last)),
        Task::Calibrate { out } => write_lines(out, calibrate),
        Task::Solve { level } => solve(bus::start(number(level)?)),
    }
}

fn check(first: u32, last: u32) -> Done {
    let count =
        last.checked_sub(first).ok_or_else(|| Failure::Input("the range runs backwards".into()))?
            + 1;
    let bar = progress_bar(count.into());
    let is_broken = |&number: &u32| {
        let start = bus::start(number);
        bar.inc(1);
        !start.is_won_by(&start.level().solution)
            || number >= FIRST_DRAG && !start.level().needs_a_drag()
    };
    let broken: Vec<_> = (first..=last).into_par_iter().filter(is_broken).collect();
    bar.finish_and_clear();
    for number in &broken {
        complain(&format!("level {number} does not win, or needs no drag"));
    }
    if !broken.is_empty() {
        return Err(Failure::Shortfall(format!("{} of {count} levels failed", broken.len())));
    }
    Ok(print_line(format!("{count} levels: all win"))?)
}

/// Whole blocks, from the one that holds `first`.
fn rhythm(first: u32, last: u32) -> Done {
    let (mut blocks, mut bosses, mut breathers) = (0, 0, 0);
    for block in (first - 1) / BLOCK..last / BLOCK {
        let levels = (1..=BLOCK).into_par_iter().map(|step| block * BLOCK + step);
        let scores: Vec<_> = levels.map(|level| fittest(level, &mut |_| {}).1).collect();
        let mut sorted = scores.clone();
        sorted.sort_unstable();
        blocks += 1;
        bosses += u32::from(scores[9] > sorted[8]);
        breathers += u32::from(2 * scores[8] < sorted[4] + sorted[5]);
        let written: Vec<_> = scores.iter().map(|it| format!("{}.{}", it / 10, it % 10)).collect();
        print_line(format!("{}: {}", block * BLOCK + 1, written.join(" ")))?;
    }
    Ok(print_line(format!(
        "{blocks} blocks: the boss is highest in {bosses}, and the ninth under the median in {breathers}"
    ))?)
}

fn calibrate() -> Result<Vec<String>, Failure> {
    let bar = progress_bar(TUNED_LEVELS.into());
    let chosen: Vec<_> =
        (1..=TUNED_LEVELS).into_par_iter().map(best_candidate).inspect(|_| bar.inc(1)).collect();
    Ok(chosen
        .chunks(BLOCK as usize)
        .map(|block| block.iter().map(u8::to_string).collect())
        .collect())
}

/// A drag is printed as its steps, which say more than its destination does.
fn solve(mut jam: Jam) -> Done {
    for step in jam.level().solution.clone() {
        match step {
            Move::Drag(bus, to) if let Some(from) = jam.spot(bus) => {
                let way: Vec<_> =
                    grid::way(from, to, jam.room_for(bus)).iter().map(|step| step.name()).collect();
                print_line(format!("drag {bus} {}", way.join(" ")))?;
            }
            _ => print_line(step)?,
        }
        jam = jam.after(step).unwrap_or(jam);
    }
    Ok(())
}
