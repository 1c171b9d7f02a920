//! Keeps the worker's advice on the current line of play, asked for ahead so that a hint is
//! usually there before the press.

use crate::app::context::Context;
use crate::app::dialogs::Dialog;
use crate::app::jobs::{Advice, Job};
use crate::core::board::Board;
use crate::core::history::History;

#[derive(Default)]
pub struct Coach {
    /// The line of play last asked about, and the answer once it has come.
    question: Option<Job>,
    advice: Option<Advice>,
    par: Option<u32>,
    positions: Option<u32>,
}

pub fn say_unsolvable(board: Board, cx: &mut Context) {
    let message = "This board is unsolvable: no sequence of moves gets the red car to the exit.";
    cx.open(Dialog::problem("No way out", message, Some(board)));
}

impl Coach {
    /// `par` is given for a puzzle that our own solver made. Otherwise the worker finds it.
    pub fn new(par: Option<u32>) -> Self {
        Self { par, ..Self::default() }
    }

    pub fn par(&self) -> Option<u32> {
        self.par
    }

    pub fn positions(&self) -> Option<u32> {
        self.positions
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub fn is_unsolvable(&self) -> bool {
        self.positions.is_some() && self.par.is_none()
    }

    pub fn moves_left(&self) -> Option<u32> {
        Some(self.advice()?.steps.last()?.moves_left)
    }

    /// Asks anew if the line of play has changed.
    pub fn watch(&mut self, history: &History<Board>, cx: &mut Context) {
        let question = Job::Advise(*history.start(), history.moves());
        if self.question.as_ref() != Some(&question) {
            cx.jobs.ask(question.clone());
            (self.question, self.advice) = (Some(question), None);
        }
    }

    pub fn learn(&mut self, job: &Job, advice: Advice, cx: &mut Context) {
        let Job::Advise(start, _) = job else { return };
        if self.question.as_ref() != Some(job) {
            return;
        }
        self.par = advice.steps.first().map(|step| step.moves_left);
        if self.positions.replace(advice.positions).is_none() && self.par.is_none() {
            say_unsolvable(*start, cx);
        }
        self.advice = Some(advice);
    }
}
