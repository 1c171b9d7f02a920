//! State changes at once, and an animation is an offset that decays to zero. So no animation ever
//! has to finish before the next input.

use std::f32::consts::PI;

use super::motion::{ease_out, progress};
use crate::app::geometry::Point;
use crate::app::time::Millis;

const SETTLE: Millis = 185.0;
/// How far a piece may run past its place as it settles, in units.
const WEIGHT: f32 = 9.0;
const SHAKE: Millis = 190.0;

#[derive(Clone, Copy)]
struct Offset {
    size: Point,
    start: Millis,
    shakes: bool,
}

impl Offset {
    fn progress(self, now: Millis) -> f32 {
        progress(now, self.start, if self.shakes { SHAKE } else { SETTLE })
    }

    fn at(self, now: Millis) -> Point {
        let progress = self.progress(now);
        if self.shakes {
            return self.size * ((progress * 3.0 * PI).sin() * (1.0 - progress));
        }
        let overrun = (WEIGHT / self.size.length()).min(0.3) * (progress * PI).sin() * progress;
        self.size * (1.0 - ease_out((progress * 1.4).min(1.0)) - overrun)
    }
}

struct Piece<K> {
    key: K,
    place: Point,
    offset: Option<Offset>,
}

/// Whatever changes where a game's pieces are (a move, undo, a solution, an edit), each glides from
/// where it was last shown. `K` tells the pieces apart.
pub struct Glide<K>(Vec<Piece<K>>);

impl<K: Copy + PartialEq> Glide<K> {
    pub fn new(places: impl Iterator<Item = (K, Point)>) -> Self {
        Self(places.map(|(key, place)| Piece { key, place, offset: None }).collect())
    }

    /// Takes where every piece is now, and tells whether any is still on its way. Without
    /// `is_wanted`, for a player who wants no motion, none ever is.
    pub fn show(
        &mut self,
        places: impl Iterator<Item = (K, Point)>,
        now: Millis,
        is_wanted: bool,
    ) -> bool {
        let mut next = Self::new(places);
        for piece in &mut next.0 {
            let Some(old) = self.0.iter_mut().find(|old| old.key == piece.key) else { continue };
            old.displace(old.place - piece.place, now);
            piece.offset = old.offset.filter(|offset| is_wanted && offset.progress(now) < 1.0);
        }
        *self = next;
        self.0.iter().any(|piece| piece.offset.is_some())
    }

    /// How far a piece is drawn from where it really is.
    pub fn offset(&self, key: K, now: Millis) -> Point {
        let offset = self.0.iter().find(|piece| piece.key == key).and_then(|piece| piece.offset);
        offset.map_or(Point::default(), |offset| offset.at(now))
    }

    /// A dragged piece has been let go `offset` from its place.
    pub fn drop_at(&mut self, key: K, offset: Point, now: Millis) {
        if let Some(piece) = self.0.iter_mut().find(|piece| piece.key == key) {
            piece.displace(offset, now);
        }
    }

    pub fn shake(&mut self, key: K, towards: Point, now: Millis) {
        if let Some(piece) = self.0.iter_mut().find(|piece| piece.key == key) {
            piece.offset = Some(Offset { size: towards * 12.0, start: now, shakes: true });
        }
    }
}

impl<K> Piece<K> {
    fn displace(&mut self, by: Point, now: Millis) {
        if by != Point::default() {
            let size = self.offset.map_or(by, |offset| offset.at(now) + by);
            self.offset = Some(Offset { size, start: now, shakes: false });
        }
    }
}
