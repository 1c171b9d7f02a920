//! A position of Side streets, and its moves.

use std::ops::RangeInclusive;

use super::rules::{AnyRule, Rule, RuleKind};
use crate::core::deed::Deed;
use crate::core::geometry::{Bitboard, CELLS, SIDE};
use crate::core::history::Rules;
use crate::core::journey::Journey;
use crate::core::lot::Lot;
use crate::core::traffic::Traffic;
use crate::core::vehicle::{CAR, Label, Move, Vehicle};

const MOST_RULES: usize = 2;
/// A key has a bit for each cell, and this many for each of the letters `A` to `M`.
const KEY_BITS: usize = 7;
const MOST_VEHICLES: usize = (u128::BITS as usize - CELLS) / KEY_BITS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StreetMove {
    Slide(Move),
    Turn,
}

impl From<Move> for StreetMove {
    fn from(slide: Move) -> Self {
        Self::Slide(slide)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Street {
    traffic: Traffic,
    rules: [Option<AnyRule>; MOST_RULES],
}

impl Street {
    /// `None` unless a level could begin so.
    pub fn new(traffic: &Traffic, rules: &[AnyRule]) -> Option<Self> {
        let mut traffic = traffic.mapped(|_, vehicle| vehicle.with_siren(false));
        let mut taken = Bitboard::EMPTY;
        for rule in rules.iter().map(AnyRule::get) {
            traffic = rule.admit(traffic).filter(|_| !taken.overlaps(rule.footprint()))?;
            taken = taken | rule.footprint();
        }
        let is_sound = rules.len() <= MOST_RULES
            && rules.iter().all(|&it| it.kind().at(&it.get().cells()) == Some(it))
            && traffic.vehicle(Label::RED)?.length() == CAR
            && traffic.vehicles().iter().all(|it| it.label().index() < MOST_VEHICLES)
            && !traffic.vehicles().iter().any(|it| it.is_astride() || it.is_at_exit());
        is_sound.then(|| Self { traffic, rules: std::array::from_fn(|it| rules.get(it).copied()) })
    }

    pub fn rules(&self) -> Vec<AnyRule> {
        self.rules.into_iter().flatten().collect()
    }

    pub fn kinds(&self) -> Vec<RuleKind> {
        self.rules.iter().flatten().map(AnyRule::kind).collect()
    }

    fn each_rule(&self) -> impl Iterator<Item = &dyn Rule> {
        self.rules.iter().flatten().map(AnyRule::get)
    }

    /// Tells the positions of one level apart.
    pub(super) fn key(&self) -> u128 {
        let mut key = 0;
        for vehicle in self.traffic.vehicles() {
            let place = 1 + 2 * vehicle.first().index() + vehicle.axis() as usize;
            key |= (place as u128) << (CELLS + KEY_BITS * vehicle.label().index());
        }
        self.each_rule().fold(key, |key, rule| key ^ u128::from(rule.obstacles().bits()))
    }

    /// Whether all that have to leave are at their exits, or gone.
    pub fn is_solved(&self) -> bool {
        let has_to_leave = |it: &&Vehicle| it.is_red() || it.is_ambulance();
        self.traffic.vehicles().iter().filter(has_to_leave).all(|it| it.is_at_exit())
    }

    /// Every legal move, with the position that it leads to.
    pub fn for_each_move(&self, mut visit: impl FnMut(StreetMove, &Self)) {
        for &vehicle in self.traffic.vehicles() {
            for steps in self.reach(vehicle) {
                let journey = Journey::sliding(vehicle, steps);
                if let Some(next) = self.after_sliding(journey) {
                    visit(journey.slide().into(), &next);
                }
            }
        }
        if let Some(next) = self.after(StreetMove::Turn) {
            visit(StreetMove::Turn, &next);
        }
    }

    /// For a slide that is within its vehicle's reach.
    fn after_sliding(&self, journey: Journey) -> Option<Self> {
        if journey.steps == 0 || !self.each_rule().all(|rule| rule.may_stop(journey.to)) {
            return None;
        }
        let mut next = Self { traffic: self.traffic.replacing(journey.from, journey.to), ..*self };
        for rule in next.rules.iter_mut().flatten() {
            rule.get_mut().follow(journey, &mut next.traffic);
        }
        Some(next)
    }

    fn turned(&self) -> Option<Traffic> {
        self.each_rule().find_map(|rule| rule.turned(&self.traffic))
    }

    fn room(&self, vehicle: Vehicle, sign: i8) -> i8 {
        let to_end = match sign {
            _ if self.joins_ends(vehicle) => SIDE - 1,
            1 => SIDE - vehicle.length() - vehicle.offset(),
            _ => vehicle.offset(),
        };
        let others = self.traffic.occupied() - vehicle.cells();
        let free =
            vehicle.ahead(sign).take(to_end.into()).take_while(|&it| !others.contains(it)).count();
        self.each_rule().fold(free, |free, rule| rule.room(&self.traffic, vehicle, sign, free))
            as i8
    }
}

impl Rules for Street {
    type Move = StreetMove;

    fn after(&self, step: StreetMove) -> Option<Self> {
        let StreetMove::Slide(Move { label, steps }) = step else {
            return Some(Self { traffic: self.turned()?, ..*self });
        };
        let vehicle = self.traffic.vehicle(label).filter(|&it| self.reach(it).contains(&steps))?;
        self.after_sliding(Journey::sliding(vehicle, steps))
    }

    /// Six cells through a tunnel lead back to the same place.
    fn merged(first: StreetMove, second: StreetMove) -> Option<StreetMove> {
        let (first, second) = (Self::slide_of(first)?, Self::slide_of(second)?);
        let steps = (first.steps + second.steps) % SIDE as i8;
        (first.label == second.label).then_some(Move { steps, ..first }.into())
    }
}

impl Lot for Street {
    fn traffic(&self) -> &Traffic {
        &self.traffic
    }

    fn reach(&self, vehicle: Vehicle) -> RangeInclusive<i8> {
        -self.room(vehicle, -1)..=self.room(vehicle, 1)
    }

    fn slide_of(step: StreetMove) -> Option<Move> {
        if let StreetMove::Slide(slide) = step { Some(slide) } else { None }
    }

    fn journey(&self, step: StreetMove) -> Option<Journey> {
        if let StreetMove::Slide(Move { label, steps }) = step {
            return Some(Journey::sliding(self.traffic.vehicle(label)?, steps));
        }
        let turned = self.turned()?;
        let mut pairs = self.traffic.vehicles().iter().zip(turned.vehicles());
        pairs.find(|(from, to)| from != to).map(|(&from, &to)| Journey { from, to, steps: 0 })
    }

    fn deed(&self, journey: Journey) -> Option<Deed> {
        self.each_rule().find_map(|rule| rule.deed(journey))
    }

    fn joins_ends(&self, vehicle: Vehicle) -> bool {
        self.each_rule().any(|rule| rule.joins_ends(vehicle))
    }

    fn touched(&self, journey: Journey) -> Bitboard {
        self.each_rule().fold(journey.way(), |cells, rule| cells | rule.touched(journey))
    }
}
