//! Side streets: twenty levels for each rule, in that rule's world, and twenty that combine two.

use super::series::{Puzzles, Series};
use crate::app::contract::Game;
use crate::app::draw::World;
use crate::app::text::{Text, msg};
use crate::core::levels::block_of;
use crate::core::street::{self, STREET_LENGTH};

const NAMES: &[Text] = &[
    msg::STREET_AMBULANCE,
    msg::STREET_ICE,
    msg::STREET_TURNTABLE,
    msg::STREET_BARRIER,
    msg::STREET_TUNNEL,
    msg::STREET_BALES,
    msg::STREET_PAIRS,
];

pub const STREETS: &Series = &Series {
    parameter: "street",
    icon: "street",
    name: &msg::SIDE_STREETS,
    numbering: street::NUMBERING,
    range: |last| msg::StreetRange { last }.into(),
    puzzles: Puzzles::Generated(|it, _| Ok(Game::Street(it.level)), |_| 0..1),
    ranks: NAMES,
    rank_done: |name| msg::StreetDone { name }.into(),
    next_rank: |name| msg::NextStreet { name }.into(),
    chapter: |level| NAMES[((level - 1) / STREET_LENGTH) as usize].clone(),
    world,
    is_early: |level| level % STREET_LENGTH == 1,
    is_locked: true,
    has_many_starts: true,
    ..Series::PLAIN
};

/// A street runs through its world's first two places. Later ones take the places that follow.
fn world(level: u32) -> &'static World {
    let (street, half) = (block_of(level) / 2, block_of(level) % 2);
    World::nth(if street < 6 { street + 6 * half } else { 2 * street + 6 + half })
}
