//! A timetable for what a move has already done: when each bus reaches its stall, each passenger
//! sets off, and each full bus leaves. New moves join the end of it, so input never waits.

use crate::app::time::Millis;
use crate::core::bus::grid::Spot;
use crate::core::bus::{Happening, Jam};

const DRIVE: Millis = 620.0;
/// From one passenger's setting off to the next's.
const PACE: Millis = 75.0;
pub const WALK: Millis = 300.0;
pub const LEAVE: Millis = 520.0;
/// A stall that a bus is coming to is cleared within this time, however fast the player taps.
const LONGEST_WAIT: Millis = 800.0;
const LONG_AGO: Millis = -1e9;

pub struct Visit {
    pub bus: u8,
    pub stall: u8,
    /// Where it came from, and whether by crane.
    pub from: Option<(Spot, bool)>,
    pub set_off: Millis,
    pub arrives: Millis,
    /// When each of its passengers leaves the line.
    pub walks: Vec<Millis>,
    pub leaves: Option<Millis>,
}

pub struct Station {
    pub visits: Vec<Visit>,
    /// When the latest passenger leaves the line.
    last_walk: Millis,
}

impl Station {
    pub fn at_rest(jam: &Jam) -> Self {
        let visits = jam.stalled().map(|stalled| Visit {
            bus: stalled.bus,
            stall: stalled.stall,
            from: None,
            set_off: LONG_AGO,
            arrives: LONG_AGO,
            walks: vec![LONG_AGO; stalled.seated.into()],
            leaves: None,
        });
        Self { visits: visits.collect(), last_walk: LONG_AGO }
    }

    pub fn enact(&mut self, happenings: &[Happening], now: Millis) {
        for &happening in happenings {
            match happening {
                Happening::Arrived { bus, from, stall, by_crane } => {
                    let before = self.visits.iter().filter(|visit| visit.stall == stall);
                    let wait = before.filter_map(|visit| visit.leaves).fold(now, Millis::max) - now;
                    self.hurry(now, LONGEST_WAIT / wait.max(LONGEST_WAIT));
                    let arrives = now + DRIVE.max(wait.min(LONGEST_WAIT) + LEAVE);
                    let from = Some((from, by_crane));
                    self.visits.push(Visit {
                        bus,
                        stall,
                        from,
                        set_off: now,
                        arrives,
                        walks: vec![],
                        leaves: None,
                    });
                }
                Happening::Boarded { bus } | Happening::Left { bus } => {
                    let Some(visit) = self.visits.iter_mut().find(|visit| visit.bus == bus) else {
                        continue;
                    };
                    if matches!(happening, Happening::Left { .. }) {
                        visit.leaves = Some(self.last_walk + WALK + 80.0);
                    } else {
                        self.last_walk =
                            (self.last_walk + PACE).max(visit.arrives - WALK / 2.0).max(now);
                        visit.walks.push(self.last_walk);
                    }
                }
                Happening::Released { .. } => {}
            }
        }
    }

    /// Shrinks the time until all that is still to happen. Buses on the road stay where they are.
    fn hurry(&mut self, now: Millis, factor: f64) {
        let sooner = |time: &mut Millis| *time = time.min(now + (*time - now) * factor);
        sooner(&mut self.last_walk);
        for visit in &mut self.visits {
            if now < visit.arrives {
                visit.set_off = now - (now - visit.set_off) * factor;
            }
            sooner(&mut visit.arrives);
            visit.walks.iter_mut().for_each(sooner);
            visit.leaves.iter_mut().for_each(sooner);
        }
    }

    pub fn last_departure(&self) -> Millis {
        self.visits.iter().filter_map(|visit| visit.leaves).fold(LONG_AGO, Millis::max)
    }

    /// Forgets buses that have gone, and tells whether anything still moves.
    pub fn settle(&mut self, now: Millis) -> bool {
        self.visits.retain(|visit| visit.leaves.is_none_or(|leaves| now < leaves + LEAVE));
        now < self.last_walk + WALK
            || self.visits.iter().any(|visit| now < visit.arrives || visit.leaves.is_some())
    }
}
