//! A vehicle in hand.

use crate::app::draw::{CELL, lot};
use crate::app::geometry::Point;
use crate::core::{Lot, Vehicle};

/// How far past its limit a vehicle must be pushed, in units, before it is heard to bump.
const SHOVE: f32 = 14.0;

pub struct Grip {
    pub vehicle: Vehicle,
    pub by_touch: bool,
    /// Where it was pressed, and how far the pointer has gone since.
    pub at: Point,
    pub by: Point,
    /// In units along the vehicle's axis, and always within its reach.
    pub travel: f32,
    is_shoving: bool,
}

impl Grip {
    pub fn new(vehicle: Vehicle, at: Point, by_touch: bool) -> Self {
        Self { vehicle, by_touch, at, by: Point::default(), travel: 0.0, is_shoving: false }
    }

    pub fn offset(&self) -> Point {
        lot::along(self.vehicle.axis()) * self.travel
    }

    /// Follows the pointer, and `carried` units more, as far as the way is clear. If it has just
    /// hit something, this gives the slide that it was refused.
    pub fn pull(&mut self, carried: f32, position: &impl Lot) -> Option<i8> {
        let range = position.reach(self.vehicle);
        let wanted = self.by.dot(lot::along(self.vehicle.axis())) + carried;
        let [least, most] = [range.start(), range.end()].map(|&cells| f32::from(cells) * CELL);
        self.travel = wanted.max(least).min(most);
        let is_leaving = wanted > 0.0 && position.can_drive_out(self.vehicle);
        let is_shoving = (wanted - self.travel).abs() > SHOVE && !is_leaving;
        let has_hit = !std::mem::replace(&mut self.is_shoving, is_shoving) && is_shoving;
        has_hit.then(|| if wanted > 0.0 { range.end() + 1 } else { range.start() - 1 })
    }

    /// The slide to the nearest place where it may stop, which may be no slide at all.
    pub fn nearest_stop(&self, position: &impl Lot) -> i8 {
        let distance = |steps: &i8| (self.travel - f32::from(*steps) * CELL).abs() as u32;
        position.stops(self.vehicle).into_iter().chain([0]).min_by_key(distance).unwrap_or(0)
    }
}
