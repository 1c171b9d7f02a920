//! The classic game's part in the screen. Its clusters can be vast, so a worker is its coach.

use std::cell::Cell;

use super::adviser::Adviser;
use super::game::{Coached, Voice};
use super::voice::CoachVoice;
use crate::app::contract::{Commands, Context};
use crate::app::jobs::{Job, Reply};
use crate::core::coach::{Answer, Question};
use crate::core::{Board, Move};

thread_local! {
    static VOICE: Cell<Option<&'static dyn Voice<Board>>> = const { Cell::new(None) };
}

/// The coach has nothing to say until the workers' part has come, so its voice comes with that.
pub fn link_voice() {
    VOICE.set(Some(&CoachVoice));
}

impl Coached for Board {
    type Adviser = WorkerAdviser;

    fn as_classic(&self) -> Option<Board> {
        Some(*self)
    }

    fn voice() -> Option<&'static dyn Voice<Self>> {
        VOICE.get()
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
