//! What is being acted out. The rules change the game at once and say what happened. Each of those
//! events is then given a span of time here, and a scene draws whichever are under way.

use super::motion::progress;
use crate::app::time::Millis;

#[derive(Clone, Copy)]
pub struct Cue<E> {
    pub event: E,
    pub start: Millis,
    pub end: Millis,
}

impl<E> Cue<E> {
    /// From 0, until it starts, to 1.
    pub fn progress(&self, now: Millis) -> f32 {
        progress(now, self.start, (self.end - self.start).max(1.0))
    }
}

pub struct Timeline<E>(Vec<Cue<E>>);

impl<E> Default for Timeline<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E: PartialEq> Timeline<E> {
    /// An event that is here already starts again.
    pub fn add(&mut self, event: E, start: Millis, length: Millis) {
        self.cancel(&event);
        self.0.push(Cue { event, start, end: start + length });
    }

    pub fn cancel(&mut self, event: &E) {
        self.0.retain(|cue| cue.event != *event);
    }

    /// Those under way, and those yet to start.
    pub fn cues(&self) -> &[Cue<E>] {
        &self.0
    }

    /// An event that is not here is over.
    pub fn progress(&self, event: &E, now: Millis) -> f32 {
        self.0.iter().find(|cue| cue.event == *event).map_or(1.0, |cue| cue.progress(now))
    }

    /// When the last of some kind of event will be over, which is at the soonest now.
    pub fn end_of(&self, is_meant: impl Fn(&E) -> bool, now: Millis) -> Millis {
        let meant = self.0.iter().filter(|cue| is_meant(&cue.event));
        meant.fold(now, |end, cue| end.max(cue.end))
    }

    /// Shrinks the time until all that is still to happen. Nothing under way jumps.
    pub fn hurry(&mut self, now: Millis, factor: f64) {
        for time in self.0.iter_mut().flat_map(|cue| [&mut cue.start, &mut cue.end]) {
            *time = now + (*time - now) * factor;
        }
    }

    /// Takes out the events that are over. For a player who wants no motion, all are.
    pub fn take_finished(&mut self, now: Millis, wants_motion: bool) -> Vec<E> {
        self.0.extract_if(.., |cue| now >= cue.end || !wants_motion).map(|cue| cue.event).collect()
    }

    pub fn is_running(&self) -> bool {
        !self.0.is_empty()
    }
}
