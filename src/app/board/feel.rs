//! How the vehicles answer a touch. None of it changes the game, and no input waits for it.

use std::f32::consts::PI;

use crate::app::contract::{Commands, Context};
use crate::app::draw::{Timeline, ease_out, lot, progress};
use crate::app::geometry::Point;
use crate::app::sound::Sound;
use crate::app::time::Millis;
use crate::core::slide_event::SlideEvent;
use crate::core::{Label, Lot, Piece, Vehicle};

const LIFT: Millis = 110.0;
const ROCK: Millis = 260.0;
/// A vehicle that is let go has all but reached its place by then.
const UNTIL_CONTACT: Millis = 70.0;
const CLEARING: Millis = 420.0;

#[derive(Clone, Copy, PartialEq)]
enum Beat {
    Arrival,
    Lift(Label),
    Lower(Label),
    /// With the way that it was pushed.
    Rock(Label, Point),
    Clearing,
}

#[derive(Default)]
pub struct Feel {
    timeline: Timeline<Beat>,
    held: Option<Label>,
}

/// How a vehicle is drawn at one moment.
pub struct Pose {
    pub offset: Point,
    /// From 0, on the ground, to 1.
    pub lift: f32,
    pub opacity: f32,
    /// In degrees clockwise, about its middle.
    pub spin: f32,
}

impl Feel {
    pub fn arrive(&mut self, length: Millis, now: Millis) {
        self.timeline.add(Beat::Arrival, now, length);
    }

    /// The player is ready sooner than the vehicles.
    pub fn skip_arrival(&mut self) {
        self.timeline.cancel(&Beat::Arrival);
    }

    /// Acts out a move that has just been made from a position.
    pub fn enact<R: Lot>(&mut self, before: &R, step: R::Move, now: Millis, out: &mut Commands) {
        for event in SlideEvent::all_of(before, step) {
            match (event, before.journey(step)) {
                (SlideEvent::Met(piece), Some(journey)) => {
                    self.rock(piece, journey.from, journey.steps, now + UNTIL_CONTACT);
                }
                (SlideEvent::WayCleared, _) => {
                    self.timeline.add(Beat::Clearing, now, CLEARING);
                    out.play(Sound::WayClear);
                }
                _ => {}
            }
        }
    }

    /// A planter stands firm.
    pub fn rock(&mut self, piece: Piece, by: Vehicle, steps: i8, start: Millis) {
        if let Piece::Vehicle(other) = piece {
            let push = lot::along(by.axis()) * f32::from(steps.signum() * by.length() as i8);
            self.timeline.add(Beat::Rock(other.label(), push), start, ROCK);
        }
    }

    /// Keeps up with the hand, and tells whether anything still moves.
    pub fn settle(&mut self, held: Option<Label>, cx: &Context) -> bool {
        let before = std::mem::replace(&mut self.held, held);
        if before != held {
            for beat in before.map(Beat::Lower).into_iter().chain(held.map(Beat::Lift)) {
                self.timeline.add(beat, cx.now(), LIFT);
            }
        }
        self.timeline.take_finished(cx.now(), cx.wants_motion());
        self.timeline.is_running()
    }

    pub fn arrival(&self, now: Millis) -> f32 {
        self.timeline.progress(&Beat::Arrival, now)
    }

    /// How far the lights along a clear way have come on.
    pub fn clearing(&self, now: Millis) -> f32 {
        self.timeline.progress(&Beat::Clearing, now)
    }

    pub fn pose(&self, vehicle: Vehicle, cx: &Context) -> Pose {
        let (label, now) = (vehicle.label(), cx.now());
        // They roll in from the top left, and the red car comes last.
        let corner = vehicle.first();
        let turn = if vehicle.is_red() { 10 } else { corner.row() + corner.column() };
        let arrived = progress(self.arrival(now).into(), f64::from(turn) / 20.0, 0.5);
        let mut offset = lot::facing(vehicle) * (-70.0 * (1.0 - ease_out(arrived)));
        for cue in self.timeline.cues() {
            if let Beat::Rock(rocked, push) = cue.event
                && rocked == label
            {
                let part = cue.progress(now);
                offset = offset + push * (3.5 * (part * 3.0 * PI).sin() * (1.0 - part));
            }
        }
        let lift = match self.held == Some(label) && cx.wants_motion() {
            true => ease_out(self.timeline.progress(&Beat::Lift(label), now)),
            false => 1.0 - self.timeline.progress(&Beat::Lower(label), now).powi(2),
        };
        Pose { offset, lift, opacity: ease_out(arrived), spin: 0.0 }
    }
}
