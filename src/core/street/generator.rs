//! Makes a level to a plan, by changing one piece at a time and keeping what comes nearer to it. It
//! uses integers and a budget of work, so one seed always gives one level.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::demands::Demands;
use super::map::{Map, Survey};
use super::plan::{MOST_POSITIONS, Plan};
use super::position::Street;
use super::rules::{AnyRule, RuleKind};
use crate::core::geometry::{Axis, CELLS, Cell, EXIT_ROW};
use crate::core::lot::Lot;
use crate::core::traffic::{Piece, Traffic};
use crate::core::vehicle::{CAR, Label, TRUCK, Vehicle};

/// The positions that a search may look at, for each move of par. It keeps a rebuild quick.
const BUDGET: usize = 30_000;
/// Of the positions at the right distance from a win, this many are tried as the start.
const STARTS_TRIED: usize = 12;
const MOST_CELLS_OF_A_RULE: u32 = 3;
/// A trick counts for this many moves of par, or the search would make long levels with an idle rule.
const WORTH_OF_A_TRICK: u32 = 3;
const COST_OF_A_STEP: usize = 10;
const FIRST_PIECES: usize = 6;
/// A fuller lot has fewer positions, so the search may carry this many that it prunes at the end.
const SPARE_PIECES: usize = 3;

struct Search<'a> {
    plan: &'a Plan,
    rng: Pcg32,
    spent: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    start: Street,
    par: u32,
    positions: usize,
    shortfall: u32,
}

/// `None` if the budget runs out.
pub fn generate(plan: &Plan, seed: u64) -> Option<Street> {
    let mut search = Search { plan, rng: Pcg32::seed_from_u64(seed), spent: 0 };
    let mut current = search.fresh();
    while search.spent < BUDGET * *plan.pars.start() as usize {
        let changed = search.changed(&current.start);
        // Small maps are quick, so a change that makes one much larger is not followed up.
        let most = (current.positions * 3 / 2 + 80).min(MOST_POSITIONS);
        let Some(mut next) = search.best_start(changed, most) else { continue };
        if next.shortfall == 0 {
            let mut start = next.start;
            while let Some(smaller) = start.without_a_needless_piece(next.par) {
                start = smaller;
            }
            let Some(map) = search.map(start, MOST_POSITIONS) else { continue };
            next = search.judge(&map, 0);
            if next.shortfall == 0 && start.traffic().pieces().count() <= plan.most_pieces {
                return Street::new(&start.traffic().lettered(), &start.rules());
            }
        }
        // A step back is taken with half the chance for each point lost, to get out of a rut.
        let cost = |it: Candidate| it.shortfall + it.positions.ilog2() * 3 / 2;
        if search.rng.random_ratio(1, 1 << cost(next).saturating_sub(cost(current)).min(30)) {
            current = next;
        }
    }
    None
}

impl Search<'_> {
    /// `None` if it has more than `most` positions.
    fn map(&mut self, start: Street, most: usize) -> Option<Map> {
        let mut survey = Survey::new(start);
        while !survey.advance(1) && survey.count_positions() <= most {}
        self.spent += survey.count_positions() + COST_OF_A_STEP;
        (survey.count_positions() <= most).then(|| survey.finish())
    }

    /// Of the positions that a street leads to, the best to begin with.
    fn best_start(&mut self, street: Street, most: usize) -> Option<Candidate> {
        let map = self.map(street, most)?;
        let furthest = map.moves_left.iter().flatten().copied().max()?;
        let wanted =
            furthest.saturating_sub(1).clamp(1, *self.plan.pars.start())..=*self.plan.pars.end();
        let is_start = |&index: &usize| {
            let position = map.positions[index];
            map.moves_left[index].is_some_and(|par| wanted.contains(&par))
                && Street::new(position.traffic(), &position.rules()) == Some(position)
        };
        let mut starts: Vec<_> = (0..map.count_positions()).filter(is_start).collect();
        let tried: Vec<_> = (0..STARTS_TRIED.min(starts.len()))
            .map(|_| starts.swap_remove(self.pick(starts.len())))
            .collect();
        let best = tried.into_iter().min_by_key(|&index| self.shortfall(&map, index))?;
        Some(self.judge(&map, best))
    }

    fn shortfall(&self, map: &Map, index: usize) -> u32 {
        let lacking = self.plan.pars.start().saturating_sub(map.moves_left[index].unwrap_or(0));
        lacking + WORTH_OF_A_TRICK * self.plan.shortfall(Demands::of(map, index))
    }

    fn judge(&self, map: &Map, index: usize) -> Candidate {
        let (start, par) = (map.positions[index], map.moves_left[index].unwrap_or(0));
        // Proving that a rule is needed is slow, so it waits until the tricks are there.
        let is_idle =
            self.plan.shortfall(Demands::of(map, index)) > 0 || !start.needs_its_rules(par);
        let shortfall = self.shortfall(map, index) + WORTH_OF_A_TRICK * u32::from(is_idle);
        Candidate { start, par, positions: map.count_positions(), shortfall }
    }

    fn fresh(&mut self) -> Candidate {
        loop {
            let mut traffic = Traffic::of([]);
            for _ in 0..FIRST_PIECES {
                traffic = self.with_a_piece(&traffic).unwrap_or(traffic);
            }
            let rules: Vec<_> =
                self.plan.kinds.iter().map(|&kind| self.any_rule(kind, &[])).collect();
            let street = Street::new(&traffic, &rules);
            if let Some(found) = street.and_then(|it| self.best_start(it, MOST_POSITIONS)) {
                return found;
            }
        }
    }

    /// With a rule moved, or with a piece added, taken away or replaced.
    fn changed(&mut self, street: &Street) -> Street {
        loop {
            let (mut traffic, mut rules) = (*street.traffic(), street.rules());
            let change = self.rng.random_range(0..10u32);
            if change < 2 {
                let place = self.pick(rules.len());
                rules[place] = self.any_rule(rules[place].kind(), &rules[place].get().cells());
            }
            if (2..8).contains(&change) {
                let pieces: Vec<_> = traffic.pieces().collect();
                traffic = traffic.without(pieces[self.pick(pieces.len())]);
            }
            if change > 2 {
                traffic = (0..20).find_map(|_| self.with_a_piece(&traffic)).unwrap_or(traffic);
            }
            let fits = traffic.pieces().count() <= self.plan.most_pieces + SPARE_PIECES;
            if let Some(changed) = Street::new(&traffic, &rules).filter(|it| fits && it != street) {
                return changed;
            }
        }
    }

    /// It keeps some of the cells that it had.
    fn any_rule(&mut self, kind: RuleKind, had: &[Cell]) -> AnyRule {
        loop {
            let count = self.rng.random_range(1..=MOST_CELLS_OF_A_RULE) as usize;
            let cell = |index: usize| match had.get(index) {
                Some(&kept) if self.rng.random() => kept,
                _ => self.any_cell(),
            };
            if let Some(rule) = kind.at(&(0..count).map(cell).collect::<Vec<_>>()) {
                return rule;
            }
        }
    }

    /// The red car comes first. Without a turntable, it has the exit row to itself.
    fn with_a_piece(&mut self, traffic: &Traffic) -> Option<Traffic> {
        let (label, mut cell) = (traffic.free_label(), self.any_cell());
        let (is_red, can_turn) =
            (label == Label::RED, self.plan.kinds.contains(&RuleKind::Turntable));
        if !is_red && self.rng.random_ratio(3, 20) {
            return traffic.with(Piece::Planter(cell));
        }
        let mut axis = if self.rng.random() { Axis::Horizontal } else { Axis::Vertical };
        if is_red && (!can_turn || self.rng.random()) {
            (cell, axis) = (Cell::new(EXIT_ROW, cell.column())?, Axis::Horizontal);
        }
        let length = if !is_red && self.rng.random_ratio(1, 4) { TRUCK } else { CAR };
        let vehicle = Vehicle::new(label, cell, axis, length)?;
        traffic
            .with(Piece::Vehicle(vehicle))
            .filter(|_| is_red || can_turn || !vehicle.is_in_exit_row())
    }

    fn any_cell(&mut self) -> Cell {
        Cell::of_bit(self.rng.random_range(0..CELLS as u32))
    }

    /// It draws a `u32`, since `usize` differs between machines.
    fn pick(&mut self, count: usize) -> usize {
        self.rng.random_range(0..count as u32) as usize
    }
}
