//! Bus Jam on the canvas.

use std::f32::consts::PI;

use super::game::BusJam;
use super::layout::{Layout, along, length};
use super::livery;
use super::station::{LEAVE, Visit, WALK};
use crate::app::draw::motion::progress;
use crate::app::draw::world::World;
use crate::app::draw::{CELL, Colour, Form, Mark, confetti, lot, sprite};
use crate::app::geometry::{Affine, Point, Rect};
use crate::app::play::CELEBRATION;
use crate::app::screen::Context;
use crate::app::text::{Text, msg};
use crate::app::time::Millis;
use crate::core::bus::grid::{self, Spot};
use crate::core::bus::{Bus, Jam, Move, Place};
use crate::core::geometry::Direction;

const UP: Point = Point::new(0.0, -1.0);
/// Each layer of a bus, and how far above the ground it is drawn.
const LAYERS: [(&str, f32); 3] = [("shadow", -9.0), ("side", -6.0), ("roof", 9.0)];
const SCALE_IN_STALL: f32 = 0.74;
const PASSENGERS_SHOWN: usize = 14;
const ROAD: Colour = Colour::hex(0x1b2238);

pub fn draw(game: &BusJam, cx: &Context) -> Vec<Mark> {
    let (jam, layout, now) = (game.jam(), game.layout(cx), cx.now());
    let mut marks = stalls(jam, game.has_said_lost, &layout, game.session.source().world());
    marks.push(game.ground.at(Point::default()));
    let outline =
        |cells| Mark::group(layout.to_scene, lot::outline(Layout::area(cells), Colour::GO));
    let held = game.hand.held(&layout);
    marks.extend(
        held.filter(|held| jam.spot(held.0) != Some(held.2))
            .map(|(id, _, to)| outline(jam.bus(id).body(to))),
    );

    let offset = |id: u8| {
        game.glide.offset(id, now)
            + held.filter(|held| held.0 == id).map_or(Point::default(), |held| held.1)
    };
    let parked = jam.parked();
    // Layer by layer, so that no bus's side is drawn over its neighbour's roof.
    for layer in 0..=LAYERS.len() {
        for &(id, at) in &parked {
            let bus = jam.bus(id);
            let centre = layout.centre(bus.body(at)) + offset(id);
            marks.push(match LAYERS.get(layer) {
                Some(&layer) => slab(bus, layer, layout.degrees + 90 * bus.heading as i32, centre),
                None => livery::symbol(
                    bus.colour,
                    centre + UP * 9.0 - layout.heading(bus.heading) * 44.0,
                ),
            });
        }
    }
    garages(jam, &layout, &mut marks);
    marks.extend(game.station.visits.iter().map(|visit| visitor(visit, jam, &layout, now)));
    line(game, &layout, now, &mut marks);

    let no_entry = |cells| sprite("no-entry", Colour::RED, 0).at(layout.centre(cells) + UP * 9.0);
    marks.extend(game.bump.map(|(cells, _)| no_entry(cells)));
    if let Some((id, at)) = game.hand.selected().and_then(|id| Some((id, jam.spot(id)?))) {
        let brackets = lot::selection(Layout::area(jam.bus(id).body(at)));
        marks.push(Mark::group(Affine::at(offset(id)).around(layout.to_scene), brackets));
    }
    if let Some(step) = game.session.coach.shown().filter(|_| held.is_none()) {
        marks.extend(hint(step, jam).map(|hint| Mark::group(layout.to_scene, hint)));
    }
    if let Some(age) = game.session.celebration(cx) {
        marks.extend(confetti::burst(Point::default(), UP * 60.0, progress(age, 0.0, CELEBRATION)));
    }
    marks
}

fn slab(bus: Bus, (layer, height): (&str, f32), degrees: i32, centre: Point) -> Mark {
    let tint = if layer == "shadow" { Colour::NIGHT } else { livery::colour(bus.colour) };
    sprite(&format!("bus{}.{layer}", bus.length), tint, degrees).at(centre + UP * height)
}

fn stalls(jam: &Jam, is_lost: bool, layout: &Layout, world: &World) -> Vec<Mark> {
    let road = Rect { y: layout.station.bottom() - 58.0, height: 58.0, ..layout.station };
    let mut marks = vec![
        Form::Box(layout.station.grown(-4.0), 26.0).fill(world.ground.towards(world.neon, 9)),
        Form::Box(layout.queue().grown(-4.0), 26.0).fill(world.ground.towards(world.neon, 17)),
        Form::Box(road.grown(-4.0), 22.0).fill(ROAD),
        Form::line(vec![
            Point::new(road.x + 30.0, road.centre().y),
            Point::new(road.right() - 30.0, road.centre().y),
        ])
        .dash(Colour::WHITE.opacity(18), 5.0),
    ];
    for stall in 0..=jam.level().stalls {
        let bay = Form::Box(layout.stall(stall).grown_by(-12.0, 0.0), 16.0);
        marks.push(match stall < jam.stalls() {
            true => bay.stroke(if is_lost { Colour::RED } else { world.neon.opacity(70) }, 5.0),
            false => bay.dash(Colour::WHITE.opacity(14), 4.0),
        });
    }
    if jam.has_spare {
        marks.push(
            Form::Text(msg::SPARE.to_string(), layout.stall(jam.level().stalls).centre(), 28.0)
                .fill(Colour::WHITE.opacity(35)),
        );
    }
    marks
}

/// Each garage shows how many buses it holds, on the colour of the next.
fn garages(jam: &Jam, layout: &Layout, marks: &mut Vec<Mark>) {
    for garage in &jam.level().garages {
        let centre = layout.centre(garage.spot.bit());
        let stock: Vec<_> =
            garage.buses.iter().filter(|&&id| jam.place(id) == Place::InGarage).collect();
        let badge = centre - layout.heading(garage.facing) * 6.0;
        marks.push(
            sprite("garage", Colour::NIGHT, layout.degrees + 90 * garage.facing as i32).at(centre),
        );
        if let Some(&&next) = stock.first() {
            marks.push(Form::disc(badge, 30.0).fill(livery::colour(jam.bus(next).colour)));
            marks.push(
                Form::Text(stock.len().to_string(), badge - UP * 3.0, 48.0).fill(Colour::NIGHT),
            );
        }
    }
}

/// A bus on its way to a stall, in it, or on its way out.
fn visitor(visit: &Visit, jam: &Jam, layout: &Layout, now: Millis) -> Mark {
    let (bus, bay) = (jam.bus(visit.bus), layout.stall(visit.stall).centre());
    let driven = progress(now, visit.set_off, (visit.arrives - visit.set_off).max(1.0));
    let gone = visit.leaves.map_or(0.0, |leaves| progress(now, leaves, LEAVE));
    let (mut at, mut facing, mut scale) = (bay, UP, SCALE_IN_STALL);
    if let Some((from, by_crane)) = visit.from.filter(|_| driven < 1.0) {
        let (from, eased) = (layout.centre(bus.body(from)), driven * driven * (3.0 - 2.0 * driven));
        scale += (1.0 - SCALE_IN_STALL) * (1.0 - driven);
        if by_crane {
            let sideways = layout.heading(bus.heading.turned()) * (0.5 * (PI * eased).sin());
            (at, facing) = (
                from.towards(bay, eased),
                layout.heading(bus.heading).towards(UP, eased) + sideways,
            );
            scale += 0.5 * (PI * driven).sin();
        } else {
            let route = layout.route(from, bus.heading, visit.stall);
            let far = length(&route) * eased;
            (at, facing) =
                (along(&route, far), along(&route, far + 60.0) - along(&route, far - 60.0));
        }
    } else if gone > 0.0 {
        // It backs out, and swings round as it pulls away.
        let route =
            [bay, layout.mouth(visit.stall), layout.mouth(visit.stall) + Point::new(420.0, 0.0)];
        at = along(&route, length(&route) * gone * gone);
        facing = UP.towards(Point::unit(Direction::Right), progress(gone.into(), 0.25, 0.4));
    }
    let facing =
        if facing.length() > 0.001 { facing * (scale / facing.length()) } else { UP * scale };
    let posed = |height: f32| {
        Affine([facing.x, facing.y, -facing.y, facing.x, at.x, at.y - height * scale])
    };
    let mut marks: Vec<_> = LAYERS
        .iter()
        .map(|&(layer, up)| slab(bus, (layer, 0.0), 0, Point::default()).moved(posed(up)))
        .collect();
    marks.push(Mark::group(
        posed(9.0),
        seats(bus, visit.walks.iter().filter(|&&walk| walk + WALK <= now).count(), driven),
    ));
    Mark::group(Affine::IDENTITY, marks).faded(1.0 - progress(gone.into(), 0.7, 0.3))
}

/// The roof opens on the seats as the bus nears its stall.
fn seats(bus: Bus, filled: usize, opened: f32) -> Vec<Mark> {
    let (tint, nose) = (livery::colour(bus.colour), f32::from(bus.length) * CELL / 2.0);
    let mut marks = vec![
        Form::Box(Rect::new(62.0 - nose, -33.0, 2.0 * nose - 94.0, 66.0), 10.0)
            .fill(tint.towards(Colour::NIGHT, 62)),
    ];
    let pitch = (2.0 * nose - 100.0) / f32::from(bus.length);
    for seat in 0..usize::from(bus.seats()) {
        let at = Point::new(
            nose - 35.0 - pitch * ((seat / 2) as f32 + 0.5),
            if seat % 2 == 0 { -16.0 } else { 16.0 },
        );
        marks.push(if seat < filled {
            Form::disc(at, 14.0).fill(tint.towards(Colour::WHITE, 55))
        } else {
            Form::disc(at, 11.0).stroke(tint, 4.0)
        });
    }
    let badge = livery::symbol(bus.colour, Point::default())
        .moved(Affine::at(Point::new(35.0 - nose, 0.0)).turned(90.0));
    vec![Mark::group(Affine::IDENTITY, marks).faded(progress(opened.into(), 0.5, 0.5)), badge]
}

fn passenger(colour: u8, at: Point) -> Mark {
    let symbol =
        livery::symbol(colour, Point::default()).moved(Affine::at(at - UP * 6.0).scaled(0.7));
    Mark::group(
        Affine::IDENTITY,
        vec![sprite("passenger", livery::colour(colour), 0).at(at), symbol],
    )
}

/// The line as it looks now, which may still hold passengers whom the rules have boarded.
fn line(game: &BusJam, layout: &Layout, now: Millis, marks: &mut Vec<Mark>) {
    let (jam, mut lingering, mut shuffle) = (game.jam(), 0, 0.0);
    for visit in &game.station.visits {
        for &walk in &visit.walks {
            let walked = progress(now, walk, WALK);
            lingering += usize::from(now < walk);
            if now >= walk && walked < 1.0 {
                let hop = UP * (16.0 * (walked * 4.0 * PI).sin().abs());
                let at =
                    layout.place_in_line(0.0).towards(layout.stall(visit.stall).centre(), walked)
                        + hop;
                marks.push(
                    passenger(jam.bus(visit.bus).colour, Point::default())
                        .moved(Affine::at(at).scaled(1.0 - 0.5 * walked * walked)),
                );
                shuffle += 1.0 - progress(now, walk, WALK / 2.0);
            }
        }
    }
    let all = &jam.level().line;
    let waiting = &all[all.len().saturating_sub(jam.line().len() + lingering)..];
    marks.push(
        Form::Box(
            Rect::around([layout.place_in_line(0.0)]).grown_by(33.0, 50.0).shifted(UP * 8.0),
            20.0,
        )
        .fill(Colour::WHITE.opacity(22)),
    );
    for (behind, &colour) in waiting.iter().take(PASSENGERS_SHOWN).enumerate().rev() {
        let gap = if behind == 0 { 0.0 } else { 0.25 };
        let place = behind as f32 + gap + shuffle;
        marks.push(passenger(colour, layout.place_in_line(place)).faded(progress(
            (PASSENGERS_SHOWN as f32 - place).into(),
            0.0,
            0.7,
        )));
    }
    if let Some(more @ 1..) = waiting.len().checked_sub(PASSENGERS_SHOWN) {
        let centre = layout.place_in_line(15.35) + UP * 8.0;
        marks.push(
            Form::Box(Rect::around([centre]).grown_by(54.0, 36.0), 24.0)
                .stroke(Colour::WHITE.opacity(60), 4.0),
        );
        marks.push(
            Form::Text(
                Text::from(msg::LineMore { count: more }).to_string(),
                centre - UP * 2.0,
                34.0,
            )
            .fill(Colour::WHITE),
        );
    }
}

/// In the lot's own units: an outline on a bus to tap, or an arrow along a drag to its outline.
fn hint(step: Move, jam: &Jam) -> Option<Vec<Mark>> {
    let (Move::Tap(id) | Move::Drag(id, _)) = step else { return None };
    let (bus, from) = (jam.bus(id), jam.spot(id)?);
    let area = |at: Spot| Layout::area(bus.body(at));
    let Move::Drag(_, to) = step else {
        let halo = |margin: f32| Form::Box(area(from).grown(margin), 22.0 + margin);
        return Some(vec![
            halo(12.0).stroke(Colour::NIGHT, 34.0),
            halo(4.0).stroke(Colour::WHITE, 10.0),
            halo(20.0).dash(Colour::WHITE, 6.0),
        ]);
    };
    let mut path = vec![area(from).centre()];
    for way in grid::way(from, to, jam.room_for(id)) {
        path.push(path[path.len() - 1] + Point::unit(way) * CELL);
    }
    Some([lot::outline(area(to), Colour::WHITE), lot::arrow(path, Colour::WHITE)].concat())
}
