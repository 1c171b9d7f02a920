//! What a slide brings about, besides the new position.

use super::board::Board;
use super::traffic::Piece;
use super::vehicle::{Move, Vehicle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlideEvent {
    /// The vehicle came to rest against this.
    Met(Piece),
    /// The red car can now drive straight out, which it could not before.
    WayCleared,
}

impl Board {
    /// Nothing, for a slide that is not legal.
    pub fn events_of(&self, slide: Move) -> Vec<SlideEvent> {
        let Ok(after) = self.play(slide) else { return Vec::new() };
        let beyond = after.vehicle(slide.label).and_then(|it| it.cell_beyond(slide.steps > 0));
        let met = beyond.and_then(|cell| after.piece_at(cell)).map(SlideEvent::Met);
        let has_cleared = after.is_way_clear() && !self.is_way_clear();
        met.into_iter().chain(has_cleared.then_some(SlideEvent::WayCleared)).collect()
    }

    /// Whether nothing stands between the red car and the exit.
    pub fn is_way_clear(&self) -> bool {
        self.in_the_way(self.red(), true).is_none()
    }

    /// What stops a vehicle that slides as far as it can one way, unless that is the kerb.
    pub fn in_the_way(&self, vehicle: Vehicle, is_forwards: bool) -> Option<Piece> {
        let range = self.slide_range(vehicle);
        let stopped = vehicle.slid(if is_forwards { *range.end() } else { *range.start() })?;
        self.piece_at(stopped.cell_beyond(is_forwards)?)
    }
}
