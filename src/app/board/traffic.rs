//! The lot and its vehicles in play: arriving, held, shown the way, and driving out.

use super::obstacle::Obstacle;
use super::playable::{PlayableBoard, Selection};
use super::rules::LotRules;
use super::toy::Sight;
use crate::app::contract::Context;
use crate::app::draw::{
    AnimatedBoard, CELL, Colour, Form, Look, Mark, Scene, ease_out, lot, progress, sprite,
};
use crate::app::geometry::{Point, Rect};
use crate::app::time::Millis;
use crate::core::geometry::SIDE;
use crate::core::{Direction, Label, Piece, Vehicle};

/// The red car gathers itself for this long before it goes.
const REVVING: Millis = 120.0;

/// From the winning move until the stage is clear.
const DRIVE_OUT: Millis = 800.0;
/// How much of its colour a dimmed vehicle keeps.
const DIMMED: f32 = 0.45;

/// What the screen wants of the board's drawing.
#[derive(Default)]
pub struct DrawOptions {
    /// 0 until there is a win.
    pub since_win: Millis,
    pub is_boss: bool,
    /// Whether a selected vehicle is marked.
    pub takes_moves: bool,
    /// The vehicle that the screen marks itself, so that it needs no brackets.
    pub marked: Option<Label>,
    pub dimmed: Vec<Label>,
    /// The screen's own marks on the ground, under the vehicles.
    pub under: Vec<Mark>,
}

impl<R: LotRules> PlayableBoard<R> {
    pub fn draw(&self, options: &DrawOptions, cx: &Context) -> Vec<Mark> {
        let mut marks = traffic(self, options, cx);
        if options.takes_moves && !self.is_holding() {
            let vehicle = self.selected_vehicle().filter(|it| Some(it.label()) != options.marked);
            marks.extend(vehicle.map(|it| selection(self, it, cx)).unwrap_or_default());
            let handle =
                self.position().handle().filter(|_| self.selection == Some(Selection::Handle));
            marks.extend(handle.map(|it| lot::selection(it.area)).unwrap_or_default());
        }
        if let Some((obstacle, brightness, _)) = self.flash(cx) {
            marks.extend(match *obstacle {
                Obstacle::Piece(Piece::Vehicle(it)) => {
                    self.position().in_lane(it, flash(lot::area(it), brightness))
                }
                Obstacle::Piece(Piece::Planter(cell)) | Obstacle::Toy(cell, _) => {
                    flash(Rect::of_square(cell), brightness)
                }
            });
        }
        marks
    }
}

/// Over what is in the way.
pub(super) fn flash(area: Rect, brightness: f32) -> Vec<Mark> {
    let outline = Form::Box(area.grown(-6.0), 24.0);
    let marks =
        [outline.clone().fill(Colour::WHITE.opacity(45)), outline.stroke(Colour::POINTER, 7.0)];
    marks.map(|mark| mark.faded(brightness)).into()
}

/// A still of another position of the same puzzle, with some marks under its vehicles.
pub fn picture<R: LotRules>(position: &R, shown: &AnimatedBoard<R>, under: Vec<Mark>) -> Scene {
    let (vehicles, toys) = (position.traffic().vehicles(), position.toys());
    let drawn = vehicles.iter().map(|&it| (it, lot::area(it))).collect();
    let sight = Sight { position, shown, grip: None, drawn, now: 0.0 };
    let mut marks = [shown.ground(), vec![lot::barrier(0.0)]].concat();
    marks.extend(toys.iter().flat_map(|toy| toy.under(&sight)).chain(under));
    for &vehicle in vehicles {
        marks.extend(
            position.in_lane(vehicle, vec![lot::vehicle(vehicle, shown.hero, Point::default())]),
        );
    }
    marks.extend(toys.iter().flat_map(|toy| toy.over(&sight)));
    Scene { extent: lot::EXTENT, marks }
}

fn traffic(game: &PlayableBoard<impl LotRules>, options: &DrawOptions, cx: &Context) -> Vec<Mark> {
    let (PlayableBoard { shown, grip, feel, toys, .. }, since_win) = (game, options.since_win);
    let (position, now, sight) = (game.position(), cx.now(), game.sight(cx.now()));
    let red = position.traffic().vehicle(Label::RED);
    let is_clear = red.is_none_or(|red| position.can_drive_out(red)) && feel.arrival(now) == 1.0;
    let lit = if is_clear { feel.clearing(now) } else { 0.0 };
    let mut marks = shown.ground();
    if options.is_boss {
        marks.push(lot::hazard_lights(feel.arrival(now)));
    }
    marks.extend(toys.iter().flat_map(|toy| toy.under(&sight)));
    marks.extend(options.under.iter().cloned());
    marks.extend(grip.as_ref().map(|grip| lane(grip.vehicle, position)).unwrap_or_default());
    marks.extend(red.into_iter().flat_map(|red| way_out(red, lit, since_win)));
    let (mut beams, mut bodies, mut raised) = (Vec::new(), Vec::new(), Vec::new());
    for &vehicle in position.traffic().vehicles() {
        let mut pose = feel.pose(vehicle, cx);
        for toy in toys {
            toy.pose(vehicle, &mut pose, since_win, &sight);
        }
        let mut offset = pose.offset + game.offset(vehicle, now);
        let mut lamps = pose.lift;
        if vehicle.is_red() {
            (offset.x, lamps) = (offset.x + driven(since_win, cx), lamps.max(lit));
        }
        let is_dimmed = options.dimmed.contains(&vehicle.label()) && !game.is_holding();
        let opacity = pose.opacity * if is_dimmed { DIMMED } else { 1.0 };
        let centre = lot::area(vehicle).centre() + offset;
        let placed = |mark: Mark, opacity| {
            position.in_lane(vehicle, vec![mark.spun(centre, pose.spin).faded(opacity)])
        };
        marks.extend(placed(lot::shadow(vehicle, offset, pose.lift), opacity));
        if lamps > 0.0 {
            beams.extend(placed(lot::beams(vehicle, offset), lamps));
        }
        let body = placed(lot::body(vehicle, shown.hero, offset, pose.lift), opacity);
        if pose.lift > 0.0 { &mut raised } else { &mut bodies }.extend(body);
    }
    let over = toys.iter().flat_map(|toy| toy.over(&sight)).collect();
    [marks, beams, bodies, raised, over, vec![lot::barrier(ease_out(lit))]].concat()
}

/// How far the red car has gone along the road. By the end it is off any screen.
fn driven(since_win: Millis, cx: &Context) -> f32 {
    let stage = cx.browser.display.stage;
    let far =
        (stage.width / stage.height.max(1.0) - 1.0).max(0.0) * lot::EXTENT.height + 4.0 * CELL;
    let gone = progress(since_win, REVVING, DRIVE_OUT - REVVING);
    far * gone * gone - 12.0 * ease_out(progress(since_win, 0.0, REVVING))
}

/// All the cells that a vehicle could slide over.
fn lane(vehicle: Vehicle, position: &impl LotRules) -> Vec<Mark> {
    let (least, most) = position.reach(vehicle).into_inner();
    // Round a tunnel it could go further than the lane is long.
    let least = least.max(most + vehicle.length() as i8 - SIDE as i8);
    let ends = [least, most].map(|steps| lot::area(vehicle).shifted(lot::travel(vehicle, steps)));
    let colour = Look::of(vehicle).colour;
    position.in_lane(
        vehicle,
        vec![
            Form::Box(Rect::union(ends).grown(-3.0), 16.0)
                .fill(colour.opacity(24).by_day(colour.towards(Colour::DARK, 25).opacity(36))),
        ],
    )
}

/// Chevrons that come on one after another, from the red car to the road.
fn way_out(red: Vehicle, lit: f32, since_win: Millis) -> impl Iterator<Item = Mark> {
    let (nose, left) = (lot::area(red).right(), 1.0 - progress(since_win, 0.0, DRIVE_OUT));
    let places = (0..13u8).map(|step| 25.0 + 50.0 * f32::from(step)).filter(move |&x| x > nose);
    places.filter_map(move |x| {
        let opacity =
            left * progress(lit.into(), f64::from((x - nose) / (650.0 - nose)) * 0.7, 0.3);
        let chevron = || sprite("way-out", Colour::GO, 0).at(Point::new(x, 2.5 * CELL));
        (opacity > 0.0).then(|| chevron().faded(opacity))
    })
}

/// Brackets, and a chevron each way that the vehicle can go.
fn selection(game: &PlayableBoard<impl LotRules>, vehicle: Vehicle, cx: &Context) -> Vec<Mark> {
    let area = lot::area(vehicle).shifted(game.offset(vehicle, cx.now()));
    let stops = game.position().stops(vehicle);
    let chevron = |steps: i8| {
        let direction = Direction::along(vehicle.axis(), steps);
        let way = Point::unit(direction);
        let at = area.nearest_to(area.centre() + way * 200.0) + way * 18.0;
        sprite("chevron", Colour::WHITE, direction as i32 * 90).at(at)
    };
    let open = [-1, 1].into_iter().filter(|&sign| stops.iter().any(|it| it.signum() == sign));
    game.position()
        .in_lane(vehicle, lot::selection(area).into_iter().chain(open.map(chevron)).collect())
}
