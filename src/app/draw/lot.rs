//! Draws the 6×6 lot and what stands on it.

use super::hero::Hero;
use super::look::Look;
use super::sheet::posed_sprite;
use super::world::World;
use super::{CELL, Colour, Form, Mark, Scene, Sprite, art, sprite};
use crate::app::geometry::{Affine, Point, Rect};
use crate::core::vehicle::CAR;
use crate::core::{Axis, Board, Cell, Piece, Traffic, Vehicle};

pub const BAYS: Rect = Rect::new(0.0, 0.0, 6.0 * CELL, 6.0 * CELL);
/// The margins hold the kerb, and keep vehicles out of a phone's back-swipe zones.
pub const EXTENT: Rect = Rect::new(-40.0, -30.0, 680.0, 660.0);
/// The light is at the upper left, here as in every place's picture.
const SHADOW: Point = Point::new(6.0, 8.0);
const LIFTED_SCALE: f32 = 1.06;
const BARRIER_HINGE: Point = Point::new(609.0, 192.0);

pub fn cell_at(point: Point) -> Option<Cell> {
    Cell::all().find(|&cell| Rect::of_square(cell).contains(point))
}

/// The exit's own cell, for a point on the gate or the road beyond it.
pub fn cell_before_gate(point: Point) -> Option<Cell> {
    let is_on_the_road = point.x >= BAYS.right() && (point.y - 2.5 * CELL).abs() < 0.7 * CELL;
    cell_at(Point::new(5.5 * CELL, 2.5 * CELL)).filter(|_| is_on_the_road)
}

/// That of a vehicle astride a tunnel runs on past the kerb.
pub fn area(vehicle: Vehicle) -> Rect {
    let first = Rect::of_square(vehicle.first());
    Rect::union([first, first.shifted(travel(vehicle, vehicle.length() as i8 - 1))])
}

pub fn piece_area(piece: Piece) -> Rect {
    match piece {
        Piece::Vehicle(vehicle) => area(vehicle),
        Piece::Planter(cell) => Rect::of_square(cell),
    }
}

/// So many cells along a vehicle's lane.
pub fn travel(vehicle: Vehicle, steps: i8) -> Point {
    along(vehicle.axis()) * (f32::from(steps) * CELL)
}

/// One unit to the right or down.
pub fn along(axis: Axis) -> Point {
    if axis == Axis::Horizontal { Point::new(1.0, 0.0) } else { Point::new(0.0, 1.0) }
}

/// The tarmac, the bay lines, the kerb and the exit.
pub fn ground(world: &World) -> Sprite {
    let mut marks = vec![Form::Box(BAYS.grown(12.0), 20.0).fill(world.tarmac)];
    marks.push(Form::Box(Rect::new(600.0, 198.0, 24.0, 104.0), 0.0).fill(world.tarmac));
    marks.extend(world.surface());
    marks.extend(art("lot-markings", world.neon));
    Sprite::new(BAYS.grown_by(48.0, 36.0), marks)
}

/// `lifted` runs from 0, closed, to 1, open.
pub fn barrier(lifted: f32) -> Mark {
    let light = if lifted > 0.0 { Colour::GREEN_LIGHT } else { Colour::YELLOW };
    let arm = sprite("barrier", light, 0).at(Point::default());
    arm.moved(Affine::at(BARRIER_HINGE).turned(-88.0 * lifted))
}

/// A boss's kerb, which flashes as its vehicles come in. `arrived` runs from 0 to 1.
pub fn hazard_lights(arrived: f32) -> Mark {
    let is_off = (arrived * 6.0) as u32 % 2 == 1;
    sprite("hazard", Colour::YELLOW, 0).at(Point::default()).faded(if is_off { 0.15 } else { 1.0 })
}

fn degrees(vehicle: Vehicle) -> i32 {
    let turn = if vehicle.axis() == Axis::Vertical { 90 } else { 0 };
    // Traffic that faces both ways looks parked, not queued.
    turn + if vehicle.label().index() % 3 == 1 && !vehicle.is_ambulance() { 180 } else { 0 }
}

/// One unit the way that a vehicle's nose points.
pub fn facing(vehicle: Vehicle) -> Point {
    along(vehicle.axis()) * if degrees(vehicle) < 180 { 1.0 } else { -1.0 }
}

/// `lift` runs from 0, on the ground, to 1, in hand.
pub fn body(vehicle: Vehicle, hero: Hero, offset: Point, lift: f32) -> Mark {
    let (look, centre) =
        (Look::of(vehicle), area(vehicle).centre() + offset - SHADOW * (0.6 * lift));
    let drawing = if vehicle.is_red() { hero.key } else { look.body };
    // Two sizes are painted, since a drag's frames are quickest when nothing is scaled.
    let scale = if lift > 0.5 { LIFTED_SCALE } else { 1.0 };
    let pose = Affine::IDENTITY.turned(degrees(vehicle) as f32).scaled(scale);
    posed_sprite(drawing, look.colour, pose).at(centre)
}

/// A vehicle by itself, nose to the right, at one scale whatever its length.
pub fn portrait(vehicle: Vehicle, hero: Hero) -> Scene {
    let look = Look::of(vehicle);
    let drawing = if vehicle.is_red() { hero.key } else { look.body };
    let marks = vec![sprite(drawing, look.colour, 0).at(Point::default())];
    Scene { extent: Rect::new(-150.0, -50.0, 300.0, 100.0), marks }
}

pub fn shadow(vehicle: Vehicle, offset: Point, lift: f32) -> Mark {
    let drawing = if vehicle.length() == CAR { "shadow2" } else { "shadow3" };
    let at = area(vehicle).centre() + offset + SHADOW * (1.0 + 1.3 * lift);
    sprite(drawing, Colour::DARK, degrees(vehicle) % 180).at(at)
}

pub fn beams(vehicle: Vehicle, offset: Point) -> Mark {
    let nose = facing(vehicle) * (f32::from(vehicle.length()) * CELL / 2.0 - 10.0);
    sprite("beams", Colour::WHITE, degrees(vehicle)).at(area(vehicle).centre() + offset + nose)
}

/// On the ground, with its shadow.
pub fn vehicle(vehicle: Vehicle, hero: Hero, offset: Point) -> Mark {
    Mark::group(
        Affine::IDENTITY,
        vec![shadow(vehicle, offset, 0.0), body(vehicle, hero, offset, 0.0)],
    )
}

pub fn planters(traffic: &Traffic, world: &World) -> Vec<Mark> {
    traffic.planters().cells().map(|cell| world.planter(Rect::of_square(cell).centre())).collect()
}

/// Brackets at the corners: the selection differs by shape, and not by colour alone.
pub fn selection(area: Rect) -> Vec<Mark> {
    let corners = area.grown(-2.0).corners().into_iter().zip([0, 90, 180, 270]);
    corners.map(|(corner, turn)| sprite("bracket", Colour::WHITE, turn).at(corner)).collect()
}

/// An arrow along `path`, outlined so that it shows on any vehicle.
pub fn arrow(mut path: Vec<Point>, colour: Colour) -> Vec<Mark> {
    let &[.., before, tip] = &path[..] else { return Vec::new() };
    let heading = tip - before;
    path.pop();
    path.push(tip - heading * (12.0 / heading.length()));
    let shaft = Form::line(path);
    vec![
        shaft.clone().stroke(Colour::DARK, 19.0),
        sprite("arrowhead", colour, heading.octant() * 45).at(tip),
        shaft.stroke(colour, 10.0),
    ]
}

/// A dashed outline, for where something should stop.
pub fn outline(area: Rect, colour: Colour) -> Vec<Mark> {
    let form = Form::Box(area.grown(-5.0), 20.0);
    vec![form.clone().fill(colour.opacity(12)), form.dash(colour, 5.0)]
}

/// A move: an arrow from the vehicle, and an outline where it stops.
pub fn suggestion(vehicle: Vehicle, steps: i8, colour: Colour) -> Vec<Mark> {
    [
        outline(area(vehicle).shifted(travel(vehicle, steps)), colour.by_day(Colour::POINTER)),
        slide_arrow(vehicle, steps, colour),
    ]
    .concat()
}

/// From a vehicle's middle to the last cell that it enters.
pub fn slide_arrow(vehicle: Vehicle, steps: i8, colour: Colour) -> Vec<Mark> {
    let (from, travel) = (area(vehicle).centre(), travel(vehicle, steps));
    let nose = f32::from(vehicle.length()) * CELL / 2.0 - 45.0;
    arrow(vec![from, from + travel * (1.0 + nose / travel.length())], colour)
}

/// A still picture of a position.
pub fn picture(board: &Board, world: &World, hero: Hero, ground: &Sprite) -> Scene {
    let mut marks = vec![ground.at(Point::default()), barrier(0.0)];
    marks.extend(planters(board, world));
    let parked = |&v: &Vehicle| vehicle(v, hero, Point::default());
    marks.extend(board.vehicles().iter().map(parked));
    Scene { extent: EXTENT, marks }
}
