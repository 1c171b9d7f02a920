//! A timetable for what the rules have already done: when each bus reaches its stall, each
//! passenger boards, and each full bus leaves. New moves join the end of it, so input never waits.

use super::layout::Layout;
use crate::app::contract::{Commands, Context};
use crate::app::draw::motion::length;
use crate::app::draw::{Cue, Timeline};
use crate::app::geometry::Point;
use crate::app::sound::Sound;
use crate::app::time::Millis;
use crate::core::bus::grid::Spot;
use crate::core::bus::{BusEvent, Jam};

/// From one passenger's setting off to the next's.
const PACE: Millis = 80.0;
const WALK: Millis = 480.0;
const LEAVE: Millis = 1250.0;
/// The share of that which it takes to back out of a stall.
pub const BACKING: f32 = 0.3;
const FLIGHT: Millis = 900.0;
/// A stall that a bus is coming to is cleared within this time, however fast the player taps.
const LONGEST_WAIT: Millis = 1100.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    /// `lead` is how far it had been dragged on its way already.
    Drive {
        bus: u8,
        stall: u8,
        from: Spot,
        lead: Point,
    },
    Lift {
        bus: u8,
        stall: u8,
        from: Spot,
    },
    /// A passenger, by their place in the whole line.
    Walk {
        bus: u8,
        stall: u8,
        passenger: usize,
    },
    Leave {
        bus: u8,
        stall: u8,
    },
    /// With the bus that makes it.
    Sound(Sound, u8),
}

#[derive(Default)]
pub struct Station {
    timeline: Timeline<Act>,
    /// How many buses have left, on moves that each sent at least one off.
    streak: u8,
}

impl Station {
    pub fn cues(&self) -> &[Cue<Act>] {
        self.timeline.cues()
    }

    /// Acts out what one move made of a position.
    pub fn enact(
        &mut self,
        before: &Jam,
        events: &[BusEvent],
        lead: Point,
        layout: &Layout,
        now: Millis,
    ) {
        let mut passenger = before.level().line.len() - before.line().len();
        let mut stalls: Vec<_> = before.stalled().map(|it| (it.bus, it.stall)).collect();
        let stall_of =
            |stalls: &[(u8, u8)], bus| stalls.iter().find(|it| it.0 == bus).map_or(0, |it| it.1);
        let streak = self.streak;
        for &event in events {
            match event {
                BusEvent::Arrived { bus, from, stall, by_crane } => {
                    stalls.push((bus, stall));
                    let (kind, start) =
                        (before.bus(bus), layout.centre(before.bus(bus).body(from)) + lead);
                    let far = length(&layout.way_in(start, kind.heading, stall, kind.length));
                    match by_crane {
                        true => self.arrive(Act::Lift { bus, stall, from }, stall, FLIGHT, now),
                        false => self.arrive(
                            Act::Drive { bus, stall, from, lead },
                            stall,
                            380.0 + 0.3 * f64::from(far),
                            now,
                        ),
                    }
                }
                BusEvent::Boarded { bus } => {
                    let start = (self.end_of(|act| matches!(act, Act::Walk { .. }), now - WALK)
                        - WALK
                        + PACE)
                        .max(self.arrival_of(bus, now) - WALK + PACE)
                        .max(now);
                    self.timeline.add(
                        Act::Walk { bus, stall: stall_of(&stalls, bus), passenger },
                        start,
                        WALK,
                    );
                    passenger += 1;
                }
                BusEvent::Left { bus } => {
                    let start = self.end_of(|act| matches!(act, Act::Walk { .. }), now) + 90.0;
                    self.streak = self.streak.saturating_add(1);
                    self.timeline.add(
                        Act::Leave { bus, stall: stall_of(&stalls, bus) },
                        start,
                        LEAVE,
                    );
                    self.timeline.add(
                        Act::Sound(Sound::Departure { streak: self.streak }, bus),
                        start,
                        0.0,
                    );
                }
                BusEvent::Released { .. } => {}
            }
        }
        if self.streak == streak && has_arrival(events) {
            self.streak = 0;
        }
    }

    fn arrive(&mut self, act: Act, stall: u8, journey: Millis, now: Millis) {
        let leaving = self
            .cues()
            .iter()
            .filter(|cue| matches!(cue.event, Act::Leave { stall: from, .. } if from == stall));
        let cleared = |cue: &Cue<Act>| cue.start + (cue.end - cue.start) * 0.5 - now;
        let wait = leaving.map(cleared).fold(0.0, Millis::max);
        self.timeline.hurry(now, LONGEST_WAIT / wait.max(LONGEST_WAIT));
        self.timeline.add(act, now, journey.max(wait.min(LONGEST_WAIT) + 200.0));
    }

    fn end_of(&self, is_meant: impl Fn(&Act) -> bool, soonest: Millis) -> Millis {
        self.timeline.end_of(is_meant, soonest)
    }

    fn arrival_of(&self, wanted: u8, now: Millis) -> Millis {
        self.end_of(
            |act| matches!(*act, Act::Drive { bus, .. } | Act::Lift { bus, .. } if bus == wanted),
            now,
        )
    }

    /// When the last full bus sets off.
    pub fn last_departure(&self, now: Millis) -> Millis {
        self.end_of(|act| matches!(act, Act::Sound(..)), now)
    }

    /// Plays what is due, and tells whether anything still moves.
    pub fn settle(&mut self, cx: &Context, out: &mut Commands) -> bool {
        let finished = self.timeline.take_finished(cx.now(), cx.wants_motion());
        if let Some(&Act::Sound(sound, _)) =
            finished.iter().rfind(|act| matches!(act, Act::Sound(..)))
        {
            out.play(sound);
        }
        self.timeline.is_running()
    }
}

/// A drag does not break a streak, but a bus that comes and sends none off does.
fn has_arrival(events: &[BusEvent]) -> bool {
    events.iter().any(|event| matches!(event, BusEvent::Arrived { .. }))
}
