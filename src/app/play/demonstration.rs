//! A hand that shows a drag: at once to a new player, and again to one who sits idle in the first
//! levels. It is how the game is taught, so it does not count as help.

use crate::app::draw::motion::{ease_out, progress};
use crate::app::draw::{CELL, Colour, Mark, lot, sprite};
use crate::app::geometry::{Affine, Point};
use crate::app::screen::Context;
use crate::app::time::Millis;
use crate::core::board::Board;
use crate::core::vehicle::Move;

const IDLE: Millis = 8000.0;
const DRAG: Millis = 1700.0;
/// After this many drags the hand rests, so that an unwatched page draws nothing.
const DRAGS: f64 = 3.0;

pub struct Demonstration {
    begins: Millis,
}

impl Demonstration {
    pub fn new(is_new_player: bool, now: Millis) -> Self {
        Self { begins: if is_new_player { now } else { now + IDLE } }
    }

    /// The player has done something, or is looking elsewhere.
    pub fn put_off(&mut self, now: Millis) {
        self.begins = now + IDLE;
    }

    pub fn wake_at(&self, cx: &Context) -> Option<Millis> {
        match cx.now() - self.begins {
            ..0.0 => Some(self.begins),
            age => (cx.wants_motion() && age < DRAGS * DRAG).then_some(cx.now()),
        }
    }

    pub fn draw(&self, slide: Move, board: &Board, cx: &Context) -> Vec<Mark> {
        let age = cx.now() - self.begins;
        let Some(vehicle) = board.vehicle(slide.label).filter(|_| age >= 0.0) else {
            return Vec::new();
        };
        let hand = |at: Point, scale: f32| {
            sprite("hand", Colour::WHITE, 0)
                .at(Point::default())
                .moved(Affine::at(at).scaled(scale))
        };
        let (grip, mut marks) =
            (lot::area(vehicle).centre(), lot::suggestion(board, slide, Colour::WHITE));
        if self.wake_at(cx).is_none() {
            marks.push(hand(grip, 1.0));
            return marks;
        }
        let part = |start, length| progress(age % DRAG, start, length);
        let travel = lot::along(vehicle.axis())
            * (f32::from(slide.steps) * CELL * ease_out(part(450.0, 750.0)));
        let (pressed, shown) = (part(100.0, 250.0), part(0.0, 150.0) - part(1450.0, 250.0));
        marks.insert(0, lot::body(vehicle, cx.hero(), travel, 0.0).faded(0.55 * shown));
        marks.push(hand(grip + travel, 1.3 - 0.3 * pressed).faded(shown));
        marks
    }
}
