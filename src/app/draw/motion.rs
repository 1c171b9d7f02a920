//! The shape of an animation over time.

use crate::app::geometry::Point;
use crate::app::time::Millis;

/// How far `now` is through a span of time, from 0 to 1.
pub fn progress(now: Millis, start: Millis, duration: Millis) -> f32 {
    (((now - start) / duration) as f32).clamp(0.0, 1.0)
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

pub fn ease_in_out(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

pub fn length(path: &[Point]) -> f32 {
    path.windows(2).map(|leg| (leg[1] - leg[0]).length()).sum()
}

/// The point some distance along a path, held at its ends.
pub fn along(path: &[Point], mut distance: f32) -> Point {
    for leg in path.windows(2) {
        let length = (leg[1] - leg[0]).length();
        if distance < length {
            return leg[0].towards(leg[1], distance.max(0.0) / length.max(1.0));
        }
        distance -= length;
    }
    path.last().copied().unwrap_or_default()
}
