//! `solve` and `analyze`: one line of output a board, in the order of the input.

use std::num::NonZeroUsize;

use super::{Boards, Done, Failure, complain, input, print_line};
use gridlock::core::search::{Backtracker, Counts, Heuristics, Outcome, Solver};
use gridlock::{Board, Cluster};
use rayon::prelude::*;
use serde_json::{Value, json};

const MOST_THREADS: usize = 256;

pub struct Answer {
    pub text: String,
    pub json: Value,
}

pub fn par_text(par: Option<u32>) -> String {
    par.map_or_else(|| "unsolvable".into(), |par| par.to_string())
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Method {
    /// Breadth-first: always a shortest solution
    Bfs,
    /// Plain backtracking: any solution, and the first number is its length
    Backtrack,
    /// Backtracking that tries promising moves first
    Heuristic,
}

fn search(board: &Board, method: Method) -> (Option<Outcome>, Counts) {
    let heuristics = match method {
        Method::Bfs => {
            let mut solver = Solver::new(board);
            return (solver.advance(usize::MAX), solver.counts());
        }
        Method::Backtrack => Heuristics::default(),
        Method::Heuristic => Heuristics::ALL,
    };
    let mut backtracker = Backtracker::new(board, heuristics);
    (backtracker.advance(usize::MAX), backtracker.counts())
}

pub fn solve(board: &Board, method: Method) -> Answer {
    let (outcome, Counts { explored, deepest }) = search(board, method);
    let moves: Option<Vec<_>> = match outcome {
        Some(Outcome::Solved(moves)) => Some(moves.iter().map(ToString::to_string).collect()),
        _ => None,
    };
    let length = moves.as_ref().map(|moves| moves.len() as u32);
    let par = match method {
        Method::Bfs => length,
        _ => gridlock::solve(board).map(|shortest| shortest.len() as u32),
    };
    let words =
        [par_text(length), board.to_string()].into_iter().chain(moves.iter().flatten().cloned());
    Answer {
        text: words.collect::<Vec<_>>().join(" "),
        json: json!({
            "board": board.to_string(), "par": par, "moves": moves,
            "length": length, "explored": explored, "deepest": deepest,
        }),
    }
}

pub fn analyze(board: &Board) -> Answer {
    let cluster = Cluster::of(board);
    let (par, positions) = (cluster.par(), cluster.positions());
    Answer {
        text: format!("{} {board} {positions}", par_text(par)),
        json: json!({ "board": board.to_string(), "par": par, "positions": positions }),
    }
}

pub fn each(boards: &Boards, answer: impl Fn(&Board) -> Answer + Sync) -> Done {
    let threads = boards.threads.map_or(0, NonZeroUsize::get).min(MOST_THREADS);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| Failure::Input(format!("cannot start threads: {error}")))?;
    let line = |board: Board| {
        let Answer { text, json } = answer(&board);
        if boards.json { json.to_string() } else { text }
    };
    let (mut read, mut refused) = (0u64, 0u64);
    input::stream(&boards.input, |entries| {
        let lines: Vec<_> = pool.install(|| {
            entries.into_par_iter().map(|e| e.map(|found| (line(found.board), found))).collect()
        });
        for line in lines {
            match line {
                Ok((line, found)) => {
                    for note in &found.notes {
                        complain(&format!("line {}: note: {note}", found.line));
                    }
                    read += 1;
                    print_line(line)?;
                }
                Err(error) => {
                    refused += 1;
                    complain(&error.to_string());
                }
            }
        }
        Ok(())
    })?;
    match (read, refused) {
        (0, 0) => Err(Failure::Input("the input holds no board".into())),
        (_, 0) => Ok(()),
        _ => Err(Failure::Input(format!("{read} read, {refused} refused"))),
    }
}
