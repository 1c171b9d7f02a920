//! The next few moves, and whom each makes room for. Every claim is about the board as it stands.

use super::goal::Step;
use crate::core::deed::Deed;
use crate::core::geometry::SIDE;
use crate::core::journey::Journey;
use crate::core::lot::Lot;
use crate::core::traffic::Traffic;
use crate::core::vehicle::Vehicle;

/// A person can take in about this many moves at a glance.
const LONGEST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub journey: Journey,
    pub deed: Option<Deed>,
    /// A vehicle whose way this one stands in now, and gets out of.
    pub makes_room_for: Option<Vehicle>,
    /// Whether nothing is then left in that way.
    pub frees: bool,
}

/// Moves to make one after another, each of another vehicle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chain(pub Vec<Link>);

impl Chain {
    /// The first of some steps, as far as they are legal.
    pub fn of<R: Lot>(start: &R, steps: &[Step<R::Move>]) -> Self {
        let (mut links, mut position) = (Vec::<Link>::new(), *start);
        for step in steps.iter().take(LONGEST) {
            let (Some(journey), Some(after)) =
                (position.journey(step.play), position.after(step.play))
            else {
                break;
            };
            // One that has gone already is no longer where the board shows it.
            let is_unmoved = |it: &Journey| {
                [start, &position].iter().all(|at| at.traffic().vehicles().contains(&it.from))
            };
            // A turn is shown at its handle, wherever its cars are.
            let is_after_a_turn = links.last().is_some_and(|link| link.journey.steps == 0);
            if is_after_a_turn || journey.steps != 0 && !is_unmoved(&journey) {
                break;
            }
            let other = step.room_made(journey, start.traffic()).filter(is_unmoved);
            let frees = other.is_some_and(|it| after.after(it.slide().into()).is_some());
            links.push(Link {
                journey,
                deed: step.deed,
                makes_room_for: other.map(|it| it.from),
                frees,
            });
            position = after;
        }
        Self(links)
    }
}

impl<M> Step<M> {
    /// The journey of the vehicle that it is for, if its own stands in that one's way and leaves it.
    pub fn room_made(&self, own: Journey, traffic: &Traffic) -> Option<Journey> {
        let from = traffic.vehicle(self.makes_room_for?)?;
        let other = Journey::sliding(from, (self.other_goes_to - from.offset() as i8) % SIDE as i8);
        (other.way().overlaps(own.from.cells()) && !other.way().overlaps(own.to.cells()))
            .then_some(other)
    }
}
