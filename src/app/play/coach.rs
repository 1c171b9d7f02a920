//! Hints, for any game. The coach holds one line that is known to win, and a press of Hint waits
//! until that line passes through the present position. So following hints always ends.

use crate::core::Rules;

/// The answer to one press.
pub enum Hint<M> {
    Show(M),
    /// It was on show already.
    Play(M),
}

pub struct Coach<P: Rules> {
    /// Each position on the line, with the move to make there.
    line: Vec<(P, P::Move)>,
    /// The play that the worker was last asked about.
    asked: Option<Vec<P::Move>>,
    /// The hint on show, and presses not yet answered. Both are for the present position.
    shown: Option<P::Move>,
    presses: u32,
}

impl<P: Rules> Default for Coach<P> {
    fn default() -> Self {
        Self { line: Vec::new(), asked: None, shown: None, presses: 0 }
    }
}

impl<P: Rules> Coach<P> {
    pub fn shown(&self) -> Option<P::Move> {
        self.shown
    }

    pub fn put_away(&mut self) {
        (self.shown, self.presses) = (None, 0);
    }

    /// The move to make in a position, if that is on the line.
    pub fn known_move(&self, position: &P) -> Option<P::Move> {
        self.line.iter().rfind(|(known, _)| known == position).map(|&(_, step)| step)
    }

    pub fn is_wanted(&self) -> bool {
        self.presses > 0
    }

    /// Whether the worker has yet to be asked about this play. From now on, it has been.
    pub fn should_ask(&mut self, played: &[P::Move]) -> bool {
        self.asked.replace(played.to_vec()).as_deref() != Some(played)
    }

    pub fn adopt(&mut self, from: &P, moves: &[P::Move]) {
        self.line.clear();
        moves.iter().try_fold(from.clone(), |position, &step| {
            self.line.push((position.clone(), step));
            position.after(step)
        });
    }

    /// There is no hint to give from here.
    pub fn decline(&mut self) {
        (self.presses, self.asked) = (0, None);
    }

    pub fn press(&mut self) {
        self.presses += 1;
    }

    /// For a game that chooses its own hints: one press has been answered.
    pub(super) fn take_press(&mut self) {
        self.presses = self.presses.saturating_sub(1);
    }

    /// That answer is this move, so the presses after it still stand.
    pub fn expect(&mut self, step: P::Move) {
        self.shown = Some(step);
    }

    pub(super) fn answer(&mut self, position: &P) -> Option<Hint<P::Move>> {
        let left = self.presses.checked_sub(1)?;
        let step = self.known_move(position)?;
        self.presses = left;
        Some(if self.shown.replace(step).is_some() { Hint::Play(step) } else { Hint::Show(step) })
    }

    /// The position has changed. Quick presses carry on through the moves that they play.
    pub(super) fn moved(&mut self, by: Option<P::Move>) {
        if self.shown.take().is_none_or(|shown| by != Some(shown)) {
            self.presses = 0;
        }
    }
}
