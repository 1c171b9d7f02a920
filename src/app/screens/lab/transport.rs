//! The controls that both pages share. They turn time into a number of steps, a bounded number each
//! frame, so that no search can stall the page.

use askama::Template;
use askama::filters::HtmlSafe;

use super::action::TransportAction;
use crate::app::contract::{Commands, Context};
use crate::app::input::Action;
use crate::app::text::{Text, msg};
use crate::app::time::Millis;
use crate::app::view::{Button, Buttons, Focus, PlayButton};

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
    was_covered: bool,
}

#[derive(Template)]
#[template(path = "screens/lab/transport.html")]
pub struct Controls {
    play: PlayButton,
    step: Button,
    speed: Button,
    factor: Text,
    skip: Button,
    replay: Button,
}

impl HtmlSafe for Controls {}

impl TransportAction {
    pub fn is_allowed(&self, is_over: bool) -> bool {
        !is_over || *self == Self::Speed
    }
}

impl Transport {
    pub fn new(pace: f64, cx: &Context) -> Self {
        Self {
            pace,
            speed: 1,
            is_playing: cx.wants_motion(),
            is_skipping: false,
            owed: 0.0,
            last_frame: cx.now(),
            was_covered: cx.is_dialog_open,
        }
    }

    pub fn slowest(pace: f64, cx: &Context) -> Self {
        Self { speed: 0, ..Self::new(pace, cx) }
    }

    /// For a player who wants no motion, nothing starts by itself.
    pub fn restart(&mut self, cx: &Context) {
        *self = Self { speed: self.speed, ..Self::new(self.pace, cx) };
    }

    pub fn pause(&mut self) {
        (self.is_playing, self.is_skipping) = (false, false);
    }

    pub fn act(&mut self, action: TransportAction) {
        match action {
            TransportAction::Play if self.is_playing => self.pause(),
            TransportAction::Play => self.is_playing = true,
            TransportAction::Step => {
                (self.is_playing, self.is_skipping, self.owed) = (false, false, 1.0)
            }
            TransportAction::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            TransportAction::Skip => (self.is_playing, self.is_skipping) = (true, true),
        }
    }

    /// A dialog gives the focus back to its button, where Enter would open it again.
    pub fn reclaim_focus(&mut self, cx: &Context, out: &mut Commands) {
        if std::mem::replace(&mut self.was_covered, cx.is_dialog_open) && !cx.is_dialog_open {
            out.focus(Focus::stage());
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
        (self.is_playing && cx.is_attended()).then_some(cx.now())
    }

    pub fn controls<A: Action + From<TransportAction>>(
        &self,
        buttons: &Buttons<A>,
        replay: A,
    ) -> Controls {
        Controls {
            play: PlayButton {
                button: buttons.of(TransportAction::Play),
                is_playing: self.is_playing,
            },
            step: buttons.of(TransportAction::Step),
            speed: buttons.of(TransportAction::Speed),
            factor: msg::SpeedFactor { count: SPEEDS[self.speed] }.into(),
            skip: buttons.of(TransportAction::Skip),
            replay: buttons.of(replay),
        }
    }
}
