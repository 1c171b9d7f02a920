//! The six techniques, each a kind of move.

use super::reason::{Chain, Link};
use crate::core::board::Board;
use crate::core::geometry::{Axis, Cell, EXIT_ROW};
use crate::core::search::Distances;
use crate::core::vehicle::{Move, TRUCK, Vehicle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    ClearTheWay,
    WorkBack,
    TruckDown,
    CreepForward,
    Reverse,
    BlockYourself,
}

impl Technique {
    /// In the order in which they are taught.
    pub const ALL: [Self; 6] = [
        Self::ClearTheWay,
        Self::WorkBack,
        Self::TruckDown,
        Self::CreepForward,
        Self::Reverse,
        Self::BlockYourself,
    ];

    /// A small board that cannot be solved without it.
    pub fn exercise(self) -> Board {
        let line = match self {
            Self::ClearTheWay => "ooooooooBoooAABoCoooooCooooooooooooo",
            Self::WorkBack => "oBBBooooCoooAACooooDDDoooooooooooooo",
            Self::TruckDown => "ooooBoooooBoAAooBoooooooooooCCoooooo",
            Self::CreepForward => "oooBoooooBooAAoBooCoooooCDDDoooooooo",
            Self::Reverse => "ooooBoooooBooAAoBoooCoooooCoDDoooooo",
            Self::BlockYourself => "ooooBoooooBoAAooBoooCoooooCoDDooCooo",
        };
        line.parse().unwrap_or_default()
    }

    /// The one that the first move of a chain shows plainly. Nearly any move works back or
    /// clears the way in some sense, so those two are kept for their clearest cases.
    pub fn shown_by(board: &Board, Chain(links): &Chain) -> Option<Self> {
        let slide = links.first()?.journey.slide();
        let after = board.play(slide).ok()?;
        let leads_on = |pair: &[Link]| pair[0].makes_room_for == Some(pair[1].journey.from);
        Self::of(board, slide).filter(|technique| match technique {
            Self::ClearTheWay => {
                !after.vehicles().iter().any(|&vehicle| is_in_the_way(&after, vehicle))
            }
            Self::WorkBack => {
                links.len() > 2
                    && links.windows(2).all(leads_on)
                    && is_in_the_way(board, links[2].journey.from)
            }
            _ => true,
        })
    }

    /// The one that a position turns on: every move that comes nearer to the exit uses it.
    pub fn needed_at(board: &Board, distances: &Distances) -> Option<Self> {
        let nearer = distances.moves_left(board)?.checked_sub(1)?;
        let gains = |&slide: &Move| {
            board.play(slide).is_ok_and(|it| distances.moves_left(&it) == Some(nearer))
        };
        let mut used = board.moves().filter(gains).map(|slide| Self::of(board, slide));
        used.next()?.filter(|&first| used.all(|other| other == Some(first)))
    }

    /// The fewest moves of a solution that begins with it.
    pub fn least_par(self) -> u32 {
        match self {
            Self::ClearTheWay | Self::TruckDown => 2,
            Self::WorkBack => 3,
            Self::CreepForward | Self::Reverse | Self::BlockYourself => 5,
        }
    }

    /// The most advanced that a move uses. Driving out uses none.
    pub fn of(before: &Board, slide: Move) -> Option<Self> {
        let after = before.play(slide).ok()?;
        Self::ALL.into_iter().rfind(|technique| technique.is_used_by(before, slide, &after))
    }

    pub fn is_used_by(self, before: &Board, slide: Move, after: &Board) -> bool {
        let (Some(from), Some(to)) = (before.vehicle(slide.label), after.vehicle(slide.label))
        else {
            return false;
        };
        let (was_in_way, is_in_way) = (is_in_the_way(before, from), is_in_the_way(after, to));
        match self {
            Self::ClearTheWay => was_in_way && !is_in_way,
            Self::WorkBack => !from.is_red() && !was_in_way,
            Self::TruckDown => from.length() == TRUCK && was_in_way && !is_in_way,
            Self::CreepForward => from.is_red() && slide.steps > 0 && !after.is_solved(),
            Self::Reverse => from.is_red() && slide.steps < 0,
            Self::BlockYourself => !was_in_way && is_in_way,
        }
    }
}

fn is_in_the_way(board: &Board, vehicle: Vehicle) -> bool {
    vehicle.axis() == Axis::Vertical
        && vehicle.lane() > board.red().offset()
        && Cell::new(EXIT_ROW, vehicle.lane()).is_some_and(|cell| vehicle.cells().contains(cell))
}
