//! One go at one puzzle: all that is saved of it, and the saving.

use super::clock::Clock;
use super::playable::Playable;
use crate::app::contract::{Commands, Context};
use crate::app::save::{Change, SavedAttempt};
use crate::core::history::{History, Played};
use crate::core::progress::PuzzleId;

pub struct Attempt<P: Playable> {
    pub id: PuzzleId,
    pub history: History<P>,
    pub clock: Clock,
    pub helped: bool,
    pub on_the_day: bool,
    /// What this tab last read or wrote, to tell when another has played since.
    saved: SavedAttempt,
}

impl<P: Playable> Attempt<P> {
    pub fn fresh(id: PuzzleId, start: P) -> Self {
        Self::replayed(id, start, SavedAttempt::default()).0
    }

    /// Resumes the puzzle, or begins it.
    pub fn open(id: PuzzleId, start: P, cx: &Context, out: &mut Commands) -> Self {
        let saved = cx.store.win(&id).unwrap_or_else(|| cx.store.attempt(&id));
        let (mut attempt, is_whole) = Self::replayed(id, start, saved);
        if !is_whole {
            out.save(Change::SetAttemptAside(attempt.id.clone()));
            attempt.save(cx, out);
        }
        attempt
    }

    /// As much of a saved attempt as the rules allow, and whether that was all of it.
    fn replayed(id: PuzzleId, start: P, saved: SavedAttempt) -> (Self, bool) {
        let mut history = History::new(start);
        let played =
            saved.entries.iter().take_while(|&entry| match history.start().read_move(entry) {
                Some(step) => history.play(step),
                None => entry == SavedAttempt::RESET && history.reset(),
            });
        let lost = saved.entries.len() - played.count();
        let is_whole = (lost..saved.undone).all(|_| history.undo()) && lost == 0;
        let SavedAttempt { helped, on_the_day, ms, .. } = saved;
        (Self { id, history, clock: Clock::stopped_at(ms), helped, on_the_day, saved }, is_whole)
    }

    /// A puzzle that starts solved cannot be won.
    pub fn is_won(&self) -> bool {
        self.history.position().is_won() && !self.history.start().is_won()
    }

    pub fn moves(&self) -> u32 {
        self.history.moves().into_iter().filter(|&step| P::counts(step)).count() as u32
    }

    /// Whether another tab has since played, finished or erased the puzzle.
    pub fn is_stale(&self, cx: &Context) -> bool {
        cx.store.attempt(&self.id) != self.saved
    }

    pub fn save(&mut self, cx: &Context, out: &mut Commands) {
        if !self.clock.has_begun() && !self.helped {
            return;
        }
        self.saved = self.written(cx);
        out.save(Change::Attempt(self.id.clone(), self.saved.clone()));
    }

    pub fn written(&self, cx: &Context) -> SavedAttempt {
        let write = |entry| match entry {
            Played::Move(step) => self.history.start().write_move(step),
            Played::Reset => SavedAttempt::RESET.into(),
        };
        let (entries, undone) =
            (self.history.entries().map(write).collect(), self.history.undone());
        // Only looking at a game must not make it the later of two copies.
        let has_moved = (&entries, undone) != (&self.saved.entries, self.saved.undone);
        SavedAttempt {
            stamp: if has_moved || self.saved.stamp == 0 {
                cx.moment.stamp
            } else {
                self.saved.stamp
            },
            ms: self.clock.ms(cx.now()),
            helped: self.helped,
            on_the_day: self.on_the_day,
            entries,
            undone,
        }
    }
}
