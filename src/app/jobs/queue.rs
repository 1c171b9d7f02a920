//! The page's side of the workers.
//!
//! Each worker has one wanted job: the latest asked for. A reply to any other is dropped. A worker
//! that dies or falls silent is replaced. If that keeps happening, or one is slow to start, the
//! page does the job itself.

use super::protocol;
use super::protocol::{Job, Reply, Worker};
use super::service::Service;
use crate::app::time::Millis;

/// A worker that says nothing for this long is taken for dead. It doubles with each one replaced.
const PATIENCE: Millis = 4000.0;
/// One that has been at work takes up a new job within this time, if it is alive.
const PROMPT: Millis = 1000.0;
const MOST_FAILURES: u32 = 3;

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
    /// Whether the player is waiting for it.
    is_urgent: bool,
    /// When work was first sent that no worker has taken up.
    unanswered_since: Option<Millis>,
    has_started: bool,
    /// What the worker is doing, and when it was last heard from.
    running: Option<(Job, Millis)>,
    failures: u32,
}

#[derive(Default)]
pub struct Jobs {
    lines: [Line; 2],
    /// Made since they were last taken.
    generated: Vec<(Job, Reply)>,
    replies: Vec<(Job, Reply)>,
    dispatches: Vec<Dispatch>,
    stand_in: Service,
}

impl Jobs {
    pub fn ask(&mut self, job: Job) {
        let line = &mut self.lines[job.worker() as usize];
        (line.wanted, line.is_urgent) = (Some(job), true);
    }

    pub fn cancel(&mut self, worker: Worker) {
        self.lines[worker as usize].wanted = None;
    }

    pub fn is_busy(&self, worker: Worker) -> bool {
        self.lines[worker as usize].wanted.is_some()
    }

    pub fn take_generated(&mut self) -> Vec<(Job, Reply)> {
        std::mem::take(&mut self.generated)
    }

    /// Has a puzzle made that may be wanted later, which is not worth stalling the page for.
    pub fn generate_ahead(&mut self, job: Job) {
        let line = &mut self.lines[Worker::Generator as usize];
        (line.wanted, line.is_urgent) = (Some(job), false);
    }

    pub fn receive(&mut self, worker: Worker, message: &[u8], now: Millis) {
        let line = &mut self.lines[worker as usize];
        let (Some(reply), Some((job, _))) =
            (protocol::decode::<Reply>(message), line.running.take())
        else {
            return;
        };
        (line.has_started, line.unanswered_since) = (true, None);
        if reply.is_interim() {
            line.running = Some((job.clone(), now));
        } else {
            line.failures = 0;
        }
        if reply != Reply::Working {
            self.accept(job, reply);
        }
    }

    pub fn died(&mut self, worker: Worker) {
        let line = &mut self.lines[worker as usize];
        line.failures += u32::from(line.running.is_some());
        self.dispatches.push(line.end(worker));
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
        for worker in [Worker::Coach, Worker::Generator] {
            let line = &mut self.lines[worker as usize];
            let is_silent = line.deadline().is_some_and(|deadline| now >= deadline);
            let is_unwanted =
                line.running.as_ref().is_some_and(|(job, _)| line.wanted.as_ref() != Some(job));
            if is_silent || is_unwanted && worker == Worker::Generator {
                self.dispatches.push(line.end(worker));
                if is_silent { line.failures += 1 } else { line.unanswered_since = None }
            }
            if let (Some(job), None, ..MOST_FAILURES) = (&line.wanted, &line.running, line.failures)
            {
                self.dispatches.push(Dispatch::Post(worker, protocol::encode(job)));
                line.running = Some((job.clone(), now));
                line.unanswered_since.get_or_insert(now);
            }
            let is_overdue = line.failures >= MOST_FAILURES
                || line.stand_in_at().is_some_and(|time| now >= time);
            if let Some(job) = line.wanted.clone().filter(|_| is_overdue && line.is_urgent) {
                let mut last = Vec::new();
                self.stand_in.serve(&protocol::encode(&job), &mut |reply| last = reply);
                if let Some(reply) = protocol::decode(&last) {
                    self.accept(job, reply);
                }
            }
        }
        self.lines
            .iter()
            .flat_map(|line| [line.deadline(), line.stand_in_at()])
            .flatten()
            .reduce(Millis::min)
    }

    fn accept(&mut self, job: Job, reply: Reply) {
        if job.worker() == Worker::Generator && !reply.is_interim() {
            self.generated.push((job.clone(), reply.clone()));
        }
        let Line { wanted, is_urgent, .. } = &mut self.lines[job.worker() as usize];
        if wanted.as_ref() == Some(&job) {
            if !reply.is_interim() {
                *wanted = None;
            }
            if *is_urgent {
                self.replies.push((job, reply));
            }
        }
    }
}

impl Line {
    fn end(&mut self, worker: Worker) -> Dispatch {
        (self.running, self.has_started) = (None, false);
        Dispatch::End(worker)
    }

    /// When its worker will be taken for dead.
    fn deadline(&self) -> Option<Millis> {
        let is_due = self.has_started && self.unanswered_since.is_some();
        let patience = if is_due { PROMPT } else { PATIENCE * f64::from(1 << self.failures) };
        self.running.as_ref().map(|(_, heard)| heard + patience)
    }

    /// When the page will stop waiting for a worker to start. The longer a job would stall the
    /// page, the longer it waits.
    fn stand_in_at(&self) -> Option<Millis> {
        let wait = match self.wanted.as_ref().filter(|_| self.is_urgent)? {
            Job::Harden(..) => return None,
            Job::Generate(_) | Job::BusPick(_) => 5000.0,
            _ => 2500.0,
        };
        Some(self.unanswered_since? + wait)
    }
}
