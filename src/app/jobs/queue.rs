//! The page's side of the workers.
//!
//! Each worker has one wanted job: the latest asked for. A reply to any other is dropped. A worker
//! that dies or falls silent is replaced, and if that keeps happening the page does the job itself.

use super::protocol::{self, Job, Reply, Worker};
use super::service::Service;
use crate::app::time::Millis;
use crate::core::generator::Order;
use crate::core::puzzle::Puzzle;

/// A worker that says nothing for this long is taken for dead. It doubles with each one replaced.
const PATIENCE: Millis = 4000.0;
const MOST_FAILURES: u32 = 3;
const REMEMBERED_PUZZLES: usize = 8;

/// What the browser should do about a worker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dispatch {
    /// Sends it work, starting it if need be.
    Post(Worker, Vec<u8>),
    End(Worker),
}

#[derive(Default)]
struct Line {
    wanted: Option<Job>,
    /// What the worker is doing, and when it was last heard from.
    running: Option<(Job, Millis)>,
    failures: u32,
}

#[derive(Default)]
pub struct Jobs {
    lines: [Line; 2],
    forged: Vec<(Order, Puzzle)>,
    replies: Vec<(Job, Reply)>,
    dispatches: Vec<Dispatch>,
    stand_in: Service,
}

impl Jobs {
    pub fn ask(&mut self, job: Job) {
        let line = &mut self.lines[job.worker() as usize];
        line.wanted = Some(job);
    }

    pub fn cancel(&mut self, worker: Worker) {
        self.lines[worker as usize].wanted = None;
    }

    /// The puzzle that an order gives, if it has been made lately.
    pub fn forged(&self, order: &Order) -> Option<Puzzle> {
        self.forged.iter().find(|(known, _)| known == order).map(|&(_, puzzle)| puzzle)
    }

    /// Has a puzzle made that may be wanted later, which is not worth stalling the page for.
    pub fn forge_ahead(&mut self, order: Order) {
        if self.lines[Worker::Forge as usize].failures < MOST_FAILURES
            && self.forged(&order).is_none()
        {
            self.ask(Job::Forge(order));
        }
    }

    pub fn receive(&mut self, worker: Worker, message: &[u8], now: Millis) {
        if let Some(reply) = protocol::decode(message) {
            self.accept(worker, reply, now);
        }
    }

    pub fn died(&mut self, worker: Worker) {
        self.dispatches.push(Dispatch::End(worker));
        let line = &mut self.lines[worker as usize];
        line.failures += u32::from(line.running.take().is_some());
    }

    pub fn take_dispatches(&mut self) -> Vec<Dispatch> {
        std::mem::take(&mut self.dispatches)
    }

    pub fn has_replies(&self) -> bool {
        !self.replies.is_empty()
    }

    /// Replies to jobs that are still wanted, each with its job.
    pub fn take_replies(&mut self) -> Vec<(Job, Reply)> {
        std::mem::take(&mut self.replies)
    }

    /// Brings the workers in line with what is wanted, and tells when to check on them next.
    pub fn pump(&mut self, now: Millis) -> Option<Millis> {
        for worker in [Worker::Coach, Worker::Forge] {
            let line = &mut self.lines[worker as usize];
            let is_silent = line.deadline().is_some_and(|deadline| now >= deadline);
            let is_unwanted =
                line.running.as_ref().is_some_and(|(job, _)| line.wanted.as_ref() != Some(job));
            if is_silent || is_unwanted && worker == Worker::Forge {
                self.dispatches.push(Dispatch::End(worker));
                line.running = None;
                line.failures += u32::from(is_silent);
            }
            if let (Some(job), None) = (line.wanted.clone(), &line.running) {
                line.running = Some((job.clone(), now));
                if line.failures < MOST_FAILURES {
                    self.dispatches.push(Dispatch::Post(worker, protocol::encode(&job)));
                } else {
                    let reply = self.stand_in.run(job, &mut |_| {});
                    self.accept(worker, reply, now);
                }
            }
        }
        self.lines.iter().filter_map(Line::deadline).reduce(Millis::min)
    }

    fn accept(&mut self, worker: Worker, reply: Reply, now: Millis) {
        let line = &mut self.lines[worker as usize];
        let Some((job, _)) = line.running.take() else { return };
        let is_wanted = line.wanted.as_ref() == Some(&job);
        if matches!(reply, Reply::Progress(_)) {
            line.running = Some((job.clone(), now));
        } else {
            line.wanted.take_if(|_| is_wanted);
            line.failures = if line.failures < MOST_FAILURES { 0 } else { line.failures };
        }
        if let (Job::Forge(order), Reply::Forged(puzzle)) = (&job, &reply) {
            self.forged.insert(0, (order.clone(), *puzzle));
            self.forged.truncate(REMEMBERED_PUZZLES);
        }
        if is_wanted {
            self.replies.push((job, reply));
        }
    }
}

impl Line {
    fn deadline(&self) -> Option<Millis> {
        self.running.as_ref().map(|(_, heard)| heard + PATIENCE * f64::from(1 << self.failures))
    }
}
