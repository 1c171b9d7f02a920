//! What the game points at on the scene: a hint with its reason, and the cause of a loss.

use super::layout::{Layout, UP};
use super::livery;
use crate::app::draw::{CELL, Colour, Form, Mark, lot, sprite};
use crate::app::geometry::{Affine, Point, Rect};
use crate::core::bus::grid::{self, Spot};
use crate::core::bus::{Jam, Move};

/// The middle of a dragged bus at each step, in the lot's own units.
pub fn drag_path(id: u8, to: Spot, jam: &Jam) -> Vec<Point> {
    let Some(from) = jam.spot(id) else { return Vec::new() };
    let mut path = vec![Layout::area(jam.bus(id).body(from)).centre()];
    for way in grid::way(from, to, jam.room_for(id)) {
        path.push(path[path.len() - 1] + Point::unit(way) * CELL);
    }
    path
}

/// A halo on a bus to tap, or an arrow along a drag to its outline.
pub fn step(step: Move, jam: &Jam, layout: &Layout) -> Option<Mark> {
    let marks = match step {
        Move::Tap(id) => {
            let area = Layout::area(jam.bus(id).body(jam.spot(id)?));
            let halo = |margin: f32| Form::Box(area.grown(margin), 22.0 + margin);
            vec![halo(6.0).stroke(Colour::DARK, 22.0), halo(4.0).stroke(Colour::WHITE, 10.0)]
        }
        Move::Drag(id, to) => {
            let (area, mut path) = (Layout::area(jam.bus(id).body(to)), drag_path(id, to, jam));
            // It follows the leading edge, so that it does not lie on the bus's own arrow.
            let first_step = *path.get(1)? - path[0];
            let lead =
                area.grown(-12.0).nearest_to(area.centre() + first_step * 3.0) - area.centre();
            for point in &mut path {
                *point = *point + lead;
            }
            [lot::outline(area, Colour::GOLD), lot::arrow(path, Colour::YELLOW)].concat()
        }
        _ => return None,
    };
    Some(Mark::group(layout.to_roofs(), marks))
}

/// The move, and in gold who is next in line and the bus that it frees.
pub fn hint(hinted: Move, jam: &Jam, layout: &Layout) -> Vec<Mark> {
    let freed = jam.reason_for(hinted).and_then(|reason| reason.frees);
    let other = freed.filter(|&id| !matches!(hinted, Move::Drag(dragged, _) if dragged == id));
    let outline = |id| {
        let form = Form::Box(Layout::area(jam.bus(id).body(jam.spot(id)?)), 22.0);
        let lines = vec![form.clone().stroke(Colour::DARK, 16.0), form.dash(Colour::YELLOW, 8.0)];
        Some(Mark::group(layout.to_roofs(), lines))
    };
    [Some(head(Colour::GOLD, layout)), other.and_then(outline), step(hinted, jam, layout)]
        .into_iter()
        .flatten()
        .collect()
}

fn head(colour: Colour, layout: &Layout) -> Mark {
    let area = Rect::around([layout.place_in_line(0) + UP * 42.0]).grown_by(40.0, 58.0);
    Form::Box(area, 26.0).stroke(colour, 7.0)
}

/// The head of the line asks for a bus, and every stall has the wrong one.
pub fn cause_of_loss(jam: &Jam, layout: &Layout) -> Vec<Mark> {
    let wrong = |stall| {
        let at = Affine::at(layout.berth(stall, 1)).scaled(0.6);
        sprite("no-entry", Colour::RED, 0).at(Point::default()).moved(at)
    };
    let mut marks: Vec<_> =
        (0..jam.stalls()).map(wrong).chain([head(Colour::RED, layout)]).collect();
    if let Some(&colour) = jam.line().first() {
        let at = layout.place_in_line(0) + Point::new(128.0, -76.0);
        marks.extend([
            sprite("plea", livery::colour(colour), 0).at(at),
            livery::symbol(colour, at + UP * 8.0),
        ]);
    }
    marks
}
