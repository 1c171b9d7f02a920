//! Six early levels that each teach one technique. A level teaches a technique if it cannot be
//! solved without it, which a search with that kind of move forbidden decides.

use std::collections::HashSet;

use crate::core::board::Board;
use crate::core::geometry::{Axis, Cell, EXIT_ROW};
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

pub struct Lesson {
    pub level: u32,
    pub technique: Technique,
}

pub const LESSONS: [Lesson; 6] = [
    Lesson { level: 1, technique: Technique::ClearTheWay },
    Lesson { level: 2, technique: Technique::WorkBack },
    Lesson { level: 4, technique: Technique::TruckDown },
    Lesson { level: 7, technique: Technique::CreepForward },
    Lesson { level: 12, technique: Technique::Reverse },
    Lesson { level: 16, technique: Technique::BlockYourself },
];

pub fn lesson_at(level: u32) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.level == level)
}

impl Technique {
    /// Whether a solvable board needs this technique, and none that is taught later.
    pub fn is_taught_by(self, board: &Board) -> bool {
        let mut later = LESSONS.iter().map(|l| l.technique).skip_while(|&t| t != self).skip(1);
        self.is_needed_for(board) && !later.any(|technique| technique.is_needed_for(board))
    }

    fn is_needed_for(self, board: &Board) -> bool {
        !is_solvable_without(board, |before, slide, after| self.is_used_by(before, slide, after))
    }

    fn is_used_by(self, before: &Board, slide: Move, after: &Board) -> bool {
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

fn is_solvable_without(board: &Board, forbidden: impl Fn(&Board, Move, &Board) -> bool) -> bool {
    let mut seen = HashSet::from([*board]);
    let mut open = vec![*board];
    while let Some(before) = open.pop() {
        if before.is_solved() {
            return true;
        }
        for slide in before.moves() {
            let allowed = before.play(slide).ok().filter(|after| !forbidden(&before, slide, after));
            open.extend(allowed.filter(|&after| seen.insert(after)));
        }
    }
    false
}
