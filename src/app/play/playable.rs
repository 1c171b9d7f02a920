//! What an attempt needs to know of a game, beyond its rules.

use crate::app::draw::look;
use crate::app::sound::Sound;
use crate::app::text::{Text, figures, msg};
use crate::core::street::StreetMove;
use crate::core::{Board, Move, Rules};

/// `self` is the puzzle's start for the notation methods.
pub trait Playable: Rules {
    fn is_won(&self) -> bool;

    /// Whether a move adds to the count.
    fn counts(_step: Self::Move) -> bool {
        true
    }

    fn sound(&self, step: Self::Move) -> Sound;

    /// What has moved since another position, and where to, if that is one piece.
    fn change_from(&self, before: &Self) -> Text;

    /// The move as a trace holds it. `None` in a game whose results make no challenge.
    fn traced(&self, _step: Self::Move) -> Option<StreetMove> {
        None
    }

    fn untraced(&self, _step: StreetMove) -> Option<Self::Move> {
        None
    }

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

    fn change_from(&self, before: &Self) -> Text {
        let mut moved =
            before.vehicles().iter().zip(self.vehicles()).filter(|(from, to)| from != to);
        let (Some((&from, &to)), None) = (moved.next(), moved.next()) else {
            return Text::default();
        };
        let slide = look::slide(from, to.offset() as i8 - from.offset() as i8);
        msg::SaidSlid { slide, place: figures::whereabouts(to) }.into()
    }

    fn traced(&self, slide: Move) -> Option<StreetMove> {
        relettered(slide, self, &self.lettered()).map(StreetMove::Slide)
    }

    fn untraced(&self, step: StreetMove) -> Option<Move> {
        let StreetMove::Slide(slide) = step else { return None };
        relettered(slide, &self.lettered(), self)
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
