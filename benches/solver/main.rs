//! Times our solver beside the baseline, on one thread: `cargo bench --bench solver -- [FILE]`.
//!
//! The two take turns, round by round, so that a noisy machine slows both alike.

mod baseline;

use std::fmt::Debug;
use std::hint::black_box;
use std::time::Instant;

use gridlock::core::reader::read_all;
use gridlock::{Board, Cluster, solve};

const ROUNDS: usize = 7;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    let path = path.unwrap_or_else(|| "levels/campaign.txt".into());
    let bytes = std::fs::read(&path).map_err(|error| format!("{path}: {error}"))?;
    let boards: Vec<Board> = read_all(&bytes)
        .into_iter()
        .map(|entry| entry.map(|found| found.board))
        .collect::<Result<_, _>>()?;
    if boards.is_empty() {
        return Err(format!("{path} holds no boards").into());
    }
    println!("{} boards, median of {ROUNDS} rounds, one thread", boards.len());
    compare("solve", &boards, baseline::par, |board| solve(board).map(|moves| moves.len() as u32));
    compare("analyze", &boards, baseline::analyze, |board| {
        let cluster = Cluster::of(board);
        (cluster.par(), cluster.hardest_par(), cluster.positions())
    });
    Ok(())
}

fn compare<T: PartialEq + Debug>(
    name: &str,
    boards: &[Board],
    baseline: impl Fn(&Board) -> T,
    ours: impl Fn(&Board) -> T,
) {
    for board in boards {
        assert_eq!(ours(board), baseline(board), "the solvers disagree on {board}");
    }
    let rounds: Vec<_> =
        (0..ROUNDS).map(|_| (ms_a_board(boards, &baseline), ms_a_board(boards, &ours))).collect();
    let theirs = median(rounds.iter().map(|round| round.0));
    let ours = median(rounds.iter().map(|round| round.1));
    println!("{name:8} baseline {theirs:.3} ms a board, ours {ours:.3} ms: {:.1}×", theirs / ours);
}

fn ms_a_board<T>(boards: &[Board], run: impl Fn(&Board) -> T) -> f64 {
    let started = Instant::now();
    for board in boards {
        black_box(run(black_box(board)));
    }
    started.elapsed().as_secs_f64() * 1000.0 / boards.len() as f64
}

fn median(times: impl Iterator<Item = f64>) -> f64 {
    let mut times: Vec<_> = times.collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
