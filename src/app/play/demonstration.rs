//! A hand that shows a tap or a drag: at once to a new player, and again to one who sits idle in
//! the first levels. It is how the games are taught, so it does not count as help.

use crate::app::contract::Context;
use crate::app::draw::motion::{along, length};
use crate::app::draw::{Colour, Mark, ease_out, progress, sprite};
use crate::app::geometry::{Affine, Point};
use crate::app::time::Millis;

const IDLE: Millis = 8000.0;
const BRIEFLY_IDLE: Millis = 1200.0;
const TURN: Millis = 1700.0;
/// After this many the hand rests, so that an unwatched page draws nothing.
const TURNS: f64 = 3.0;
/// From the fingertip to the wrist.
const LENGTH: f32 = 115.0;

pub struct Demonstration {
    begins: Millis,
    /// How long it waits for the player to act.
    patience: Millis,
}

impl Demonstration {
    pub fn new(is_at_once: bool, now: Millis) -> Self {
        Self { begins: if is_at_once { now } else { now + IDLE }, patience: IDLE }
    }

    /// For a new rule, which may not come up until a later move.
    pub fn eager(now: Millis) -> Self {
        Self { begins: now, patience: BRIEFLY_IDLE }
    }

    /// The player has done something, or is looking elsewhere.
    pub fn put_off(&mut self, now: Millis) {
        self.begins = now + self.patience;
    }

    pub fn has_begun(&self, now: Millis) -> bool {
        now >= self.begins
    }

    pub fn wake_at(&self, cx: &Context) -> Option<Millis> {
        match cx.now() - self.begins {
            ..0.0 => Some(self.begins),
            age => (cx.wants_motion() && age < TURNS * TURN).then_some(cx.now()),
        }
    }

    /// The hand on its way along a path, which for a tap is one point. `ghost` draws what it has
    /// carried so far, and `signs` lie between the two. The picture ends at `floor`.
    pub fn draw(
        &self,
        path: &[Point],
        ghost: &dyn Fn(Point) -> Option<Mark>,
        mut signs: Vec<Mark>,
        floor: f32,
        cx: &Context,
    ) -> Vec<Mark> {
        let Some(&grip) = path.first().filter(|_| self.has_begun(cx.now())) else {
            return Vec::new();
        };
        // It comes from above where the wrist would be cut off by the picture's lower edge.
        let turn = if path.iter().any(|at| at.y + LENGTH > floor) { 180.0 } else { 0.0 };
        let hand = |at: Point, scale: f32| {
            sprite("hand", Colour::WHITE, 0)
                .at(Point::default())
                .moved(Affine::at(at).turned(turn).scaled(scale))
        };
        if self.wake_at(cx).is_none() {
            signs.push(hand(grip, 1.0));
            return signs;
        }
        let part = |start, length| progress((cx.now() - self.begins) % TURN, start, length);
        let at = along(path, length(path) * ease_out(part(450.0, 750.0)));
        let released = if path.len() == 1 { part(550.0, 250.0) } else { 0.0 };
        let (pressed, shown) =
            (part(100.0, 250.0) - released, part(0.0, 150.0) - part(1450.0, 250.0));
        let ghost = ghost(at - grip).map(|ghost| ghost.faded(0.55 * shown));
        ghost.into_iter().chain(signs).chain([hand(at, 1.3 - 0.3 * pressed).faded(shown)]).collect()
    }
}
