//! The lot and its vehicles in play: arriving, held, shown the way, and driving out.

use super::game::Classic;
use super::marks::BYSTANDER;
use crate::app::contract::Context;
use crate::app::draw::look::Look;
use crate::app::draw::motion::{ease_out, progress};
use crate::app::draw::{CELL, Colour, Form, Mark, lot, sprite};
use crate::app::geometry::{Point, Rect};
use crate::app::play::DRIVE_OUT;
use crate::app::time::Millis;
use crate::core::board::Board;
use crate::core::vehicle::{Label, Vehicle};

/// The red car gathers itself for this long before it goes.
const REVVING: Millis = 120.0;

/// `since_win` is 0 until there is one.
pub fn draw(
    game: &Classic,
    since_win: Millis,
    is_bystander: impl Fn(Label) -> bool,
    cx: &Context,
) -> Vec<Mark> {
    let Classic { shown, hand, feel, .. } = game;
    let (board, now) = (shown.board(), cx.now());
    let is_clear = board.is_way_clear() && feel.arrival(now) == 1.0;
    let lit = if is_clear { feel.clearing(now) } else { 0.0 };
    let mut marks = shown.ground();
    if game.session.source().is_boss() {
        marks.push(lot::hazard_lights(feel.arrival(now)));
    }
    marks.extend(hand.held().map(|vehicle| lane(vehicle, board)));
    marks.extend(way_out(board, lit, since_win));
    let (mut beams, mut bodies, mut raised) = (Vec::new(), Vec::new(), Vec::new());
    for &vehicle in board.vehicles() {
        let pose = feel.pose(vehicle, cx);
        let mut offset = pose.offset + shown.offset(vehicle, now) + hand.offset(vehicle);
        let mut lamps = pose.lift;
        if vehicle.is_red() {
            (offset.x, lamps) = (offset.x + driven(since_win, cx), lamps.max(lit));
        }
        let is_dimmed = is_bystander(vehicle.label()) && !hand.is_holding();
        let opacity = pose.opacity * if is_dimmed { BYSTANDER } else { 1.0 };
        marks.push(lot::shadow(vehicle, offset, pose.lift).faded(opacity));
        beams.extend((lamps > 0.0).then(|| lot::beams(vehicle, offset).faded(lamps)));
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
fn lane(vehicle: Vehicle, board: &Board) -> Mark {
    let range = board.slide_range(vehicle);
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
