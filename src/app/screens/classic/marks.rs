//! The coach on the board, so that each hint works without reading.

use crate::app::contract::Context;
use crate::app::draw::{CELL, Colour, Form, Hero, Look, Mark, lot, sprite};
use crate::app::geometry::Point;
use crate::app::play::Demonstration;
use crate::core::coach::{Chain, Link};
use crate::core::{Aim, Board, Move, Vehicle};

/// The vehicle's ghost, where it has to get to.
pub fn ghost(aim: Aim, board: &Board, hero: Hero) -> Vec<Mark> {
    let Some(place) = aim.place(board) else { return Vec::new() };
    let outline = Form::Box(lot::area(place).grown(-4.0), 22.0);
    vec![
        outline.clone().fill(Look::of(place).colour.opacity(16)),
        lot::body(place, hero, Point::default(), 0.0).faded(0.42),
        outline.clone().stroke(Colour::NIGHT.opacity(70), 11.0),
        outline.dash(Colour::GOLD, 6.0),
    ]
}

/// A dotted way from the vehicle, which may be `shift` from its place, to a flag on its ghost.
pub fn trail(aim: Aim, board: &Board, shift: Point) -> Vec<Mark> {
    let (Some(from), Some(to)) = (board.vehicle(aim.label), aim.place(board)) else {
        return Vec::new();
    };
    let (way, there) = (Point::unit(aim.direction(from)), lot::area(to));
    let (start, end) = (
        lot::area(from).centre() + shift,
        there.nearest_to(there.centre() + way * 2.0 * CELL) - way * 50.0,
    );
    let dot = |step: u32| {
        let at = end - way * (25.0 * step as f32);
        [
            Form::disc(at, 8.5).fill(Colour::NIGHT.opacity(80)),
            Form::disc(at, 5.5).fill(Colour::GOLD),
        ]
    };
    let dots = (2..=((end - start).dot(way) / 25.0) as u32).flat_map(dot);
    dots.chain([sprite("flag", Colour::GOLD, 0).at(end)]).collect()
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

/// An arrow for each vehicle, numbered in the order that they go. The first is the marked move.
pub fn chain(Chain(links): &Chain, board: &Board) -> Vec<Mark> {
    let mut marks = Vec::new();
    for (index, &link) in links.iter().enumerate().rev() {
        let centre = lot::area(link.from).centre();
        let colour = if index == 0 { Colour::WHITE } else { Colour::GOLD };
        match index.checked_sub(1) {
            None => marks.extend(lot::suggestion(board, link.slide(), colour)),
            Some(before) => marks.extend(barred(link, links[before].from)),
        }
        if links.len() > 1 {
            marks.extend([
                Form::disc(centre, 27.0).fill(Colour::NIGHT),
                Form::disc(centre, 22.0).fill(colour),
                Form::Text((index + 1).to_string(), centre + Point::new(0.0, 2.0), 32.0)
                    .fill(Colour::NIGHT),
            ]);
        }
    }
    marks
}

/// An arrow that runs up against what is in its way.
fn barred(link: Link, blocker: Vehicle) -> Vec<Mark> {
    let (centre, way) = (
        lot::area(link.from).centre(),
        lot::along(link.from.axis()) * f32::from(link.slide().steps.signum()),
    );
    let contact = lot::area(blocker).nearest_to(centre);
    let bar = lot::along(blocker.axis()) * 30.0;
    let bar = if blocker.axis() == link.from.axis() { Point::new(bar.y, bar.x) } else { bar };
    let stop = Form::line(vec![contact - bar, contact + bar]);
    let mut marks = lot::arrow(vec![centre, contact - way * 24.0], Colour::GOLD);
    marks.extend([stop.clone().stroke(Colour::NIGHT, 21.0), stop.stroke(Colour::RED, 12.0)]);
    marks
}
