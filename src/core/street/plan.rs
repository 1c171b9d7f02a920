//! What each of the 140 levels is to be. In a street, each trick is met, then varied, then combined.

use std::ops::RangeInclusive;

use super::demands::{Demands, TRICKS_OF_ONE_RULE, Tricks};
use super::rules::RuleKind::{self, Ambulance, Bales, Barrier, Ice, Tunnel, Turntable};
use super::rules::TRICKS;

pub const STREET_LENGTH: u32 = 20;
/// Each street's rule, in the order of their levels. `None` is the street where rules come in pairs.
pub const STREET_RULES: &[Option<RuleKind>] =
    &[Some(Ambulance), Some(Ice), Some(Turntable), Some(Barrier), Some(Tunnel), Some(Bales), None];
/// So that a phone maps any level in a moment.
pub const MOST_POSITIONS: usize = 6000;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Its trick is new, and it has none that comes later.
    Meet,
    Vary,
    Combine,
    /// It may have any of the tricks, but has several.
    Boss,
}

/// For each level of a street: its role, the trick that leads it, and its par.
const STEPS: [(Role, usize, RangeInclusive<u32>); STREET_LENGTH as usize] = [
    (Role::Meet, 0, 3..=4),
    (Role::Meet, 1, 4..=8),
    (Role::Vary, 0, 6..=8),
    (Role::Meet, 2, 5..=9),
    (Role::Vary, 1, 7..=10),
    (Role::Meet, 3, 6..=11),
    (Role::Vary, 2, 9..=12),
    (Role::Meet, 4, 7..=12),
    (Role::Vary, 3, 8..=12),
    (Role::Boss, 0, 15..=18),
    (Role::Vary, 4, 8..=12),
    (Role::Combine, 1, 10..=12),
    (Role::Combine, 2, 10..=12),
    (Role::Combine, 3, 11..=14),
    (Role::Combine, 4, 12..=15),
    (Role::Combine, 0, 13..=16),
    (Role::Combine, 1, 14..=17),
    (Role::Combine, 3, 15..=18),
    (Role::Combine, 2, 9..=12),
    (Role::Boss, 0, 20..=25),
];

/// The last street's rules. Bales meet only those that leave no doubt of what a bale would do.
const PAIRS: [[RuleKind; 2]; STREET_LENGTH as usize] = [
    [Ambulance, Barrier],
    [Ice, Tunnel],
    [Ambulance, Bales],
    [Turntable, Barrier],
    [Ice, Bales],
    [Ambulance, Tunnel],
    [Ice, Turntable],
    [Barrier, Tunnel],
    [Ambulance, Ice],
    [Turntable, Tunnel],
    [Ice, Barrier],
    [Ambulance, Turntable],
    [Barrier, Tunnel],
    [Ambulance, Bales],
    [Ice, Turntable],
    [Ambulance, Barrier],
    [Ice, Bales],
    [Turntable, Tunnel],
    [Ice, Barrier],
    [Turntable, Barrier],
];

pub struct Plan {
    pub role: Role,
    pub kinds: Vec<RuleKind>,
    pub pars: RangeInclusive<u32>,
    /// The vehicles, the red car among them, and the planters.
    pub most_pieces: usize,

    /// For each rule, the tricks of which it must have one.
    wanted: Vec<Tricks>,
    /// Those that the street has yet to meet.
    barred: Tricks,
    least_tricks: u32,
    least_uses: u32,
}

impl Plan {
    /// Levels are counted from 1.
    pub fn of(level: u32) -> Self {
        let (street, step) = ((level - 1) / STREET_LENGTH, ((level - 1) % STREET_LENGTH) as usize);
        let (role, lead, pars) = STEPS[step].clone();
        let met = STEPS[..=step].iter().fold(0, |met, (_, lead, _)| met | 1 << lead);
        let (least_tricks, least_uses) = match role {
            Role::Meet => (1, 1),
            Role::Vary => (1, 1 + u32::from(met == TRICKS_OF_ONE_RULE)),
            Role::Combine => (2, 2 + pars.start() / 14),
            Role::Boss => (2 + pars.start() / 20, 3 + pars.start() / 20),
        };
        let most_pieces = (2 + *pars.end() as usize * 2 / 3).min(12);

        let (kinds, wanted, barred) = match STREET_RULES.get(street as usize).copied().flatten() {
            Some(kind) if role == Role::Boss => (vec![kind], Vec::new(), 0),
            Some(kind) => (vec![kind], vec![1 << lead], TRICKS_OF_ONE_RULE & !met),
            None => (PAIRS[step].into(), vec![TRICKS_OF_ONE_RULE, TRICKS_OF_ONE_RULE << TRICKS], 0),
        };
        let least_uses = least_uses + u32::from(kinds.len() > 1 && role != Role::Meet);

        Self { role, kinds, pars, most_pieces, wanted, barred, least_tricks, least_uses }
    }

    /// How far a level's tricks fall short of the plan: 0 if they meet it.
    pub fn shortfall(&self, Demands { tricks, uses }: Demands) -> u32 {
        let missing = self.wanted.iter().filter(|&wanted| tricks & wanted == 0).count() as u32;
        3 * missing
            + 2 * (tricks & self.barred).count_ones()
            + self.least_tricks.saturating_sub(tricks.count_ones())
            + self.least_uses.saturating_sub(uses)
    }
}
