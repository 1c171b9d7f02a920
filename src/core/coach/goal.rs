//! A goal: a place for a vehicle, and the moves that bring it there.

use serde::{Deserialize, Serialize};

use super::line;
use crate::core::aim::Aim;
use crate::core::deed::Deed;
use crate::core::lot::Lot;
use crate::core::vehicle::{Label, Move};

/// A new goal is at most this many moves away. One that the player is working on is kept until it
/// is further than `FURTHEST`.
pub const MOST_MOVES: usize = 8;
pub const FURTHEST: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal<M = Move> {
    pub aim: Aim,
    /// Whether every solution, and not only the shortest, does its deed or else meets the aim.
    pub is_forced: bool,
    /// The start of a shortest solution. Its last move is the first to meet the aim.
    pub steps: Vec<Step<M>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step<M = Move> {
    pub play: M,
    pub deed: Option<Deed>,
    /// A vehicle whose later move crosses a cell that this one leaves.
    pub makes_room_for: Option<Label>,
    /// Where that move ends, in cells along its lane. Through a tunnel, that is off the lot.
    pub other_goes_to: i8,
}

/// The moves of a solution, each with what it is for.
pub fn with_reasons<R: Lot>(position: &R, moves: &[R::Move]) -> Vec<Step<R::Move>> {
    let played = line::replay(position, moves);
    let step = |index: usize| {
        let other = line::beneficiary(&played, index);
        Step {
            play: played[index].step,
            deed: line::deed_to_tell(&played, index),
            makes_room_for: other.map(|it| it.from.label()),
            other_goes_to: other.map_or(0, |it| it.from.offset() as i8 + it.steps),
        }
    };
    (0..played.len()).map(step).collect()
}

impl<M: Copy> Goal<M> {
    /// What its last move does, if that is an end in itself. The goal is then named by it.
    pub fn deed(&self) -> Option<Deed> {
        self.steps.last()?.deed.filter(|deed| deed.prepares().is_none())
    }

    /// Driving out is no idea, and nor is a shuffle of one cell to nowhere in particular.
    pub fn is_worth_naming(&self, position: &impl Lot) -> bool {
        self.aim.journey(position).is_some_and(|it| {
            let is_exit = it.to.is_red() && it.to.is_at_exit();
            !is_exit && (self.deed().is_some() || it.to.is_at_kerb() || it.steps.abs() > 1)
        })
    }

    pub fn moves(&self) -> Vec<M> {
        self.steps.iter().map(|step| step.play).collect()
    }

    /// The position once its moves are made.
    pub fn outcome<R: Lot<Move = M>>(&self, position: &R) -> R {
        line::after(position, &self.moves())
    }
}
