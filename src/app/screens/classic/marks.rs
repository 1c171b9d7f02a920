//! The coach's drawings: where a vehicle has to get to, and the next moves.

use crate::app::contract::Context;
use crate::app::draw::{CELL, Colour, Form, Hero, Mark, lot, sprite};
use crate::app::geometry::Point;
use crate::app::play::Demonstration;
use crate::core::coach::Chain;
use crate::core::{Aim, Board, Move, Vehicle};

/// A gold bay where a vehicle is to stand, and a dotted way to it. These go under the vehicles,
/// which are often the very ones that matter.
pub fn bay(aim: Aim, board: &Board, hero: Hero) -> Vec<Mark> {
    let (Some(from), Some(to)) = (board.vehicle(aim.label), aim.place(board)) else {
        return Vec::new();
    };
    let (bay, way) = (Form::Box(lot::area(to).grown(-1.0), 16.0), Point::unit(aim.direction(from)));
    let mut marks = vec![bay.clone().fill(Colour::GOLD.opacity(30)), bay.stroke(Colour::GOLD, 7.0)];
    let (start, end) = (lot::area(from).centre(), lot::area(to).centre());
    for step in 1..(end - start).dot(way) as u32 / 25 {
        marks.push(Form::disc(start + way * (25.0 * step as f32), 6.0).fill(Colour::GOLD));
    }
    if !to.cells().overlaps(board.occupied()) {
        marks.push(lot::body(to, hero, Point::default(), 0.0).faded(0.42));
    }
    marks
}

/// A ring round the vehicle, which may be `shift` from its place, and a flag on the far edge of its bay.
pub fn flag(aim: Aim, board: &Board, shift: Point) -> Vec<Mark> {
    let (Some(from), Some(to)) = (board.vehicle(aim.label), aim.place(board)) else {
        return Vec::new();
    };
    let (way, there) = (Point::unit(aim.direction(from)), lot::area(to));
    let edge = there.nearest_to(there.centre() + way * there.width.max(there.height));
    vec![
        Form::Box(lot::area(from).shifted(shift).grown(-3.0), 22.0).dash(Colour::GOLD, 5.0),
        sprite("flag", Colour::GOLD, 0).at(edge),
    ]
}

pub fn demonstration(hand: &Demonstration, slide: Move, board: &Board, cx: &Context) -> Vec<Mark> {
    let Some((from, to)) =
        board.vehicle(slide.label).and_then(|it| Some((it, it.slid(slide.steps)?)))
    else {
        return Vec::new();
    };
    let path = [from, to].map(|vehicle| lot::area(vehicle).centre());
    let ghost = |by| Some(lot::body(from, cx.hero(), by, 0.0));
    hand.draw(&path, &ghost, lot::suggestion(board, slide, Colour::WHITE), cx)
}

pub fn reached(vehicle: Vehicle, shift: Point) -> Mark {
    sprite("tick", Colour::GO, 0).at(lot::area(vehicle).centre() + shift)
}

/// Of a move's arrow and its row. The first is the one to make now.
pub fn colour(index: usize) -> Colour {
    if index == 0 { Colour::WHITE } else { Colour::GOLD }
}

/// An arrow for each move, numbered in the order that they go.
pub fn chain(Chain(links): &Chain, board: &Board) -> Vec<Mark> {
    let (mut arrows, mut numbers) = (Vec::new(), Vec::new());
    for (index, link) in links.iter().enumerate().rev() {
        let (vehicle, slide) = (link.journey.from, link.journey.slide());
        // Arrows end in the middle of a cell, so a number that stands between two hides none.
        let ahead = f32::from(vehicle.length() % 2) * f32::from(slide.steps.signum()) * CELL / 2.0;
        let centre = lot::area(vehicle).centre() + lot::along(vehicle.axis()) * ahead;
        arrows.extend(match index {
            0 => lot::suggestion(board, slide, colour(index)),
            _ => lot::slide_arrow(vehicle, slide.steps, colour(index)),
        });
        if links.len() > 1 {
            numbers.extend([
                Form::disc(centre, 33.0).fill(Colour::NIGHT),
                Form::disc(centre, 28.0).fill(colour(index)),
                Form::Text((index + 1).to_string(), centre + Point::new(0.0, 2.0), 42.0)
                    .fill(Colour::NIGHT),
            ]);
        }
    }
    [arrows, numbers].concat()
}
