//! The controls that both pages share. They turn time into a number of steps, a bounded number each
//! frame, so that no search can stall the page.

use crate::app::context::Context;
use crate::app::draw::motion::Millis;
use crate::app::page::Page;

const SPEEDS: [u32; 4] = [1, 5, 25, 250];
/// Steps a frame when skipping to the end: a few milliseconds of work.
const SKIP: usize = 8000;
/// A longer gap between frames is a pause, and is not made up for.
const LONGEST_FRAME: Millis = 100.0;

pub struct Transport {
    /// Steps a second at the lowest speed.
    pace: f64,
    speed: usize,
    is_playing: bool,
    is_skipping: bool,
    /// Steps that are due, with the fraction carried from frame to frame.
    owed: f64,
    last_frame: Millis,
}

impl Transport {
    pub fn new(pace: f64, cx: &Context) -> Self {
        let mut transport = Self {
            pace,
            speed: 1,
            is_playing: false,
            is_skipping: false,
            owed: 0.0,
            last_frame: cx.now(),
        };
        transport.restart(cx);
        transport
    }

    pub fn slowest(pace: f64, cx: &Context) -> Self {
        Self { speed: 0, ..Self::new(pace, cx) }
    }

    /// For a player who wants no motion, nothing starts by itself.
    pub fn restart(&mut self, cx: &Context) {
        (self.is_playing, self.is_skipping, self.owed) = (!cx.screen.reduced_motion, false, 0.0);
    }

    pub fn pause(&mut self) {
        (self.is_playing, self.is_skipping) = (false, false);
    }

    pub fn act(&mut self, action: &str) {
        match action {
            "play" if self.is_playing => self.pause(),
            "play" => self.is_playing = true,
            "step" => (self.is_playing, self.is_skipping, self.owed) = (false, false, 1.0),
            "speed" => self.speed = (self.speed + 1) % SPEEDS.len(),
            "end" => (self.is_playing, self.is_skipping) = (true, true),
            _ => {}
        }
    }

    /// The steps to take now.
    pub fn take_steps(&mut self, cx: &Context) -> usize {
        let elapsed = cx.now() - std::mem::replace(&mut self.last_frame, cx.now());
        if self.wake(cx).is_some() {
            if self.is_skipping {
                return SKIP;
            }
            self.owed +=
                elapsed.min(LONGEST_FRAME) / 1000.0 * self.pace * f64::from(SPEEDS[self.speed]);
        }
        let steps = self.owed.floor();
        self.owed -= steps;
        steps as usize
    }

    pub fn wake(&self, cx: &Context) -> Option<Millis> {
        (self.is_playing && cx.is_attending()).then_some(cx.now())
    }

    pub fn describe(&self, page: &mut Page, is_over: bool) {
        page.play_button("#lab-play", self.is_playing)
            .text("#speed", &format_args!("{}×", SPEEDS[self.speed]))
            .enable("#lab-play, #lab-step, #lab-end", !is_over);
    }
}
