//! The shape of an animation over time.

use crate::app::time::Millis;

/// How far `now` is through a span of time, from 0 to 1.
pub fn progress(now: Millis, start: Millis, duration: Millis) -> f32 {
    (((now - start) / duration) as f32).clamp(0.0, 1.0)
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}
