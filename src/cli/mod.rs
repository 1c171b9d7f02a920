//! The `gridlock` command, for level makers. Results go to standard output, and progress and
//! errors to standard error.

mod answer;
mod attempts;
mod bank;
mod bus;
mod explain;
mod generate;
mod input;
mod levels;
mod plan;
mod sprint;
mod streets;
mod training;

use std::fmt::Display;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use gridlock::core::daily::Tier;
use indicatif::{ProgressBar, ProgressStyle};

#[derive(Parser)]
#[command(version, about = "Solve, analyse and generate Gridlock puzzles")]
enum Command {
    /// Print a shortest solution of each board: `par board move move …`
    Solve {
        #[command(flatten)]
        boards: Boards,
        /// The search to use
        #[arg(long, value_enum, default_value = "bfs")]
        method: answer::Method,
    },
    /// Print each board's par and the size of its cluster: `par board positions`
    Analyze(Boards),
    /// Print a shortest solution of each board as goals, with the reason for each move
    Explain(Boards),
    /// Print one of the game's puzzles: `par board positions`
    #[command(subcommand)]
    Show(Shown),
    /// Make new minimal puzzles: `par board positions`
    Generate(generate::Request),
    /// Rebuild or check the campaign, Junior and the bank
    #[command(subcommand)]
    Levels(levels::Task),
    /// List, choose or rebuild the levels of Side streets
    #[command(subcommand)]
    Streets(streets::Task),
    /// Check or calibrate Bus Jam's levels
    #[command(subcommand)]
    Bus(bus::Task),
    /// Estimate how far players get in Sprint
    #[command(subcommand)]
    Sprint(sprint::Task),
    /// Measure Training's estimate of a player's level
    #[command(subcommand)]
    Training(training::Task),
}

#[derive(Args)]
struct Boards {
    /// A file, a board, or - for standard input
    #[arg(allow_hyphen_values = true)]
    input: std::ffi::OsString,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// How many boards to work on at once [default: all cores]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

#[derive(Subcommand)]
enum Shown {
    /// A campaign level, 1 to 200
    #[command(allow_negative_numbers = true)]
    Level { number: String },
    /// A Junior level, 1 to 40
    #[command(allow_negative_numbers = true)]
    Junior { number: String },
    /// An Endless level
    #[command(allow_negative_numbers = true)]
    Endless { number: String },
    /// The first forty boards of a Sprint, one a line
    #[command(allow_negative_numbers = true)]
    Sprint { seed: String },
    /// The Daily for a date, such as 2026-12-25
    Daily {
        date: String,
        /// Which of the day's three: mini, daily or expert
        #[arg(long, default_value = "daily")]
        tier: Tier,
    },
}

/// Why a command did not succeed.
enum Failure {
    /// The input was at fault: status 2.
    Input(String),
    /// The work was done, and fell short: status 1.
    Shortfall(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

type Done = Result<(), Failure>;

pub fn run() -> ExitCode {
    let done = match Command::parse() {
        Command::Solve { boards, method } => {
            answer::each(&boards, |board| answer::solve(board, method))
        }
        Command::Analyze(boards) => answer::each(&boards, answer::analyze),
        Command::Explain(boards) => answer::each(&boards, explain::explain),
        Command::Show(shown) => generate::show(&shown),
        Command::Generate(request) => generate::generate(&request),
        Command::Streets(task) => streets::run(&task),
        Command::Sprint(task) => sprint::run(&task),
        Command::Bus(task) => bus::run(&task),
        Command::Training(task) => training::run(&task),
        Command::Levels(task) => levels::run(&task),
    };
    let (message, status) = match done {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all that it wants, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => (format!("cannot write: {error}"), 1),
        Err(Failure::Shortfall(message)) => (message, 1),
        Err(Failure::Input(message)) => (message, 2),
    };
    complain(&message);
    ExitCode::from(status)
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
fn complain(message: &str) {
    writeln!(io::stderr(), "gridlock: {message}").ok();
}

fn print_line(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// A bar on standard error, drawn only if that is a terminal.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed}");
    let style = style.expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

fn write_lines<T: Display>(path: &Path, make: fn() -> Result<Vec<T>, Failure>) -> Done {
    // Checked first, so that minutes of work are not lost to a wrong folder.
    if path.parent().is_some_and(|folder| folder != "" && !folder.is_dir()) {
        let advice = "run this in the project's folder, or give --out";
        return Err(Failure::Input(format!("no folder for {}: {advice}", path.display())));
    }
    let text: String = make()?.iter().map(|line| format!("{line}\n")).collect();
    Ok(std::fs::write(path, text)?)
}
