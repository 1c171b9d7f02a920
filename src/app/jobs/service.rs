//! What a worker does with a job.

use super::protocol;
use super::protocol::{Inspection, Job, Reply};
use crate::core::bus::{Pick, calibration, hint};
use crate::core::generator::{Order, Progress, needless_pieces};
use crate::core::search::{Cluster, Distances};
use crate::core::{Board, Puzzle};

/// Positions of work between reports of progress.
const REPORT_EVERY: u64 = 250_000;

/// `Service::serve`, which is in a part of its own.
pub type Serve = fn(&mut Service, &[u8], &mut dyn FnMut(Vec<u8>));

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
            send(Reply::Working);
            let reply = self.run(job, &mut send);
            send(reply);
        }
    }

    fn run(&mut self, job: Job, report: &mut dyn FnMut(Reply)) -> Reply {
        match job {
            Job::Coach(start, question) => {
                let (positions, distances) = self.table(start);
                Reply::Coach(
                    question.answer(&start, distances, positions, || report(Reply::Working)),
                )
            }
            Job::Inspect(board) => Reply::Inspection(inspect(&board)),
            Job::BusHint(pick, moves) => Reply::BusWay(hint::find(&pick.start(), &moves)),
            Job::BusScore(pick) => Reply::BusScore(calibration::score(&pick.start())),
            Job::BusPick(level) => {
                let (candidate, _) =
                    calibration::fittest(level, &mut |done| report(Reply::Percent(done)));
                Reply::BusPicked(Pick { level, candidate })
            }
            Job::Generate(order) => Reply::Generated(generate(&order, None, report)),
            Job::Harden(order, board) => {
                Reply::Generated(generate(&order, Puzzle::hardest_of(&Cluster::of(&board)), report))
            }
        }
    }

    /// The size of a board's cluster, and its distances.
    fn table(&mut self, start: Board) -> (u32, &Distances) {
        // The old table goes first, so that two are never in memory together.
        self.table.take_if(|(known, ..)| *known != start);
        let (_, positions, distances) = self.table.get_or_insert_with(|| {
            let cluster = Cluster::of(&start);
            (start, cluster.positions() as u32, cluster.into_distances())
        });
        (*positions, distances)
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

fn generate(order: &Order, start: Option<Puzzle>, report: &mut dyn FnMut(Reply)) -> Puzzle {
    let mut next_report = 0;
    let sometimes = |progress: Progress| {
        if progress.spent >= next_report {
            next_report = progress.spent + REPORT_EVERY;
            report(Reply::Progress(progress));
        }
    };
    order.generate_from(start.unwrap_or_else(Puzzle::open_road), sometimes).puzzle
}
