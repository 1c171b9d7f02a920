//! A position in Bus Jam. A move changes it at once and lists what happened, for the view to
//! animate afterwards.

use std::rc::Rc;

use super::grid::{self, Cells, Spot};
use super::level::{Bus, BusLevel};
use super::moves::Move;
use crate::core::history::Rules;

const MOST_BUSES: usize = 40;
/// Five, and the spare.
const MOST_STALLS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BusLocation {
    InGarage,
    Parked(Spot),
    /// In a stall, or gone.
    Away,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stalled {
    pub bus: u8,
    pub stall: u8,
    pub seated: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BusEvent {
    Arrived { bus: u8, from: Spot, stall: u8, by_crane: bool },
    Boarded { bus: u8 },
    Left { bus: u8 },
    Released { bus: u8 },
}

#[derive(Clone, Debug)]
pub struct Jam {
    level: Rc<BusLevel>,
    places: [BusLocation; MOST_BUSES],
    /// Parked buses, planters and garages.
    taken: Cells,
    /// The longest-waiting first.
    stalled: [Option<Stalled>; MOST_STALLS],
    boarded: u16,
    pub has_crane: bool,
    pub has_spare: bool,
}

/// Positions are only ever compared within one level.
impl PartialEq for Jam {
    fn eq(&self, other: &Self) -> bool {
        let state = |jam: &Self| (jam.places, jam.stalled, jam.has_crane, jam.has_spare);
        state(self) == state(other)
    }
}

impl Rules for Jam {
    type Move = Move;

    fn after(&self, step: Move) -> Option<Self> {
        self.play(step, &mut |_| {})
    }
}

impl Jam {
    pub fn new(level: Rc<BusLevel>) -> Self {
        let (places, stalled) = ([BusLocation::Away; MOST_BUSES], [None; MOST_STALLS]);
        let taken = level.fixed();
        let mut jam =
            Self { level, places, taken, stalled, boarded: 0, has_crane: true, has_spare: true };
        for (id, start) in (0..).zip(jam.level.starts.clone()) {
            jam.put(id, start.map_or(BusLocation::InGarage, BusLocation::Parked));
        }
        jam
    }

    pub fn level(&self) -> &BusLevel {
        &self.level
    }

    pub fn bus(&self, id: u8) -> Bus {
        self.level.buses[usize::from(id)]
    }

    pub fn place(&self, id: u8) -> BusLocation {
        self.places.get(usize::from(id)).copied().unwrap_or(BusLocation::Away)
    }

    pub fn spot(&self, id: u8) -> Option<Spot> {
        if let BusLocation::Parked(at) = self.place(id) { Some(at) } else { None }
    }

    pub fn parked(&self) -> Vec<(u8, Spot)> {
        (0..self.level.buses.len() as u8).filter_map(|id| Some((id, self.spot(id)?))).collect()
    }

    /// The same in reading order, which unlike their numbers gives nothing away.
    pub fn parked_by_place(&self) -> Vec<(u8, Spot)> {
        let (mut ordered, order) = (Vec::<(u8, Spot)>::new(), |spot: Spot| spot.index());
        for (id, spot) in self.parked() {
            ordered
                .insert(ordered.partition_point(|other| order(other.1) < order(spot)), (id, spot));
        }
        ordered
    }

    /// Buses that have yet to reach a stall.
    pub fn to_come(&self) -> impl Iterator<Item = u8> {
        (0..self.level.buses.len() as u8).filter(|&id| self.place(id) != BusLocation::Away)
    }

    pub fn stalled(&self) -> impl Iterator<Item = Stalled> {
        self.stalled.iter().map_while(|&stalled| stalled)
    }

    pub fn stalls(&self) -> u8 {
        self.level.stalls + u8::from(!self.has_spare)
    }

    /// The passengers who still wait.
    pub fn line(&self) -> &[u8] {
        &self.level.line[self.boarded.into()..]
    }

    pub fn is_won(&self) -> bool {
        self.line().is_empty()
    }

    /// Boarding never stops while it can go on, so with no stall free the head matches none.
    pub fn is_lost(&self) -> bool {
        self.free_stall().is_none()
    }

    pub fn has_used_a_helper(&self) -> bool {
        !(self.has_crane && self.has_spare)
    }

    /// What stands between a parked bus and the grid's edge.
    pub fn in_the_way(&self, id: u8, at: Spot) -> Cells {
        self.level.way_out(self.bus(id), at) & self.others(id)
    }

    /// How many parked buses have a clear way out.
    pub fn free_to_leave(&self) -> usize {
        self.parked().iter().filter(|&&(id, at)| self.in_the_way(id, at) == 0).count()
    }

    /// The top-left cells that a bus could pass through, if it could get there.
    pub fn room_for(&self, id: u8) -> Cells {
        self.bus(id).fits(self.level.grid & !self.others(id))
    }

    /// Where a drag can leave a bus. It may cross cells outside the lot, but not stop on them.
    pub fn destinations(&self, id: u8) -> Cells {
        let Some(at) = self.spot(id) else { return 0 };
        grid::flood(at, self.room_for(id)) & self.bus(id).fits(self.level.lot) & !at.bit()
    }

    /// The position after a move, or `None` if it is illegal.
    pub fn play(&self, step: Move, tell: &mut dyn FnMut(BusEvent)) -> Option<Self> {
        let mut jam = self.clone();
        match step {
            Move::SpareStall if self.has_spare && !self.is_won() => jam.has_spare = false,
            Move::Drag(id, to) if !self.is_lost() && self.destinations(id) & to.bit() != 0 => {
                jam.put(id, BusLocation::Parked(to));
            }
            Move::Tap(id) if self.in_the_way(id, self.spot(id)?) == 0 => {
                jam.stall(id, false, tell)?
            }
            Move::Crane(id) if self.has_crane => jam.stall(id, true, tell)?,
            _ => return None,
        }
        for garage in &self.level.garages {
            let next = garage.buses.iter().find(|&&id| jam.place(id) == BusLocation::InGarage);
            if let Some(&bus) = next.filter(|_| jam.taken & garage.doorway() == 0) {
                jam.put(bus, BusLocation::Parked(grid::first(garage.doorway())?));
                tell(BusEvent::Released { bus });
            }
        }
        Some(jam)
    }

    /// A number that tells positions apart, all but certainly.
    pub(super) fn fingerprint(&self) -> u64 {
        let places = self.places[..self.level.buses.len()].iter().map(|place| match place {
            BusLocation::Parked(at) => u64::from(at.bit().trailing_zeros()),
            other => 200 + u64::from(*other == BusLocation::Away),
        });
        let stalled =
            self.stalled().map(|stalled| u64::from(stalled.bus) << 8 | u64::from(stalled.seated));
        places
            .chain(stalled)
            .fold(0, |hash, part| (hash.rotate_left(23) ^ part).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }

    fn others(&self, id: u8) -> Cells {
        self.taken & !self.spot(id).map_or(0, |at| self.bus(id).body(at))
    }

    fn put(&mut self, id: u8, place: BusLocation) {
        self.taken = self.others(id);
        self.places[usize::from(id)] = place;
        self.taken |= self.spot(id).map_or(0, |at| self.bus(id).body(at));
    }

    pub fn free_stalls(&self) -> usize {
        usize::from(self.stalls()) - self.stalled().count()
    }

    pub fn free_stall(&self) -> Option<u8> {
        (0..self.stalls()).find(|&stall| self.stalled().all(|stalled| stalled.stall != stall))
    }

    fn stall(&mut self, bus: u8, by_crane: bool, tell: &mut dyn FnMut(BusEvent)) -> Option<()> {
        let from = self.spot(bus)?;
        self.has_crane &= !by_crane;
        tell(BusEvent::Arrived { bus, from, stall: self.free_stall()?, by_crane });
        self.summon(bus, tell)
    }

    /// Puts a bus in a stall from wherever it is, and lets the line board.
    pub(super) fn summon(&mut self, bus: u8, tell: &mut dyn FnMut(BusEvent)) -> Option<()> {
        self.stalled[self.stalled().count()] =
            Some(Stalled { bus, stall: self.free_stall()?, seated: 0 });
        self.put(bus, BusLocation::Away);
        while let Some(&colour) = self.line().first() {
            let found = self
                .stalled()
                .enumerate()
                .find(|(_, stalled)| self.bus(stalled.bus).colour == colour);
            let Some((index, mut stalled)) = found else { break };
            (stalled.seated, self.boarded) = (stalled.seated + 1, self.boarded + 1);
            self.stalled[index] = Some(stalled);
            tell(BusEvent::Boarded { bus: stalled.bus });
            if stalled.seated == self.bus(stalled.bus).seats() {
                self.stalled.copy_within(index + 1.., index);
                self.stalled[MOST_STALLS - 1] = None;
                tell(BusEvent::Left { bus: stalled.bus });
            }
        }
        Some(())
    }

    /// Whether these moves, played from here, win.
    pub fn is_won_by(&self, moves: &[Move]) -> bool {
        moves
            .iter()
            .try_fold(self.clone(), |jam, &step| jam.after(step))
            .is_some_and(|jam| jam.is_won())
    }

    /// A winning line without the drags that it can do without.
    pub(super) fn shortened(&self, mut moves: Vec<Move>) -> Vec<Move> {
        let needless = |moves: &[Move]| {
            let mut drags =
                (0..moves.len()).filter(|&index| matches!(moves[index], Move::Drag(..)));
            drags.find(|&index| self.is_won_by(&[&moves[..index], &moves[index + 1..]].concat()))
        };
        while let Some(index) = needless(&moves) {
            moves.remove(index);
        }
        moves
    }
}
