//! The coach's drawings: where a vehicle has to get to, and the next moves.

use crate::app::board::LotRules;
use crate::app::contract::Context;
use crate::app::draw::{CELL, Colour, Form, Hero, Mark, lot, sprite};
use crate::app::geometry::Point;
use crate::app::play::Demonstration;
use crate::core::coach::Chain;
use crate::core::{Aim, Journey, Vehicle};

/// A gold bay where a vehicle is to stand, and a dotted way to it. These go under the vehicles,
/// which are often the very ones that matter.
pub fn bay(aim: Aim, position: &impl LotRules, hero: Hero) -> Vec<Mark> {
    let Some(Journey { from, to, steps }) = aim.journey(position) else { return Vec::new() };
    let bay = Form::Box(lot::area(to).grown(-1.0), 16.0);
    let mut marks = vec![
        bay.clone().fill(Colour::YELLOW.opacity(30).by_day(Colour::YELLOW.opacity(42))),
        bay.stroke(Colour::GOLD, 7.0),
    ];
    let (start, way) = (lot::area(from).centre(), lot::travel(from, steps.signum()) * 0.25);
    for dot in 1..4 * steps.unsigned_abs() {
        marks.push(Form::disc(start + way * f32::from(dot), 6.0).fill(Colour::GOLD));
    }
    if !to.cells().overlaps(position.traffic().occupied()) {
        marks.push(lot::body(to, hero, Point::default(), 0.0).faded(0.42));
    }
    position.in_lane(from, marks)
}

/// A ring round the vehicle, which may be `shift` from its place, and a flag on the far edge of its bay.
pub fn flag(aim: Aim, position: &impl LotRules, shift: Point) -> Vec<Mark> {
    let Some(Journey { from, to, .. }) = aim.journey(position) else { return Vec::new() };
    let (way, there) = (Point::unit(aim.direction(to)), lot::area(to));
    let edge = there.nearest_to(there.centre() + way * there.width.max(there.height));
    let ring = Form::Box(lot::area(from).shifted(shift).grown(-3.0), 22.0);
    let (edging, ring) = (
        ring.clone().stroke(Colour::NONE.by_day(Colour::DARK), 11.0),
        ring.dash(Colour::YELLOW, 6.0),
    );
    position.in_lane(from, vec![edging, ring, sprite("flag", Colour::YELLOW, 0).at(edge)])
}

pub fn demonstration<R: LotRules>(
    hand: &Demonstration,
    step: R::Move,
    position: &R,
    cx: &Context,
) -> Vec<Mark> {
    let Some(journey @ Journey { from, steps, .. }) = position.journey(step) else {
        return Vec::new();
    };
    let signs = position.suggestion(journey, Colour::WHITE);
    if let Some(handle) = position.handle().filter(|_| steps == 0) {
        return hand.draw(&handle.path, &|_| None, signs, lot::EXTENT.bottom(), cx);
    }
    let start = lot::area(from).centre();
    let ghost = |by| position.in_lane(from, vec![lot::body(from, cx.hero(), by, 0.0)]).pop();
    hand.draw(&[start, start + lot::travel(from, steps)], &ghost, signs, lot::EXTENT.bottom(), cx)
}

pub fn reached(vehicle: Vehicle, position: &impl LotRules, shift: Point) -> Vec<Mark> {
    position.in_lane(
        vehicle,
        vec![sprite("tick", Colour::GREEN_LIGHT, 0).at(lot::area(vehicle).centre() + shift)],
    )
}

/// Of a move's arrow. The first is the one to make now.
fn colour(index: usize) -> Colour {
    if index == 0 { Colour::WHITE } else { Colour::YELLOW }
}

/// An arrow for each move, numbered in the order that they go.
pub fn chain(Chain(links): &Chain, position: &impl LotRules) -> Vec<Mark> {
    let (mut arrows, mut numbers) = (Vec::new(), Vec::new());
    for (index, link) in links.iter().enumerate().rev() {
        let Journey { from, steps, .. } = link.journey;
        // Arrows end in the middle of a cell, so a number that stands between two hides none.
        let ahead = f32::from(from.length() % 2) * f32::from(steps.signum()) * CELL / 2.0;
        let centre = match position.handle().filter(|_| steps == 0) {
            Some(handle) => handle.area.centre(),
            None => lot::area(from).centre() + lot::along(from.axis()) * ahead,
        };
        arrows.extend(match index {
            0 => position.suggestion(link.journey, colour(index)),
            _ => position.arrow(link.journey, colour(index)),
        });
        if links.len() > 1 {
            let number = vec![
                Form::disc(centre, 33.0).fill(Colour::DARK),
                Form::disc(centre, 28.0).fill(colour(index)),
                Form::Text((index + 1).to_string(), centre + Point::new(0.0, 2.0), 42.0)
                    .fill(Colour::DARK),
            ];
            numbers.extend(position.in_lane(from, number));
        }
    }
    [arrows, numbers].concat()
}
