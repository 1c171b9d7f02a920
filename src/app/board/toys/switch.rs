//! Something that is open or shut, and takes a moment to change.

use crate::app::contract::Context;
use crate::app::draw::{ease_out, progress};
use crate::app::geometry::Affine;
use crate::app::time::Millis;

const CHANGE: Millis = 190.0;

pub struct Switch {
    pub is_on: bool,
    since: Millis,
}

impl Switch {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, since: -CHANGE }
    }

    /// Tells whether that was a change.
    pub fn set(&mut self, is_on: bool, cx: &Context) -> bool {
        let is_change = std::mem::replace(&mut self.is_on, is_on) != is_on;
        if is_change && cx.wants_motion() {
            self.since = cx.now();
        }
        is_change
    }

    pub fn is_moving(&self, now: Millis) -> bool {
        now < self.since + CHANGE
    }

    /// The pose of an arm that it raises, which from above only seems to grow shorter.
    pub fn foreshortened(&self, hinge: Affine, now: Millis) -> Affine {
        hinge.around(Affine([1.0 - 0.8 * self.part(now), 0.0, 0.0, 1.0, 0.0, 0.0]))
    }

    /// From 0, off, to 1.
    pub fn part(&self, now: Millis) -> f32 {
        let changed = ease_out(progress(now, self.since, CHANGE));
        if self.is_on { changed } else { 1.0 - changed }
    }
}
