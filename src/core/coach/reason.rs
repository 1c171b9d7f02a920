//! The next few moves, and whom each makes room for. Every claim is about the board as it stands.

use super::goal::Step;
use crate::core::board::Board;
use crate::core::geometry::Bitboard;
use crate::core::vehicle::{Move, Vehicle};

/// A person can take in about this many moves at a glance.
const LONGEST: usize = 3;

/// A vehicle, where it stands and where it is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    pub from: Vehicle,
    pub to: Vehicle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub journey: Journey,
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
    pub fn of(board: &Board, steps: &[Step]) -> Self {
        let (mut links, mut position) = (Vec::<Link>::new(), *board);
        for step in steps.iter().take(LONGEST) {
            let label = step.slide.label;
            let Ok(after) = position.play(step.slide) else { break };
            let (Some(from), Some(to)) = (board.vehicle(label), after.vehicle(label)) else {
                break;
            };
            if links.iter().any(|link| link.journey.from == from) {
                break;
            }
            let journey = Journey { from, to };
            // One that has gone already is no longer where the board shows it.
            let other = journey
                .makes_room(step, board)
                .filter(|it| position.vehicle(it.from.label()) == Some(it.from));
            let frees = other.is_some_and(|it| after.play(it.slide()).is_ok());
            links.push(Link { journey, makes_room_for: other.map(|it| it.from), frees });
            position = after;
        }
        Self(links)
    }
}

impl Journey {
    pub fn slide(self) -> Move {
        Move { label: self.from.label(), steps: self.to.offset() as i8 - self.from.offset() as i8 }
    }

    /// The journey of the vehicle that a step is for, if this one stands in its way and leaves it.
    pub fn makes_room(self, step: &Step, board: &Board) -> Option<Self> {
        let from = board.vehicle(step.makes_room_for?)?;
        let other = Self { from, to: from.slid(step.other_goes_to as i8 - from.offset() as i8)? };
        let way = other.way();
        (way.overlaps(self.from.cells()) && !way.overlaps(self.to.cells())).then_some(other)
    }

    fn way(self) -> Bitboard {
        let steps = self.slide().steps;
        let passed = (steps.min(0)..=steps.max(0)).filter_map(|steps| self.from.slid(steps));
        passed.fold(Bitboard::EMPTY, |way, vehicle| way | vehicle.cells())
    }
}
