//! Browsers keep audio asleep until the player acts, and put it back to sleep for a phone call.
//! This wakes it, and never lets sounds pile up meanwhile.

use super::tones::Sound;
use crate::app::time::Millis;

/// A sound that could not start within this time is dropped.
const STALE: Millis = 250.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum AudioState {
    /// Never opened, or closed.
    #[default]
    Absent,
    Asleep,
    Running,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AudioOrder {
    /// Opens the audio if it is absent, and resumes it.
    Wake,
    Play(Sound),
}

#[derive(Default)]
pub struct Speaker {
    is_allowed: bool,
    /// The latest sound that has yet to start, and when it was asked for.
    waiting: Option<(Sound, Millis)>,
}

impl Speaker {
    /// The player has acted. Browsers allow sound and vibration only after that.
    pub fn allow(&mut self) {
        self.is_allowed = true;
    }

    pub fn is_allowed(&self) -> bool {
        self.is_allowed
    }

    pub fn play(&mut self, sound: Sound, state: AudioState, now: Millis) -> Option<AudioOrder> {
        if state == AudioState::Running {
            return Some(AudioOrder::Play(sound));
        }
        self.waiting = self.is_allowed.then_some((sound, now));
        self.waiting.map(|_| AudioOrder::Wake)
    }

    /// Plays what has waited for the audio to wake.
    pub fn catch_up(&mut self, state: AudioState, now: Millis) -> Option<AudioOrder> {
        let (sound, asked) = self.waiting.take_if(|_| state == AudioState::Running)?;
        (now - asked < STALE).then_some(AudioOrder::Play(sound))
    }
}
