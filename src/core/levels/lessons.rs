//! Six early levels that each teach one technique. A level teaches a technique if it cannot be
//! solved without it, which a search with that kind of move forbidden decides.

use std::collections::HashSet;

use crate::core::board::Board;
use crate::core::coach::Technique;
use crate::core::vehicle::Move;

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
        let mut later = Self::ALL.into_iter().skip_while(|&t| t != self).skip(1);
        self.is_needed_for(board) && !later.any(|technique| technique.is_needed_for(board))
    }

    fn is_needed_for(self, board: &Board) -> bool {
        !is_solvable_without(board, |before, slide, after| self.is_used_by(before, slide, after))
    }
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
