//! What an attempt needs to know of a game, beyond its rules.

use crate::app::sound::Sound;
use crate::core::board::Board;
use crate::core::bus;
use crate::core::bus::Jam;
use crate::core::history::Rules;
use crate::core::vehicle::Move;

/// `self` is the puzzle's start for the notation methods.
pub trait Playable: Rules {
    fn is_won(&self) -> bool;

    /// Whether a move adds to the count.
    fn counts(_step: Self::Move) -> bool {
        true
    }

    fn sound(&self, step: Self::Move) -> Sound;

    fn write_move(&self, step: Self::Move) -> String;
    fn read_move(&self, text: &str) -> Option<Self::Move>;
}

/// Saves use reading-order letters, so that every lettering of a board shares one attempt.
impl Playable for Board {
    fn is_won(&self) -> bool {
        self.is_solved()
    }

    fn sound(&self, slide: Move) -> Sound {
        let length = self.vehicle(slide.label).map_or(0, |vehicle| vehicle.length());
        Sound::Drive { length, cells: slide.steps.unsigned_abs() }
    }

    fn write_move(&self, slide: Move) -> String {
        relettered(slide, self, &self.lettered()).unwrap_or(slide).to_string()
    }

    fn read_move(&self, text: &str) -> Option<Move> {
        relettered(text.parse().ok()?, &self.lettered(), self)
    }
}

fn relettered(slide: Move, from: &Board, to: &Board) -> Option<Move> {
    let first = from.vehicle(slide.label)?.first();
    let label = to.vehicle_from(first)?.label();
    Some(Move { label, ..slide })
}

impl Playable for Jam {
    fn is_won(&self) -> bool {
        Self::is_won(self)
    }

    fn counts(step: bus::Move) -> bool {
        step != bus::Move::SpareStall
    }

    fn sound(&self, step: bus::Move) -> Sound {
        match step {
            bus::Move::Tap(id) | bus::Move::Crane(id) => {
                Sound::Drive { length: self.bus(id).length, cells: 4 }
            }
            bus::Move::Drag(id, _) => Sound::Drive { length: self.bus(id).length, cells: 1 },
            bus::Move::SpareStall => Sound::Slide,
        }
    }

    fn write_move(&self, step: bus::Move) -> String {
        step.to_string()
    }

    fn read_move(&self, text: &str) -> Option<bus::Move> {
        text.parse().ok()
    }
}
