//! The guard against accidents. When the screen changes under a finger or a key, that same finger
//! or key does not act on what appears. Any other input does, at once. Each input is timed by when
//! it was made, which on a slow page is well before it is heard.

use super::keyboard::KeyPress;
use super::pointer::{Over, Phase, Pointer, TAP_SLOP};
use crate::app::geometry::Point;
use crate::app::time::Millis;

/// The second tap of a double tap comes this soon, and within this many CSS pixels of the first.
pub const DOUBLE_TAP: Millis = 400.0;
pub const FINGERTIP: f32 = 44.0;
/// A player who tapped this lately is taken to be about to tap again.
const TAPPING: Millis = 5000.0;
/// A click follows its pointer's release within this time.
const CLICK: Millis = 100.0;
/// Presses of one key that are closer than this are one run.
const DRUMMING: Millis = 700.0;

/// Where taps count for nothing, for the length of a double tap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shield {
    /// The tap that brought the change. A change that came by itself shields the whole window.
    pub around: Option<Point>,
    pub since: Millis,
    /// It differs from one shield to the next.
    pub is_odd: bool,
}

struct Touch {
    pointer: Pointer,
    released: Option<Millis>,
    has_strayed: bool,
    /// It began under a shield, or the screen changed while it was down.
    is_void: bool,
}

struct Run {
    key: String,
    last: Millis,
    spans_a_change: bool,
}

/// It knows the latest input alone, which is a touch or a run of one key.
#[derive(Default)]
pub struct Guard {
    touch: Option<Touch>,
    run: Option<Run>,
    shield: Option<Shield>,
}

impl Guard {
    pub fn shield(&self) -> Option<Shield> {
        self.shield
    }

    /// Something else now lies where the player was pressing.
    pub fn changed(&mut self, by_a_tap: bool, now: Millis) {
        if let Some(run) = &mut self.run {
            run.spans_a_change = true;
        }
        let around = self.touch.as_mut().and_then(|touch| match touch.released {
            None => {
                touch.is_void = true;
                Some(None)
            }
            Some(at) if touch.has_strayed || now - at > TAPPING => None,
            Some(_) => Some(by_a_tap.then_some(touch.pointer.at)),
        });
        match around {
            Some(around) => self.raise(around, now),
            None => self.shield = None,
        }
    }

    pub fn point(&mut self, pointer: Pointer, now: Millis) {
        if pointer.phase == Phase::Down {
            let shield = self.shield.filter(|shield| shield.covers(pointer.at, now));
            // A third tap is as blind as the second.
            if shield.is_some() && pointer.over != Over::Stage {
                self.raise(Some(pointer.at), now);
            }
            let is_void = shield.is_some();
            self.touch = Some(Touch { pointer, released: None, has_strayed: false, is_void });
            self.run = None;
        } else if let Some(touch) = self.touch.as_mut().filter(|it| it.pointer.id == pointer.id) {
            touch.has_strayed |= (pointer.at - touch.pointer.at).length() > TAP_SLOP;
            touch.released = (pointer.phase != Phase::Move).then_some(now);
        }
    }

    /// Whether a tap or a click that comes now was meant for something that has gone.
    pub fn voids_tap(&self, now: Millis) -> bool {
        let has_just_ended = |touch: &Touch| touch.released.is_some_and(|at| now - at < CLICK);
        self.touch.as_ref().is_some_and(|touch| touch.is_void && has_just_ended(touch))
    }

    /// Whether a key should do nothing, in the game or in the browser.
    pub fn voids_key(&self, press: &KeyPress, now: Millis) -> bool {
        let run = self.run.as_ref().filter(|run| run.key == press.key && run.spans_a_change);
        match run {
            Some(_) if press.is_repeat => true,
            Some(run) => press.activates() && now - run.last < DRUMMING,
            None => press.is_repeat && !press.may_repeat(),
        }
    }

    /// Notes a key, and tells whether it counts.
    pub fn admit(&mut self, press: &KeyPress, now: Millis) -> bool {
        let is_void = self.voids_key(press, now);
        let spans_a_change = is_void && self.run.as_ref().is_some_and(|run| run.spans_a_change);
        self.run = Some(Run { key: press.key.clone(), last: now, spans_a_change });
        self.touch = None;
        !is_void
    }

    /// The player has moved the focus, and so has seen what is there.
    pub fn aimed(&mut self) {
        self.run = None;
    }

    fn raise(&mut self, around: Option<Point>, since: Millis) {
        let is_odd = self.shield.is_none_or(|shield| !shield.is_odd);
        self.shield = Some(Shield { around, since, is_odd });
    }
}

impl Shield {
    fn covers(self, at: Point, now: Millis) -> bool {
        now - self.since < DOUBLE_TAP
            && self.around.is_none_or(|tap| (at - tap).length() < FINGERTIP)
    }
}
