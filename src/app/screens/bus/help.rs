//! How to play, with a picture for each of its three ideas.

use askama::Template;

use super::crowd::person;
use super::layout::UP;
use super::solid::Solid;
use crate::app::contract::Section;
use crate::app::draw::{Colour, Figure, Mark, Scene, lot, sprite};
use crate::app::geometry::{Point, Rect};
use crate::app::text::msg;
use crate::core::Direction;
use crate::core::bus::Bus;

#[derive(Template)]
#[template(path = "screens/bus/help.html")]
struct View;

pub fn help() -> Section {
    let at = Point::new;
    let bus = |colour, heading, centre| {
        Solid::bus(Bus { colour, heading, length: 2 }, centre, Point::unit(heading), 1.0).whole()
    };
    let hand = |tip| vec![sprite("hand", Colour::WHITE, 0).at(tip)];
    let arrow = |from, to| lot::arrow(vec![from, to], Colour::WHITE);
    let tap = [
        vec![bus(1, Direction::Right, at(110.0, 110.0))],
        arrow(at(225.0, 80.0), at(320.0, 80.0)),
        hand(at(100.0, 90.0)),
    ];
    let facing = vec![
        bus(2, Direction::Right, at(110.0, 85.0)),
        bus(0, Direction::Up, at(270.0, 85.0) + UP * -25.0),
    ];
    let drag = [facing, arrow(at(50.0, 70.0), at(50.0, 205.0)), hand(at(110.0, 70.0))];
    let line = [1, 1, 1, 0, 2]
        .into_iter()
        .zip(0..)
        .map(|(colour, place)| person(colour, at(160.0 + 42.0 * place as f32, 140.0), 1.0));
    let board = [
        vec![bus(1, Direction::Up, at(60.0, 135.0))],
        line.collect(),
        arrow(at(250.0, 175.0), at(125.0, 175.0)),
    ];
    let figure = |(id, marks): (_, [Vec<Mark>; 3])| Figure {
        id,
        scene: Scene { extent: Rect::new(0.0, -10.0, 360.0, 240.0), marks: marks.concat() },
    };
    let figures =
        [("help-tap", tap), ("help-drag", drag), ("help-board", board)].map(figure).into();
    Section { figures, ..Section::of(&View) }
}
