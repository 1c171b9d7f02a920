//! State changes at once, and an animation is an offset that decays to zero. So no animation ever
//! has to finish before the next input.

use std::f32::consts::PI;

use crate::app::geometry::Point;
pub use crate::app::time::Millis;

const SETTLE: Millis = 150.0;
const SHAKE: Millis = 190.0;

/// How far `now` is through a span of time, from 0 to 1.
pub fn progress(now: Millis, start: Millis, duration: Millis) -> f32 {
    (((now - start) / duration) as f32).clamp(0.0, 1.0)
}

pub fn ease_out(progress: f32) -> f32 {
    let rest = 1.0 - progress;
    1.0 - rest * rest * rest
}

struct Offset {
    piece: usize,
    size: Point,
    start: Millis,
    shakes: bool,
}

impl Offset {
    fn progress(&self, now: Millis) -> f32 {
        progress(now, self.start, if self.shakes { SHAKE } else { SETTLE })
    }
}

/// How far each piece is drawn from where it really is.
#[derive(Default)]
pub struct Offsets(Vec<Offset>);

impl Offsets {
    pub fn of(&self, piece: usize, now: Millis) -> Point {
        self.0.iter().find(|offset| offset.piece == piece).map_or(Point::default(), |offset| {
            let progress = offset.progress(now);
            let swing = (progress * 3.0 * PI).sin() * (1.0 - progress);
            offset.size * if offset.shakes { swing } else { 1.0 - ease_out(progress) }
        })
    }

    /// The piece has jumped by `travel`: draw it where it was, and let it catch up.
    pub fn follow(&mut self, piece: usize, travel: Point, now: Millis) {
        self.set(Offset { piece, size: self.of(piece, now) - travel, start: now, shakes: false });
    }

    pub fn shake(&mut self, piece: usize, towards: Point, now: Millis) {
        self.set(Offset { piece, size: towards * 12.0, start: now, shakes: true });
    }

    /// Ends a piece's animation, and gives the offset that it had.
    pub fn take(&mut self, piece: usize, now: Millis) -> Point {
        let offset = self.of(piece, now);
        self.0.retain(|offset| offset.piece != piece);
        offset
    }

    /// Forgets what has finished, or everything for a player who wants no motion.
    pub fn expire(&mut self, now: Millis, reduced_motion: bool) {
        self.0.retain(|offset| !reduced_motion && offset.progress(now) < 1.0);
    }

    pub fn is_moving(&self) -> bool {
        !self.0.is_empty()
    }

    fn set(&mut self, offset: Offset) {
        self.take(offset.piece, offset.start);
        self.0.push(offset);
    }
}
