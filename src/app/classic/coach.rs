//! Keeps the worker's advice on the current line of play, asked for ahead so that a hint is
//! usually there before the press.

use crate::app::context::Context;
use crate::app::dialogs::Dialog;
use crate::app::jobs::{Advice, Job};
use crate::core::board::Board;
use crate::core::history::History;
use crate::core::vehicle::Move;

#[derive(Default)]
pub struct Coach {
    /// The line of play last asked about, and the answer once it has come.
    question: Option<Job>,
    advice: Option<Advice>,
    par: Option<u32>,
    positions: Option<u32>,
    /// Presses of Hint not yet answered.
    presses: u32,
    is_showing_hint: bool,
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

    /// The hint on show.
    pub fn hint(&self) -> Option<Move> {
        self.advice()?.solution.first().copied().filter(|_| self.is_showing_hint)
    }

    /// Asks anew if the line of play has changed.
    pub fn watch(&mut self, history: &History<Board>, cx: &mut Context) {
        let question = Job::Advise(*history.start(), history.moves());
        if self.question.as_ref() != Some(&question) {
            cx.jobs.ask(question.clone());
            (self.question, self.advice, self.is_showing_hint) = (Some(question), None, false);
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

    pub fn press(&mut self) {
        self.presses += 1;
    }

    pub fn forget_presses(&mut self) {
        self.presses = 0;
    }

    /// Answers one press if the advice has come: the hint, and whether it was on show already.
    pub fn take_press(&mut self, cx: &mut Context) -> Option<(Move, bool)> {
        let best = self.advice().filter(|_| self.presses > 0)?.solution.first().copied();
        self.presses = if best.is_some() { self.presses - 1 } else { 0 };
        if let (true, Some(Job::Advise(start, _))) = (self.is_unsolvable(), &self.question) {
            say_unsolvable(*start, cx);
        }
        Some((best?, std::mem::replace(&mut self.is_showing_hint, true)))
    }
}
