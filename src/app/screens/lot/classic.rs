//! The classic game's part in the screen. Its clusters can be vast, so a worker is its coach.

use std::cell::Cell;

use super::coached::{Adviser, Coached};
use super::review::{Find, Review};
use crate::app::contract::{Commands, Context};
use crate::app::jobs::{Job, Reply};
use crate::core::coach::{Answer, Question};
use crate::core::{Board, Move};

thread_local! {
    static FINDINGS: Cell<Option<Find<Board>>> = const { Cell::new(None) };
}

/// There is no story to tell until the workers' part has come, so the telling comes with that.
pub fn link_review() {
    FINDINGS.set(Some(Review::findings));
}

impl Coached for Board {
    type Adviser = WorkerAdviser;

    fn as_classic(&self) -> Option<Board> {
        Some(*self)
    }

    fn findings() -> Option<Find<Self>> {
        FINDINGS.get()
    }
}

pub struct WorkerAdviser {
    start: Board,
    asked: Option<Job>,
}

impl Adviser<Board> for WorkerAdviser {
    fn new(start: Board) -> Self {
        Self { start, asked: None }
    }

    fn ask(
        &mut self,
        question: Option<Question<Board, Move>>,
        _: &Context,
        out: &mut Commands,
    ) -> Option<Answer<Move>> {
        let job = question.map(|question| Job::Coach(self.start, question));
        if let Some(job) = job.clone().filter(|_| job != self.asked) {
            out.ask(job);
        }
        self.asked = job;
        None
    }

    fn hear(&mut self, job: &Job, reply: Reply) -> Option<Answer<Move>> {
        let Reply::Coach(answer) = reply else { return None };
        self.asked.take_if(|asked| asked == job).and(Some(answer))
    }
}
