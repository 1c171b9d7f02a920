//! The lot and its vehicles in play: arriving, held, shown the way, and driving out.

use super::playable::PlayableBoard;
use super::rules::LotRules;
use crate::app::contract::Context;
use crate::app::draw::{CELL, Colour, Form, Look, Mark, ease_out, lot, progress, sprite};
use crate::app::geometry::{Point, Rect};
use crate::app::time::Millis;
use crate::core::{Board, Direction, Label, Vehicle};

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
        if let Some(vehicle) =
            self.selected_vehicle().filter(|it| Some(it.label()) != options.marked)
            && options.takes_moves
            && !self.is_holding()
        {
            marks.extend(selection(self, vehicle, cx));
        }
        if let Some((piece, brightness, _)) = self.flash(cx) {
            let outline = Form::Box(lot::piece_area(piece).grown(-6.0), 24.0);
            marks.push(outline.clone().fill(Colour::WHITE.opacity(45)).faded(brightness));
            marks.push(outline.stroke(Colour::WHITE, 7.0).faded(brightness));
        }
        marks
    }
}

fn traffic(game: &PlayableBoard<impl LotRules>, options: &DrawOptions, cx: &Context) -> Vec<Mark> {
    let (PlayableBoard { position, shown, grip, feel, .. }, since_win) = (game, options.since_win);
    let (board, now) = (shown.board(), cx.now());
    let is_clear = board.is_way_clear() && feel.arrival(now) == 1.0;
    let lit = if is_clear { feel.clearing(now) } else { 0.0 };
    let mut marks = shown.ground();
    marks.extend(position.marks());
    marks.extend(options.under.iter().cloned());
    if options.is_boss {
        marks.push(lot::hazard_lights(feel.arrival(now)));
    }
    marks.extend(grip.as_ref().map(|grip| lane(grip.vehicle, position)));
    marks.extend(way_out(board, lit, since_win));
    let (mut beams, mut bodies, mut raised) = (Vec::new(), Vec::new(), Vec::new());
    for &vehicle in board.vehicles() {
        let pose = feel.pose(vehicle, cx);
        let mut offset = pose.offset + game.offset(vehicle, now);
        let mut lamps = pose.lift;
        if vehicle.is_red() {
            (offset.x, lamps) = (offset.x + driven(since_win, cx), lamps.max(lit));
        }
        let is_dimmed = options.dimmed.contains(&vehicle.label()) && !game.is_holding();
        let opacity = pose.opacity * if is_dimmed { DIMMED } else { 1.0 };
        marks.push(lot::shadow(vehicle, offset, pose.lift).faded(opacity));
        if lamps > 0.0 {
            beams.push(lot::beams(vehicle, offset).faded(lamps));
        }
        let body = lot::body(vehicle, shown.hero, offset, pose.lift).faded(opacity);
        if pose.lift > 0.0 { &mut raised } else { &mut bodies }.push(body);
    }
    [marks, beams, bodies, raised, vec![lot::barrier(ease_out(lit))]].concat()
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
fn lane(vehicle: Vehicle, position: &impl LotRules) -> Mark {
    let range = position.reach(vehicle);
    let ends = [*range.start(), *range.end()].into_iter().filter_map(|steps| vehicle.slid(steps));
    let colour = Look::of(vehicle).colour;
    Form::Box(Rect::union(ends.map(lot::area)).grown(-3.0), 16.0).fill(colour.opacity(24))
}

/// Chevrons that come on one after another, from the red car to the road.
fn way_out(board: &Board, lit: f32, since_win: Millis) -> impl Iterator<Item = Mark> {
    let (nose, left) = (lot::area(board.red()).right(), 1.0 - progress(since_win, 0.0, DRIVE_OUT));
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
    let range = game.position.reach(vehicle);
    let chevron = |steps: i8| {
        let direction = Direction::along(vehicle.axis(), steps);
        let way = Point::unit(direction);
        let at = area.nearest_to(area.centre() + way * 200.0) + way * 18.0;
        sprite("chevron", Colour::WHITE, direction as i32 * 90).at(at)
    };
    let open = [*range.start(), *range.end()].into_iter().filter(|&s| s != 0);
    lot::selection(area).into_iter().chain(open.map(chevron)).collect()
}
