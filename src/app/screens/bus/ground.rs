//! All of the scene that never changes: the platform, the roads, the lot and its planters.

use super::layout::{HIGH, Layout, ROAD, UP};
use crate::app::draw::{CELL, Colour, Form, Ink, Mark, Sprite, World, art};
use crate::app::geometry::{Affine, Point, Rect};
use crate::core::Direction;
use crate::core::bus::{BusLevel, grid};

pub fn draw(level: &BusLevel, layout: &Layout, world: &World) -> Sprite {
    let marks =
        [station(level, layout, world), roads(layout, world), lot(level, layout, world)].concat();
    Sprite::new(layout.extent.grown(12.0), marks)
}

fn station(level: &BusLevel, layout: &Layout, world: &World) -> Vec<Mark> {
    let (station, queue) = (layout.station, layout.queue());
    let bays = Rect::union([layout.stall(0), layout.stall(level.stalls)]);
    let platform = Rect { height: queue.height + 16.0, ..queue };
    let paving = world.verge.towards(Colour::DARK, 38).by_day(world.ground);
    let mut marks = vec![
        Form::Box(Rect { height: station.height + ROAD, ..station }, 30.0).fill(world.verge),
        Form::Box(bays.grown_by(4.0, 0.0), 0.0).fill(world.tarmac),
        Form::Box(platform.grown_by(-6.0, 0.0).shifted(UP * -8.0), 24.0)
            .fill(Colour::DARK.opacity(55).by_day(Colour::DARK.opacity(22))),
        Form::Box(platform.grown_by(-6.0, 0.0), 24.0).fill(paving),
        Form::line(vec![Point::new(bays.x, bays.y + 9.0), Point::new(bays.right(), bays.y + 9.0)])
            .dash(Colour::STAR.opacity(50), 5.0),
        Form::line(layout.walkway()).stroke(world.neon.opacity(32), 22.0),
        Form::Oval(layout.place_in_line(0), Point::new(36.0, 15.0))
            .fill(Colour::POINTER.opacity(30)),
    ];
    let (room, prop) = (bays.x - station.x, art(&format!("{}.corner", world.name), world.neon));
    for x in [station.x + room / 2.0, station.right() - room / 2.0] {
        let foot =
            Affine::at(Point::new(x, station.bottom() - 46.0)).scaled((room / 150.0).min(1.25));
        marks.push(Mark::group(foot, prop.clone()));
    }
    // Beside the lot there is room behind the line too.
    for share in [0.2, 0.5, 0.8].into_iter().filter(|_| queue.y - station.y > 170.0) {
        let foot =
            Affine::at(Point::new(station.x + share * station.width, queue.y - 40.0)).scaled(1.3);
        marks.push(Mark::group(foot, prop.clone()));
    }
    marks
}

fn roads(layout: &Layout, world: &World) -> Vec<Mark> {
    let (ring, junction) = (layout.ring, layout.junction());
    let foot = layout.station.bottom() + ROAD / 2.0;
    let approach =
        vec![Point::new(layout.station.x + ROAD / 2.0, foot), Point::new(ring.x + ROAD, foot)];
    let spurs =
        Form::Lines(if layout.station.right() < ring.x { vec![approach] } else { Vec::new() });
    let way_out = Rect::around([junction, junction + Point::new(ROAD / 2.0 + 12.0, 0.0)])
        .grown_by(0.0, if layout.is_flanked { 96.0 } else { ROAD / 2.0 - 5.0 });
    let lamplight = |at: Point| {
        Form::disc(at, 150.0).inked(
            Ink::Pool { centre: at, radius: 150.0 },
            Colour::LAMPLIGHT.opacity(20),
            0.0,
        )
    };
    let lamps = ring.grown(-110.0).corners().map(lamplight);
    let (kerb, tarmac) = (
        world.verge.towards(Colour::WHITE, 16).by_day(world.ground),
        world.tarmac.towards(Colour::DARK, 30).by_day(Colour::ROAD),
    );
    let round = Form::Box(ring, 56.0);
    vec![
        Form::Box(ring.grown(ROAD / 2.0), 30.0).fill(world.verge),
        Mark::group(Affine::IDENTITY, lamps.into()),
        round.clone().stroke(kerb, ROAD),
        spurs.clone().stroke(kerb, ROAD),
        round.clone().stroke(tarmac, ROAD - 10.0),
        spurs.stroke(tarmac, ROAD - 10.0),
        Form::Box(way_out, 0.0).fill(tarmac),
        round.dash(world.neon.opacity(35).by_day(Colour::WHITE), 4.0),
    ]
}

/// It is flush with the verge, which buses may cross, so its edge is only paint.
fn lot(level: &BusLevel, layout: &Layout, world: &World) -> Vec<Mark> {
    let (mut flat, mut edges, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    for spot in grid::spots(level.grid) {
        let (area, is_lot) = (Layout::area(spot.bit()), level.lot & spot.bit() != 0);
        flat.push(match is_lot {
            true => Form::Box(area.grown(1.0), 0.0).fill(world.tarmac),
            false => Form::disc(area.centre(), 5.0).fill(Colour::POINTER.opacity(22)),
        });
        for (side, way) in Direction::ALL.into_iter().enumerate().filter(|_| is_lot) {
            let edge = vec![area.corners()[(side + 1) % 4], area.corners()[(side + 2) % 4]];
            if grid::shift(spot.bit(), way) & level.lot == 0 { &mut edges } else { &mut lines }
                .push(edge);
        }
    }
    flat.push(Form::Lines(lines).stroke(Colour::POINTER.opacity(13), 3.0));
    flat.push(Form::Lines(edges).dash(world.neon.opacity(60), 4.0));
    for garage in &level.garages {
        let (way, centre) = (Point::unit(garage.facing), Layout::area(garage.spot.bit()).centre());
        let apron = Affine::at(centre + way * CELL).turned(90.0 * f32::from(garage.facing as u8));
        flat.push(Mark::group(apron, art("doorway", Colour::GOLD)));
    }
    let mut marks = vec![Mark::group(layout.to_scene, flat)];
    for spot in grid::spots(level.planters) {
        let tub = Form::Box(Layout::area(spot.bit()).grown(-11.0), 30.0).fill(Colour::TUB);
        // Its top is drawn with the roofs.
        for height in [0.0, 15.0, 30.0] {
            marks.push(
                tub.clone()
                    .moved(Affine::at(HIGH * (height * layout.scale)).around(layout.to_scene)),
            );
        }
    }
    marks
}
