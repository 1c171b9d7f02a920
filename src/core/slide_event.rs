//! What a move brings about, besides the new position.

use super::lot::Lot;
use super::traffic::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlideEvent {
    /// The vehicle came to rest against this.
    Met(Piece),
    /// The red car can now drive straight out, which it could not before.
    WayCleared,
}

impl SlideEvent {
    /// Nothing, for a move that is not legal.
    pub fn all_of<R: Lot>(before: &R, step: R::Move) -> Vec<Self> {
        let (Some(after), Some(journey)) = (before.after(step), before.journey(step)) else {
            return Vec::new();
        };
        let ahead =
            after.cell_ahead(journey.to, journey.steps.signum()).filter(|_| journey.steps != 0);
        let met = ahead.and_then(|cell| after.traffic().piece_at(cell)).map(Self::Met);
        let has_cleared = after.is_way_clear() && !before.is_way_clear();
        met.into_iter().chain(has_cleared.then_some(Self::WayCleared)).collect()
    }
}
