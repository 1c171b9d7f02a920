//! The burst of particles at a win. Each particle's place is a function of time alone.

use super::look::PAINTS;
use super::{Form, Mark, noise};
use crate::app::draw::motion::ease_out;
use crate::app::geometry::{Affine, Point, Rect};

const PARTICLES: u32 = 90;

/// `progress` runs from 0 to 1. The burst leans towards `lean`.
pub fn burst(origin: Point, lean: Point, progress: f32) -> Option<Mark> {
    let particle = |index: u32| {
        let reach = 60.0 + noise(index, 1) * 240.0;
        let flight = Affine::at(lean).turned(noise(index, 2) * 360.0).apply(Point::new(reach, 0.0));
        let fall = Point::new(0.0, 70.0 * progress * progress);
        let colour = PAINTS[index as usize % 8].1;
        let place = Affine::at(origin + flight * ease_out(progress) + fall)
            .turned((noise(index, 3) - 0.5) * 1400.0 * progress)
            .scaled((1.0 - progress * progress) * (0.7 + noise(index, 4)));
        Form::Box(Rect::new(-8.0, -4.0, 16.0, 8.0), 3.0).fill(colour).moved(place)
    };
    // As one group it is one area to repaint.
    let whole = || Mark::group(Affine::IDENTITY, (0..PARTICLES).map(particle).collect());
    (progress > 0.0 && progress < 1.0).then(whole)
}
