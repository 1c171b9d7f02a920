//! Builds a level backwards: from an empty lot, it undoes departures, drags and garage releases.
//! Read the other way, those steps are a solution, and the line is written to suit them.

use std::rc::Rc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::curve::{FIRST_DRAG, GARAGE_STOCK, Plan};
use super::grid::{self, Cells, Spot};
use super::level::{Bus, BusLevel, Garage};
use super::moves::Move;
use super::rules::Jam;
use crate::core::geometry::Direction;

/// After each this many failed tries, one bus fewer will do, so that some try must succeed.
const TRIES_A_CONCESSION: usize = 6;

const DRAFTS: usize = 6;

/// One of a level's candidates: of a few drafts, the one in which the fewest buses can leave at once.
pub fn build(number: u32, candidate: u8) -> BusLevel {
    let plan = Plan::of(number);
    let mut rng = Pcg32::seed_from_u64(u64::from(number) << 8 | u64::from(candidate));
    let drafts = (0..DRAFTS).map(|_| draft(&plan, number, &mut rng));
    let Some(start) = drafts.min_by_key(|start| start.free_to_leave().max(2)) else {
        return BusLevel::default();
    };
    BusLevel { solution: start.shortened(start.level().solution.clone()), ..start.level().clone() }
}

/// A start whose solution the real rules confirm.
fn draft(plan: &Plan, number: u32, rng: &mut Pcg32) -> Jam {
    let mut tries = 0;
    loop {
        let least = plan.buses.saturating_sub(tries / TRIES_A_CONCESSION);
        tries += 1;
        let Some(level) = Builder::new(plan, number, rng).and_then(Builder::run) else { continue };
        let start = Jam::new(Rc::new(level));
        let level = start.level();
        let is_sound = level.buses.len() >= least
            && (number < FIRST_DRAG || level.needs_a_drag())
            && start.is_won_by(&level.solution);
        if is_sound {
            return start;
        }
    }
}

struct Builder<'a> {
    plan: &'a Plan,
    rng: &'a mut Pcg32,
    /// `starts` is the position so far, and `solution` the moves undone, the last move first.
    level: BusLevel,
}

impl<'a> Builder<'a> {
    fn new(plan: &'a Plan, number: u32, rng: &'a mut Pcg32) -> Option<Self> {
        let Plan { columns, rows, stalls, is_turned, .. } = *plan;
        let (grid, lot) =
            (grid::rectangle(columns, rows), plan.outline.cells(columns, rows, number));
        let level = BusLevel { columns, rows, grid, lot, stalls, is_turned, ..BusLevel::default() };
        let mut builder = Self { plan, rng, level };
        for _ in 0..plan.garages {
            (0..20).find_map(|_| builder.add_garage())?;
        }
        for _ in 0..plan.planters {
            builder.level.planters |= builder
                .any(lot & !builder.kept_clear() & !grid::spread(builder.level.fixed()))?
                .bit();
        }
        Some(builder)
    }

    fn run(mut self) -> Option<BusLevel> {
        let mut drags = 0;
        while self.level.buses.len() < self.plan.buses {
            let unfinished =
                self.level.garages.iter().position(|garage| garage.buses.len() < GARAGE_STOCK);
            // Drags are spread over the build, which spreads them over the game.
            let is_drag_due = drags * self.plan.buses
                < self.plan.drags * self.level.buses.len().saturating_sub(2);
            match unfinished {
                Some(garage) if self.below(2) == 0 => self.undo_release(garage)?,
                _ if is_drag_due && self.undo_drag().is_some() => drags += 1,
                _ if self.undo_departure().is_some() => {}
                _ => break,
            }
        }
        self.level.garages.iter().all(|garage| garage.buses.len() == GARAGE_STOCK).then_some(())?;
        self.level.solution.reverse();
        self.write_line();
        Some(self.level)
    }

    fn below(&mut self, limit: usize) -> usize {
        self.rng.random_range(0..limit.max(1) as u32) as usize
    }

    fn any(&mut self, cells: Cells) -> Option<Spot> {
        grid::spots(cells).nth(self.below(cells.count_ones() as usize))
    }

    fn parked(&self) -> Vec<(Bus, Spot)> {
        self.level
            .buses
            .iter()
            .zip(&self.level.starts)
            .filter_map(|(&bus, &at)| Some((bus, at?)))
            .collect()
    }

    fn taken(&self) -> Cells {
        self.parked().iter().fold(self.level.fixed(), |taken, (bus, at)| taken | bus.body(*at))
    }

    /// The way out of each garage that is still being stocked.
    fn kept_clear(&self) -> Cells {
        let unfinished =
            self.level.garages.iter().filter(|garage| garage.buses.len() < GARAGE_STOCK);
        unfinished.fold(0, |clear, garage| {
            clear | grid::ahead(garage.spot.bit(), garage.facing, self.level.grid)
        })
    }

    fn add_garage(&mut self) -> Option<()> {
        let busy = grid::spread(self.level.fixed()) | self.kept_clear();
        let garage = Garage {
            spot: self.any(self.level.lot & !busy)?,
            facing: Direction::ALL[self.below(4)],
            buses: vec![],
        };
        let way_out = grid::ahead(garage.spot.bit(), garage.facing, self.level.grid);
        let is_sound = (garage.doorway() & self.level.lot).count_ones() == 2
            && way_out.count_ones() > 3
            && way_out & busy == 0;
        is_sound.then(|| self.level.garages.push(garage))
    }

    fn arrive(&mut self, heading: Direction, length: u8, at: Spot) {
        self.level.solution.push(Move::Tap(self.level.buses.len() as u8));
        self.level.buses.push(Bus { colour: 0, heading, length });
        self.level.starts.push(Some(at));
    }

    /// Takes the bus in a doorway back inside, and at once undoes the departure that let it out,
    /// since no position may have a stocked garage with an empty doorway.
    fn undo_release(&mut self, index: usize) -> Option<()> {
        let garage = &mut self.level.garages[index];
        let (doorway, facing) = (grid::first(garage.doorway())?, garage.facing);
        if let Some(waiting) = self.level.starts.iter().position(|&at| at == Some(doorway)) {
            garage.buses.insert(0, waiting as u8);
            self.level.starts[waiting] = None;
        }
        self.arrive(facing, 2, doorway);
        Some(())
    }

    /// Brings a bus back to where it could have left from: deep in the lot and snug against others,
    /// so that the lot fills, and across other buses' ways out, so that few can leave at once.
    fn undo_departure(&mut self) -> Option<()> {
        let taken = self.taken();
        let open = self.level.lot & !taken & !self.kept_clear();
        let mut ways_out: Vec<_> =
            self.parked().iter().map(|&(bus, at)| self.level.way_out(bus, at)).collect();
        ways_out.retain(|way_out| way_out & taken == 0);
        let length = 2 + u8::from(
            self.plan.has_long_buses
                && self.level.buses.len() * 4 < self.plan.buses * 3
                && self.below(3) == 0,
        );
        let mut best: Option<(usize, Bus, Spot)> = None;
        for (length, heading) in
            (2..=length).flat_map(|length| Direction::ALL.map(|heading| (length, heading)))
        {
            let bus = Bus { colour: 0, heading, length };
            for at in grid::spots(bus.fits(open)) {
                let (body, way_out) = (bus.body(at), self.level.way_out(bus, at));
                if way_out & taken == 0 {
                    let snug = (grid::spread(body) & !open).count_ones();
                    let blocks = ways_out.iter().filter(|&other| other & body != 0).count() as u32;
                    let score = 3 * (way_out & open).count_ones()
                        + 4 * snug
                        + 9 * blocks
                        + 40 * u32::from(length);
                    let score = score as usize + self.below(14);
                    best = best.filter(|&(most, ..)| most >= score).or(Some((score, bus, at)));
                }
            }
        }
        best.map(|(_, bus, at)| self.arrive(bus.heading, bus.length, at))
    }

    /// Puts a bus back where no tap could free it: facing something fixed, or nose to nose.
    fn undo_drag(&mut self) -> Option<()> {
        let (taken, parked) = (self.taken(), self.parked());
        let doorways = self.level.garages.iter().fold(0, |all, garage| all | garage.doorway());
        (0..12).find_map(|_| {
            let id = self.below(self.level.buses.len());
            let (bus, at) = (self.level.buses[id], self.level.starts[id]?);
            let oncoming =
                parked.iter().filter(|(other, _)| other.heading == bus.heading.turned().turned());
            let dead_ends =
                oncoming.fold(self.level.fixed(), |all, (other, at)| all | other.body(*at));
            let room = bus.fits(self.level.grid & (!taken | bus.body(at)));
            let stops =
                grid::flood(at, room) & bus.fits(self.level.lot & !self.kept_clear()) & !at.bit();
            let stuck =
                grid::spots(stops).filter(|&to| self.level.way_out(bus, to) & dead_ends != 0);
            let stuck = stuck.fold(0, |all, to| all | to.bit());
            self.level.starts[id] = Some(self.any(stuck).filter(|_| bus.body(at) & doorways == 0)?);
            self.level.solution.push(Move::Drag(id as u8, at));
            Some(())
        })
    }

    /// Colours the buses, and lines up passengers so that the solution always leaves a stall spare.
    fn write_line(&mut self) {
        let mut waiting: Vec<(u8, u8)> = Vec::new();
        let mut palette = Vec::new();
        for step in self.level.solution.clone() {
            let Move::Tap(id) = step else { continue };
            if palette.is_empty() {
                palette = (0..self.plan.colours).collect();
            }
            let colour = palette.swap_remove(self.below(palette.len()));
            self.level.buses[usize::from(id)].colour = colour;
            waiting.push((colour, self.level.buses[usize::from(id)].seats()));
            let most_waiting = self.plan.colours.min(self.plan.stalls) - 1;
            self.board(&mut waiting, most_waiting.into());
        }
        self.board(&mut waiting, 1);
    }

    /// Adds runs of passengers until fewer than `most` buses wait.
    fn board(&mut self, waiting: &mut Vec<(u8, u8)>, most: usize) {
        while waiting.len() >= most {
            let colour = waiting[self.below(waiting.len())].0;
            let longest = waiting.iter().position(|&(other, _)| other == colour).unwrap_or(0);
            let run = waiting[longest].1.min(2 + self.below(3) as u8);
            self.level.line.extend(std::iter::repeat_n(colour, run.into()));
            waiting[longest].1 -= run;
            waiting.retain(|&(_, seats)| seats > 0);
        }
    }
}
