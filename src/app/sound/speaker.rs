//! Browsers keep audio asleep until the player acts, and put it back to sleep for a phone call.
//! This wakes it, and never lets sounds pile up meanwhile.

use super::tones::Sound;
use crate::app::time::Millis;

/// A sound that could not start within this time is dropped.
const STALE: Millis = 250.0;
/// iOS can hand back audio that claims to run while its clock stands still for longer than this.
const FROZEN: Millis = 600.0;

/// Audio that runs drains the battery even in silence, so it sleeps after this long unused.
const UNUSED: Millis = 30_000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum AudioState {
    /// Never opened, or closed.
    #[default]
    Absent,
    Asleep,
    /// With the time on its own clock.
    Running(Millis),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AudioOrder {
    /// Opens the audio if it is absent, and resumes it.
    Wake,
    /// Closes it, and opens it afresh.
    Replace,
    Sleep,
    Play(Sound),
}

#[derive(Default)]
pub struct Speaker {
    is_allowed: bool,
    /// `None` once it has been told to sleep.
    last_used: Option<Millis>,
    /// The latest sound that has yet to start, and when it was asked for.
    waiting: Option<(Sound, Millis)>,
    /// The audio's clock, and when it was first seen at that time.
    clock: Option<(Millis, Millis)>,
}

impl Speaker {
    /// The player has acted. Browsers allow sound and vibration only after that.
    pub fn allow(&mut self) {
        self.is_allowed = true;
    }

    /// What it would take to be heard. Only some gestures can wake the audio, such as a tap but not a
    /// swipe, so each is given the chance whether it makes a sound or not.
    pub fn wake(&mut self, state: AudioState, now: Millis) -> Option<AudioOrder> {
        self.last_used = self.is_allowed.then_some(now);
        let AudioState::Running(time) = state else { return Some(AudioOrder::Wake) };
        self.clock
            .take_if(|(seen, since)| *seen == time && now - *since > FROZEN)
            .map(|_| AudioOrder::Replace)
    }

    pub fn rest(&mut self, is_wanted: bool, now: Millis) -> Option<AudioOrder> {
        self.last_used
            .take_if(|used| !is_wanted || now >= *used + UNUSED)
            .map(|_| AudioOrder::Sleep)
    }

    pub fn rest_at(&self) -> Option<Millis> {
        self.last_used.map(|used| used + UNUSED)
    }

    pub fn is_allowed(&self) -> bool {
        self.is_allowed
    }

    pub fn play(&mut self, sound: Sound, state: AudioState, now: Millis) -> Option<AudioOrder> {
        let Some(order) = self.wake(state, now) else { return Some(AudioOrder::Play(sound)) };
        self.waiting = self.is_allowed.then_some((sound, now));
        self.waiting.map(|_| order)
    }

    /// Watches the audio's clock, and plays what has waited for it to run.
    pub fn catch_up(&mut self, state: AudioState, now: Millis) -> Option<AudioOrder> {
        let AudioState::Running(time) = state else {
            self.clock = None;
            return None;
        };
        self.clock = self.clock.filter(|&(seen, _)| seen == time).or(Some((time, now)));
        let (sound, asked) = self.waiting.take()?;
        (now - asked < STALE).then_some(AudioOrder::Play(sound))
    }
}
