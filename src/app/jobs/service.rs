//! What a worker does with a job.

use super::protocol::{self, Advice, Inspection, Job, Reply, Step};
use crate::core::board::Board;
use crate::core::bus::{self, calibration, hint};
use crate::core::generator::{Order, Progress, needless_pieces};
use crate::core::puzzle::Puzzle;
use crate::core::search::{Cluster, Distances};
use crate::core::vehicle::Move;

/// Positions of work between reports of progress.
const REPORT_EVERY: u64 = 250_000;

#[derive(Default)]
pub struct Service {
    /// The puzzle being played, its cluster's size, and its distance table.
    table: Option<(Board, u32, Distances)>,
}

impl Service {
    /// Answers one message from the page, with word that it has begun and any reports of progress first.
    pub fn serve(&mut self, message: &[u8], post: &mut dyn FnMut(Vec<u8>)) {
        let mut send = |reply: Reply| post(protocol::encode(&reply));
        if let Some(job) = protocol::decode(message) {
            send(Reply::Begun);
            let reply = self.run(job, &mut |progress| send(Reply::Progress(progress)));
            send(reply);
        }
    }

    pub(super) fn run(&mut self, job: Job, report: &mut dyn FnMut(Progress)) -> Reply {
        match job {
            Job::Advise(start, moves) => Reply::Advice(self.advise(start, &moves)),
            Job::Inspect(board) => Reply::Inspection(inspect(&board)),
            Job::BusHint(level, moves) => Reply::BusWay(hint::find(&bus::start(level), &moves)),
            Job::BusScore(level) => Reply::BusScore(calibration::score(&bus::start(level))),
            Job::Forge(order) => Reply::Forged(forge(&order, None, report)),
            Job::Harden(order, board) => {
                Reply::Forged(forge(&order, Puzzle::hardest_of(&Cluster::of(&board)), report))
            }
        }
    }

    fn advise(&mut self, start: Board, moves: &[Move]) -> Advice {
        // The old table goes first, so that two are never in memory together.
        self.table.take_if(|(known, ..)| *known != start);
        let (_, positions, distances) = self.table.get_or_insert_with(|| {
            let cluster = Cluster::of(&start);
            (start, cluster.positions() as u32, cluster.into_distances())
        });
        let (mut board, mut last_moved, mut steps) = (start, None, Vec::new());
        let mut moves = moves.iter();
        while let Some(moves_left) = distances.moves_left(&board) {
            steps.push(Step { moves_left, best: distances.best_move(&board, last_moved) });
            let Some(&slide) = moves.next() else { break };
            (board, last_moved) = (board.play(slide).unwrap_or(board), Some(slide.label));
        }
        Advice { positions: *positions, steps, solution: distances.solution(&board, last_moved) }
    }
}

fn inspect(board: &Board) -> Inspection {
    let cluster = Cluster::of(board);
    let par = cluster.par();
    let needless: Vec<_> = par.iter().flat_map(|&par| needless_pieces(board, par)).collect();
    Inspection {
        par,
        positions: cluster.positions() as u32,
        hardest: Puzzle::hardest_of(&cluster),
        needless: board.obstacles().map(|piece| needless.contains(&piece)).collect(),
    }
}

fn forge(order: &Order, start: Option<Puzzle>, report: &mut dyn FnMut(Progress)) -> Puzzle {
    let mut next_report = 0;
    let sometimes = |progress: Progress| {
        if progress.spent >= next_report {
            next_report = progress.spent + REPORT_EVERY;
            report(progress);
        }
    };
    order.forge_from(start.unwrap_or_else(Puzzle::open_road), sometimes).puzzle
}
