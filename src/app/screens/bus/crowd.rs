//! The passengers. The line that shows may still hold some whom the rules have boarded.

use std::f32::consts::PI;

use super::game::BusJam;
use super::layout::{Layout, UP};
use super::livery;
use super::station::Act;
use crate::app::draw::motion::{along, ease_in_out, length};
use crate::app::draw::{Colour, Form, Mark, posed_sprite, progress};
use crate::app::geometry::{Affine, Point, Rect};
use crate::app::text::{Text, msg};
use crate::app::time::Millis;

/// With their feet at a point.
pub fn person(colour: u8, feet: Point, scale: f32) -> Mark {
    let drawing = format!("passenger{colour}");
    posed_sprite(&drawing, livery::colour(colour), Affine::IDENTITY.scaled(scale)).at(feet)
}

pub fn draw(game: &BusJam, now: Millis) -> Vec<Mark> {
    let (jam, layout) = (game.jam(), &game.layout);
    let line = &jam.level().line;
    let (mut head, mut shuffle, mut walkers) = (line.len() - jam.line().len(), 0.0, Vec::new());
    for cue in game.station.cues() {
        let Act::Walk { stall, passenger, .. } = cue.event else { continue };
        let walked = cue.progress(now);
        if now < cue.start {
            head = head.min(passenger);
            continue;
        }
        let way = layout.way_aboard(stall);
        let feet = along(&way, length(&way) * ease_in_out(walked)) + step(walked * 5.0);
        walkers.push(
            person(line[passenger], feet, 1.0).faded(1.0 - progress(walked.into(), 0.85, 0.15)),
        );
        shuffle += 1.0 - ease_in_out(progress(walked.into(), 0.0, 0.5));
    }
    let mut marks = waiting(&line[head..], shuffle, layout);
    marks.extend(walkers);
    marks
}

/// A small hop for each whole pace.
fn step(paces: f32) -> Point {
    UP * (7.0 * (paces * PI).sin().abs())
}

/// `shuffle` is how many places the line has yet to move up.
fn waiting(line: &[u8], shuffle: f32, layout: &Layout) -> Vec<Mark> {
    let (room, mut marks) = (layout.places_in_line(), Vec::new());
    if let Some(count @ 1..) = line.len().checked_sub(room) {
        let centre =
            layout.place_in_line(room).towards(layout.place_in_line(room + 1), 0.6) + UP * 28.0;
        marks.push(
            Form::Box(
                Rect::around([centre]).grown_by(if count > 99 { 54.0 } else { 44.0 }, 24.0),
                22.0,
            )
            .fill(Colour::DARK.opacity(70)),
        );
        marks.push(
            Form::Text(Text::from(msg::LineMore { count }).to_string(), centre, 32.0)
                .fill(Colour::WHITE),
        );
    }
    let (whole, part) = (shuffle as usize, shuffle.fract());
    for (ahead, &colour) in line.iter().take(room.saturating_sub(whole)).enumerate().rev() {
        let [to, from] = [0, 1].map(|extra| layout.place_in_line(ahead + whole + extra));
        let scale = if ahead == 0 && shuffle == 0.0 { 1.3 } else { 1.0 };
        let feet = to.towards(from, part) + step(part) * if ahead % 2 == 0 { 1.0 } else { 0.4 };
        marks.push(person(colour, feet, scale).faded(if ahead + whole + 1 == room {
            1.0 - part
        } else {
            1.0
        }));
    }
    marks
}
