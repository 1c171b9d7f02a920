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
    /// The latest sound that has yet to start, and when it was asked for.
    waiting: Option<(Sound, Millis)>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound, state: AudioState, now: Millis) -> AudioOrder {
        if state == AudioState::Running {
            return AudioOrder::Play(sound);
        }
        self.waiting = Some((sound, now));
        AudioOrder::Wake
    }

    /// Plays what has waited for the audio to wake.
    pub fn catch_up(&mut self, state: AudioState, now: Millis) -> Option<AudioOrder> {
        let (sound, asked) = self.waiting.take_if(|_| state == AudioState::Running)?;
        (now - asked < STALE).then_some(AudioOrder::Play(sound))
    }
}
