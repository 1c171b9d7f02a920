//! How far the looking ahead has got, and when the player will count as idle.

use crate::app::time::Millis;

/// How long the player must leave the game alone, before it works on what they may never ask for.
const IDLE: Millis = 2000.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum AheadStep {
    /// Whatever follows the puzzle on the screen, which is made at once.
    #[default]
    Next,
    TheRest,
    Done,
}

#[derive(Default)]
pub struct Ahead {
    pub step: AheadStep,
    pub idle_from: Millis,
}

impl Ahead {
    pub fn start_again(&mut self, now: Millis) {
        *self = Self { step: AheadStep::Next, idle_from: now + IDLE };
    }

    pub fn put_off(&mut self, now: Millis) {
        self.idle_from = now + IDLE;
    }
}
