//! A toy is what a rule puts on the lot. It draws itself, sounds and speaks, and changes no position.

use super::feel::Pose;
use super::grip::Grip;
use crate::app::contract::{Commands, Context};
use crate::app::draw::{AnimatedBoard, Mark, lot};
use crate::app::geometry::{Point, Rect};
use crate::app::input::Gesture;
use crate::app::text::Text;
use crate::app::time::Millis;
use crate::core::geometry::SIDE;
use crate::core::{Cell, Deed, Label, Lot, Vehicle};

/// The board at one moment.
pub struct Sight<'a, R> {
    pub position: &'a R,
    pub shown: &'a AnimatedBoard<R>,
    pub grip: Option<&'a Grip>,
    /// Each vehicle, and where it is drawn as it glides or is dragged.
    pub drawn: Vec<(Vehicle, Rect)>,
    pub now: Millis,
}

impl<R: Lot> Sight<'_, R> {
    /// How far a vehicle is drawn over a cell, in units along its lane.
    pub fn cover(&self, label: Label, cell: Cell) -> f32 {
        let Some(&(vehicle, area)) = self.drawn.iter().find(|(it, _)| it.label() == label) else {
            return 0.0;
        };
        let square = Rect::of_square(cell);
        let over = |rounds: i8| {
            let area = area.shifted(lot::travel(vehicle, rounds * SIDE as i8));
            let shared = Rect::around(area.corners().map(|corner| square.nearest_to(corner)));
            shared.width.min(shared.height)
        };
        // Past one end of a tunnel, it is at the other.
        if self.position.joins_ends(vehicle) { over(-1) + over(0) + over(1) } else { over(0) }
    }
}

pub trait Toy<R: Lot> {
    /// Keeps up with the position and the hand, and tells whether it is still moving.
    fn settle(&mut self, sight: &Sight<R>, cx: &Context, out: &mut Commands) -> bool;

    /// A move has been made that does this.
    fn hear(&mut self, _deed: Deed, _out: &mut Commands) {}

    /// What lies under the vehicles.
    fn under(&self, sight: &Sight<R>) -> Vec<Mark>;

    fn over(&self, _sight: &Sight<R>) -> Vec<Mark> {
        Vec::new()
    }

    /// `since_win` is 0 until there is a win.
    fn pose(&self, _vehicle: Vehicle, _pose: &mut Pose, _since_win: Millis, _sight: &Sight<R>) {}

    /// How much further than the finger it has taken the held vehicle.
    fn carried(&self) -> f32 {
        0.0
    }

    /// Whether it takes a press, and so the rest of that gesture. `is_spare` if nothing else would.
    fn press(&mut self, _at: Point, _is_spare: bool) -> bool {
        false
    }

    /// A key or a button works it as a tap does.
    fn gesture(
        &mut self,
        _gesture: Gesture,
        _position: &R,
        _cx: &Context,
        _out: &mut Commands,
    ) -> Option<R::Move> {
        None
    }

    /// "a bale", if a part of it is on this cell.
    fn name_at(&self, _cell: Cell, _position: &R) -> Option<Text> {
        None
    }

    /// "the ambulance's gate", if that lies just below this cell of the last row.
    fn name_below(&self, _cell: Cell) -> Option<Text> {
        None
    }

    /// Where it is and how it stands, for someone who cannot see it.
    fn summary(&self, position: &R) -> Text;
}
