//! A Sprint on the canvas.

use super::game::{Departure, Phase, Sprint};
use crate::app::board::DrawOptions;
use crate::app::contract::Context;
use crate::app::draw::{CELL, Mark, lot, progress};
use crate::app::geometry::Point;
use crate::app::time::Millis;
use crate::core::Vehicle;

pub const DEPARTURE: Millis = 330.0;

pub fn draw(sprint: &Sprint, cx: &Context) -> Vec<Mark> {
    let mut marks = match sprint.phase {
        Phase::Playing => {
            // The kerb flashes as a boss's does, once a second.
            let is_boss = sprint.is_urgent(cx)
                && (!cx.wants_motion()
                    || !sprint.run.is_timed
                    || sprint.seconds_left(cx).is_multiple_of(2));
            sprint
                .board
                .draw(&DrawOptions { takes_moves: true, is_boss, ..DrawOptions::default() }, cx)
        }
        _ => vec![sprint.board.shown.tarmac(), lot::barrier(0.0)],
    };
    marks.extend(sprint.departure.iter().flat_map(|it| streaming_out(it, cx)));
    marks
}

/// Each drives off the way that it faces, and the red car outruns them all.
fn streaming_out(departure: &Departure, cx: &Context) -> Vec<Mark> {
    let part = progress(cx.now(), departure.at, DEPARTURE);
    let leave = |&vehicle: &Vehicle| match vehicle.is_red() {
        true => lot::vehicle(
            vehicle,
            cx.hero(),
            departure.red_offset + Point::new(8.0 * CELL * part, 0.0),
        )
        .faded(3.0 * (1.0 - part)),
        false => {
            lot::vehicle(vehicle, cx.hero(), lot::facing(vehicle) * (4.0 * CELL * part * part))
                .faded((1.0 - part).powi(2))
        }
    };
    departure.board.vehicles().iter().map(leave).collect()
}
