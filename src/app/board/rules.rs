//! What the board needs to know of a game that is played on the lot.

use super::toy::Toy;
use crate::app::draw::{Colour, Mark, look, lot};
use crate::app::geometry::{Point, Rect};
use crate::app::text::Text;
use crate::core::{Board, Deed, Journey, Lot, Vehicle};

/// What a move of the game's own is made with.
pub struct Handle {
    pub area: Rect,
    /// The way that it is dragged.
    pub path: Vec<Point>,
    pub label: Text,
    /// The move, as an order.
    pub order: Text,
}

pub trait LotRules: Lot {
    fn toys(&self) -> Vec<Box<dyn Toy<Self>>> {
        Vec::new()
    }

    fn handle(&self) -> Option<Handle> {
        None
    }

    /// Marks that follow a vehicle along its lane, as they are to be shown.
    fn in_lane(&self, _vehicle: Vehicle, marks: Vec<Mark>) -> Vec<Mark> {
        marks
    }

    /// "Blue truck down 2".
    fn say(&self, Journey { from, steps, .. }: Journey) -> Text {
        match self.handle() {
            Some(handle) if steps == 0 => handle.order,
            _ => look::slide(from, steps),
        }
    }

    /// An arrow for a move.
    fn arrow(&self, Journey { from, steps, .. }: Journey, colour: Colour) -> Vec<Mark> {
        match self.handle() {
            Some(handle) if steps == 0 => lot::arrow(handle.path, colour),
            _ => self.in_lane(from, lot::slide_arrow(from, steps, colour)),
        }
    }

    /// The same, with an outline where the vehicle stops.
    fn suggestion(&self, journey: Journey, colour: Colour) -> Vec<Mark> {
        let outline = self.in_lane(
            journey.to,
            lot::outline(lot::area(journey.to), colour.by_day(Colour::POINTER)),
        );
        [outline, self.arrow(journey, colour)].concat()
    }

    /// "cross the ice".
    fn deed_name(_deed: Deed) -> Text {
        Text::default()
    }

    /// How the toys stand, in words.
    fn summary(&self) -> Text {
        Text::sentences(self.toys().iter().map(|toy| toy.summary(self)))
    }
}

impl LotRules for Board {}
