//! The lot's tarmac, kerb and planters.

use super::layout::Layout;
use crate::app::draw::world::World;
use crate::app::draw::{Colour, Form, Ink, Mark, Sprite};
use crate::app::geometry::Rect;
use crate::core::bus::{Level, grid};
use crate::core::geometry::Direction;

pub fn draw(level: &Level, world: &World) -> Sprite {
    let layout = Layout::new(level, Rect::default());
    let (mut flat, mut kerb, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    for spot in grid::spots(level.grid) {
        let (area, is_lot) = (Layout::area(spot.bit()), level.lot & spot.bit() != 0);
        flat.push(match is_lot {
            true => Form::Box(area.grown(1.0), 0.0).fill(world.tarmac.towards(world.neon, 6)),
            false => Form::disc(area.centre(), 5.0).fill(world.neon.opacity(30)),
        });
        for (side, way) in Direction::ALL.into_iter().enumerate().filter(|_| is_lot) {
            let edge = vec![area.corners()[(side + 1) % 4], area.corners()[(side + 2) % 4]];
            if grid::shift(spot.bit(), way) & level.lot == 0 { &mut kerb } else { &mut lines }
                .push(edge);
        }
    }
    flat.push(Form::Lines(lines).stroke(Colour::WHITE.opacity(7), 2.0));
    flat.push(Form::Lines(kerb).inked(Ink::Line { width: 6.0, dashed: false }, world.neon, 14.0));
    flat.extend(
        grid::spots(level.planters).map(|spot| world.planter(Layout::area(spot.bit()).centre())),
    );
    Sprite::new(layout.ring, vec![Mark::group(layout.to_scene, flat)])
}
