//! Hints. It holds one line that is known to win, and asks the worker for another only when the
//! player has left it, so following hints always ends.

use crate::app::context::Context;
use crate::app::dialogs::Dialog;
use crate::app::jobs::Job;
use crate::core::bus::hint::Way;
use crate::core::bus::{Jam, Move};
use crate::core::history::{History, Rules};

#[derive(Default)]
pub struct Guide {
    /// Each position on the line, with the move to make there.
    line: Vec<(Jam, Move)>,
    presses: u32,
    /// The position whose hint is on show.
    showing: Option<Jam>,
    /// How many moves the last offer would take back, and whether that is proved necessary.
    rewind: (usize, bool),
}

impl Guide {
    pub fn new(start: &Jam) -> Self {
        let mut guide = Self::default();
        guide.adopt(start, &start.level().solution);
        guide
    }

    pub fn hint(&self, jam: &Jam) -> Option<Move> {
        self.move_at(jam).filter(|_| self.showing.as_ref() == Some(jam))
    }

    pub fn rewind(&self) -> (usize, bool) {
        self.rewind
    }

    pub fn press(&mut self) {
        self.presses += 1;
    }

    pub fn forget_presses(&mut self) {
        self.presses = 0;
    }

    /// Answers one press if the position is on the line: the hint, and whether it was on show.
    pub fn take_press(
        &mut self,
        level: u32,
        history: &History<Jam>,
        cx: &mut Context,
    ) -> Option<(Move, bool)> {
        let jam = history.position();
        self.showing.take_if(|shown| shown != jam);
        self.presses = if jam.is_won() { 0 } else { self.presses };
        let presses_left = self.presses.checked_sub(1)?;
        let Some(step) = self.move_at(jam) else {
            cx.jobs.ask(Job::BusHint(level, history.moves()));
            return None;
        };
        self.presses = presses_left;
        Some((step, self.showing.replace(jam.clone()).is_some()))
    }

    /// Takes the worker's answer, and tells whether it gave an offer to rewind.
    pub fn learn(
        &mut self,
        played: &[Move],
        way: Way,
        history: &History<Jam>,
        cx: &mut Context,
    ) -> bool {
        let from = history.positions().nth(played.len().saturating_sub(way.rewind));
        let Some(from) = from.filter(|_| history.moves() == played) else { return false };
        self.adopt(from, &way.moves);
        if way.rewind > 0 {
            (self.presses, self.rewind) = (0, (way.rewind, way.is_doomed));
            cx.open(Dialog::Rewind);
        }
        way.rewind > 0
    }

    fn move_at(&self, jam: &Jam) -> Option<Move> {
        self.line.iter().rfind(|(known, _)| known == jam).map(|&(_, step)| step)
    }

    fn adopt(&mut self, from: &Jam, moves: &[Move]) {
        self.line.clear();
        moves.iter().try_fold(from.clone(), |jam, &step| {
            self.line.push((jam.clone(), step));
            jam.after(step)
        });
    }
}
