//! What a level asks of the player: its tricks, its rules, and each of its pieces.

use std::collections::BTreeMap;

use super::map::{Map, par_within};
use super::position::{Street, StreetMove};
use super::rules::{Act, TRICKS};
use crate::core::lot::Lot;
use crate::core::traffic::Piece;

/// One bit for each trick: the first rule's, and then the second's.
pub type Tricks = u16;

pub const TRICKS_OF_ONE_RULE: Tricks = (1 << TRICKS) - 1;

/// What every shortest solution has, so that no player at par can miss it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Demands {
    pub tricks: Tricks,
    /// The fewest of its moves that are tricks.
    pub uses: u32,
}

impl Demands {
    /// Of the level that starts at this index of a map.
    pub fn of(map: &Map, index: usize) -> Self {
        let none = Self { tricks: 0, uses: 0 };
        let (start, mut layer) = (&map.positions[index], BTreeMap::from([(index, none)]));
        for _ in 0..map.moves_left[index].unwrap_or(0) {
            for (here, so_far) in std::mem::take(&mut layer) {
                for (step, next) in map.best_moves(here) {
                    let tricks = tricks_of(step, &map.positions[here], start);
                    let uses = so_far.uses + u32::from(tricks != 0);
                    let own = Self { tricks: so_far.tricks | tricks, uses };
                    layer.entry(next).and_modify(|it| *it = it.shared_with(own)).or_insert(own);
                }
            }
        }
        layer.into_values().reduce(Self::shared_with).unwrap_or(none)
    }

    fn shared_with(self, other: Self) -> Self {
        Self { tricks: self.tricks & other.tricks, uses: self.uses.min(other.uses) }
    }
}

fn tricks_of(step: StreetMove, position: &Street, start: &Street) -> Tricks {
    let Some(journey) = position.journey(step) else { return 0 };
    let began = start.traffic().vehicle(journey.from.label()).unwrap_or(journey.from);
    let mut tricks = 0;
    for (place, (rule, first)) in position.rules().iter().zip(start.rules()).enumerate() {
        let first_cells = first.get().obstacles();
        let act = Act { journey, before: position.traffic(), start: began, first_cells };
        for (number, is_used) in rule.get().tricks(&act).into_iter().enumerate() {
            tricks |= Tricks::from(is_used) << (place * TRICKS + number);
        }
    }
    tricks
}

impl Street {
    /// Whether taking away any one rule changes par, both when its obstacles become plain ground
    /// and when they become planters.
    pub fn needs_its_rules(&self, par: u32) -> bool {
        self.without_each_rule().into_iter().all(|it| par_within(it, par) != Some(par))
    }

    pub fn without_each_rule(&self) -> Vec<Self> {
        let mut streets = Vec::new();
        for rule in self.rules() {
            let others: Vec<_> = self.rules().into_iter().filter(|&it| it != rule).collect();
            let planted = self.traffic().filled(rule.get().obstacles().cells().map(Piece::Planter));
            streets.extend(Self::new(self.traffic(), &others));
            streets.extend(Self::new(&planted, &others).filter(|_| planted != *self.traffic()));
        }
        streets
    }

    /// The level less one piece that par does not depend on, if it has such a piece.
    pub fn without_a_needless_piece(&self, par: u32) -> Option<Self> {
        let (traffic, rules) = (self.traffic(), self.rules());
        let mut smaller: Vec<_> = traffic
            .obstacles()
            .filter(|piece| !matches!(piece, Piece::Vehicle(it) if it.is_ambulance()))
            .filter_map(|piece| Self::new(&traffic.without(piece), &rules))
            .collect();
        for (place, rule) in rules.iter().enumerate() {
            for index in 0..rule.get().cells().len() {
                let (mut cells, mut rules) = (rule.get().cells(), rules.clone());
                cells.remove(index);
                if let Some(fewer) = rule.kind().at(&cells) {
                    rules[place] = fewer;
                    smaller.extend(Self::new(traffic, &rules));
                }
            }
        }
        smaller.into_iter().find(|&it| par_within(it, par) == Some(par))
    }
}
