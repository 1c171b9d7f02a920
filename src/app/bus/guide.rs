//! Hints. It holds one line that is known to win, and takes another from the worker only when the
//! player has left it, so following hints always ends.

use crate::app::context::Context;
use crate::app::dialogs::Dialog;
use crate::core::bus::hint::Way;
use crate::core::bus::{Jam, Move};
use crate::core::history::{History, Rules};

#[derive(Default)]
pub struct Guide {
    /// Each position on the line, with the move to make there.
    line: Vec<(Jam, Move)>,
    /// How many moves the last offer would take back, and whether that is proved necessary.
    rewind: (usize, bool),
}

impl Guide {
    pub fn new(start: &Jam) -> Self {
        let mut guide = Self::default();
        guide.adopt(start, &start.level().solution);
        guide
    }

    pub fn rewind(&self) -> (usize, bool) {
        self.rewind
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
            self.rewind = (way.rewind, way.is_doomed);
            cx.open(Dialog::Rewind);
        }
        way.rewind > 0
    }

    pub fn move_at(&self, jam: &Jam) -> Option<Move> {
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
