//! One go at one puzzle: all that is saved of it, and the saving.

use super::clock::Clock;
use super::playable::Playable;
use crate::app::contract::{Commands, Context};
use crate::app::save::{Change, SavedAttempt};
use crate::core::history::Played;
use crate::core::trace::{Act, Trace};
use crate::core::{Entry, Help, History, PuzzleId};

pub struct Attempt<P: Playable> {
    pub id: PuzzleId,
    route: String,
    pub history: History<P>,
    pub clock: Clock,
    pub help: Help,
    pub is_on_the_day: bool,
    pub slides: u32,
    pub resets: u32,
    pub moves_in_all: u32,
    pub trace: Trace,
    /// What this tab last read or wrote, to tell when another has played since.
    saved: SavedAttempt,
}

impl<P: Playable> Attempt<P> {
    pub fn fresh(id: PuzzleId, route: String, start: P) -> Self {
        let (history, clock) = (History::new(start), Clock::stopped_at(None));
        let saved @ SavedAttempt { help, is_on_the_day, slides, resets, moves_in_all, .. } =
            SavedAttempt::default();
        let trace = Trace::default();
        Self {
            id,
            route,
            history,
            clock,
            help,
            is_on_the_day,
            slides,
            resets,
            moves_in_all,
            trace,
            saved,
        }
    }

    /// Another attempt at the same puzzle.
    pub fn again(&self) -> Self {
        Self::fresh(self.id.clone(), self.route.clone(), self.history.start().clone())
    }

    /// Takes up as much of a saved attempt as the rules allow.
    pub fn resumed(mut self, saved: SavedAttempt, cx: &Context, out: &mut Commands) -> Self {
        let history = &mut self.history;
        let played =
            saved.history.iter().take_while(|&text| match history.start().read_move(text) {
                Some(step) => history.play(step),
                None => text == SavedAttempt::RESET && history.reset(),
            });
        let lost = saved.history.len() - played.count();
        let is_whole = (lost..saved.undone).all(|_| history.undo()) && lost == 0;
        let SavedAttempt { help, is_on_the_day, ms, slides, resets, .. } = saved;
        let clock = Clock::stopped_at(ms);
        let (moves_in_all, trace) = (saved.moves_in_all.max(saved.moves), saved.trace.clone());
        let mut attempt =
            Self { clock, help, is_on_the_day, slides, resets, moves_in_all, trace, saved, ..self };
        if !is_whole {
            out.save(Change::SetAttemptAside(attempt.id.clone()));
            attempt.save(cx, out);
        }
        attempt
    }

    /// A puzzle that starts solved cannot be won.
    pub fn is_won(&self) -> bool {
        self.history.position().is_won() && !self.history.start().is_won()
    }

    pub fn moves(&self) -> u32 {
        self.history.moves().into_iter().filter(|&step| P::counts(step)).count() as u32
    }

    pub fn note(&mut self, act: Act, cx: &Context) {
        self.trace.add(self.clock.ms(cx.now()).unwrap_or(0), act);
    }

    /// Whether another tab has since played, finished or erased the puzzle.
    pub fn is_stale(&self, cx: &Context) -> bool {
        cx.store.attempt(&self.id) != self.saved
    }

    pub fn save(&mut self, cx: &Context, out: &mut Commands) {
        if !self.clock.has_begun() && self.help == Help::None {
            return;
        }
        if let Some((id, other)) = cx.store.crowded_out(&self.id) {
            out.save(Change::End(other.abandoned(id, cx.after_the_record())));
        }
        self.saved = self.written(cx);
        out.save(Change::Attempt(self.id.clone(), self.saved.clone()));
    }

    /// Its entry, as if it were given up now.
    pub fn entry(&self, cx: &Context) -> Entry {
        self.written(cx).abandoned(self.id.clone(), cx.after_the_record())
    }

    pub fn written(&self, cx: &Context) -> SavedAttempt {
        let write = |played| match played {
            Played::Move(step) => self.history.start().write_move(step),
            Played::Reset => SavedAttempt::RESET.into(),
        };
        let (history, undone) =
            (self.history.entries().map(write).collect(), self.history.undone());
        let mut written = SavedAttempt {
            route: self.route.clone(),
            stamp: cx.after_the_record().stamp,
            ms: self.clock.ms(cx.now()),
            help: self.help,
            is_on_the_day: self.is_on_the_day,
            is_replay: cx.record().is_solved(&self.id),
            moves: self.moves(),
            slides: self.slides,
            resets: self.resets,
            moves_in_all: self.moves_in_all,
            trace: self.trace.clone(),
            history,
            undone,
        };
        // Only looking at a game must not make it the later of two copies.
        if (&written.history, undone) == (&self.saved.history, self.saved.undone)
            && self.saved.stamp > 0
        {
            written.stamp = self.saved.stamp;
        }
        written
    }
}
