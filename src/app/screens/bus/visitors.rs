//! The stalls, and the buses on their way to one, in it, or on their way out.

use std::f32::consts::PI;

use super::game::BusJam;
use super::layout::{Layout, UP};
use super::livery;
use super::roads::{on_the_ground, travelling};
use super::solid::Solid;
use super::station::{Act, BACKING};
use crate::app::draw::motion::ease_in_out;
use crate::app::draw::{Colour, Form, Mark, progress, sprite};
use crate::app::geometry::{Affine, Point, Rect};
use crate::app::text::{figures, msg};
use crate::app::time::Millis;
use crate::core::bus::{Bus, Stalled};

/// Off the lot a bus is this size, which suits the road and the stalls.
const SCALE: f32 = 0.78;

#[derive(Default)]
pub struct Visitors {
    /// Under everything that stands.
    pub flat: Vec<Mark>,
    pub solids: Vec<(Solid, Vec<Mark>)>,
    /// Over all of that.
    pub aloft: Vec<Mark>,
}

pub fn draw(game: &BusJam, now: Millis) -> Visitors {
    let mut visitors = Visitors { flat: bays(game), ..Visitors::default() };
    let leaving = game.station.cues().iter().filter_map(|cue| match cue.event {
        Act::Leave { bus, stall } => {
            Some(Stalled { bus, stall, seated: game.jam().bus(bus).seats() })
        }
        _ => None,
    });
    for stalled in game.jam().stalled().chain(leaving) {
        visitors.add(stalled, game, now);
    }
    visitors
}

impl Visitors {
    fn add(&mut self, Stalled { bus: id, stall, mut seated }: Stalled, game: &BusJam, now: Millis) {
        let (bus, layout) = (game.jam().bus(id), &game.layout);
        let at_rest = Solid::bus(bus, layout.berth(stall, bus.length), UP, SCALE);
        let (mut solid, mut opened, mut opacity) = (at_rest, 1.0, 1.0);
        for cue in game.station.cues() {
            let part = cue.progress(now);
            match cue.event {
                Act::Walk { bus, .. } if bus == id => seated = seated.saturating_sub(1),
                Act::Drive { bus: driven, from, lead, .. } if driven == id => {
                    let way = layout.way_in(
                        layout.centre(bus.body(from)) + lead,
                        bus.heading,
                        stall,
                        bus.length,
                    );
                    let (at, facing) = travelling(&way, ease_in_out(part));
                    let shrunk = progress(part.into(), 0.05, 0.2);
                    let scale = layout.scale + (SCALE - layout.scale) * shrunk;
                    solid = match shrunk < 1.0 {
                        true => Solid::bus(bus, at, facing, scale).turning(),
                        false => Solid::bus(bus, at, facing, SCALE).cruising(),
                    };
                    opened = progress(part.into(), 0.7, 0.3);
                }
                Act::Lift { bus: lifted, from, .. } if lifted == id => {
                    return self.aloft.push(flying(
                        bus,
                        layout.centre(bus.body(from)),
                        stall,
                        part,
                        layout,
                    ));
                }
                Act::Leave { bus: left, .. } if left == id && part > 0.0 => {
                    (solid, opacity) = (
                        departing(bus, stall, part, layout),
                        1.0 - progress(part.into(), 0.93, 0.07),
                    );
                }
                _ => {}
            }
        }
        let inside = (opened > 0.0).then(|| inside(&solid, bus, seated).faded(opened));
        if solid == at_rest && seated < bus.seats() {
            self.flat.push(seats_left(bus, bus.seats() - seated, layout.stall(stall)));
        }
        match opacity < 1.0 {
            true => self
                .aloft
                .extend([solid.whole()].into_iter().chain(inside).map(|it| it.faded(opacity))),
            false => self.solids.push((solid, inside.into_iter().collect())),
        }
    }
}

fn departing(bus: Bus, stall: u8, part: f32, layout: &Layout) -> Solid {
    let [backwards, forwards] = layout.way_out(stall, bus.length);
    let (at, facing) = if part < BACKING {
        let (at, tail) = travelling(&backwards, ease_in_out(part / BACKING));
        (at, tail * -1.0)
    } else {
        let gone = (part - BACKING) / (1.0 - BACKING);
        travelling(&forwards, gone * (0.4 + 0.6 * gone))
    };
    Solid::bus(bus, at, facing, SCALE).cruising()
}

/// A bus on the crane's hook, some share of the way from its place to a stall.
pub fn flying(bus: Bus, from: Point, stall: u8, part: f32, layout: &Layout) -> Mark {
    let (eased, heading) = (ease_in_out(part), layout.heading(bus.heading));
    let swing = Point::new(-heading.y, heading.x) * (0.4 * (PI * eased).sin());
    let (at, facing) =
        (from.towards(layout.berth(stall, bus.length), eased), heading.towards(UP, eased) + swing);
    let scale = layout.scale + (SCALE - layout.scale) * eased;
    let solid = Solid::bus(bus, at, on_the_ground(facing), scale)
        .turning()
        .raised(130.0 * (PI * part).sin());
    let hook = sprite("hook", Colour::GOLD, 0).at(solid.to_roof().apply(Point::default()));
    Mark::group(Affine::IDENTITY, vec![solid.whole(), hook])
}

/// The roof opens on the seats, which fill from the back.
fn inside(solid: &Solid, bus: Bus, seated: u8) -> Mark {
    let (tint, nose) = (livery::colour(bus.colour), solid.half_length());
    let cabin = sprite(&format!("box{}.seats", bus.length), tint, 0)
        .at(Point::default())
        .moved(solid.to_roof());
    let rider = |seat: u8| {
        let place = Point::new(
            92.0 - nose + f32::from(seat / 2) * if bus.length == 2 { 48.0 } else { 74.0 },
            f32::from(seat % 2) * 36.0 - 18.0,
        );
        sprite("rider", tint, 0).at(solid.to_roof().apply(place))
    };
    Mark::group(Affine::IDENTITY, [cabin].into_iter().chain((0..seated).rev().map(rider)).collect())
}

fn seats_left(bus: Bus, count: u8, bay: Rect) -> Mark {
    let at = Point::new(bay.right() - 35.0, bay.bottom() - 50.0);
    let figure = Form::Text(figures::number(count).to_string(), at + Point::new(0.0, 16.0), 42.0);
    Mark::group(
        Affine::IDENTITY,
        vec![sprite("seat-sign", livery::colour(bus.colour), 0).at(at), figure.fill(Colour::WHITE)],
    )
}

fn bays(game: &BusJam) -> Vec<Mark> {
    let (jam, layout) = (game.jam(), &game.layout);
    let is_free = |stall: u8| jam.stalled().all(|stalled| stalled.stall != stall);
    let bay = |name, colour, stall| sprite(name, colour, 0).at(layout.stall(stall).origin());
    let painted = |stall| match jam.free_stalls() {
        0 if game.lost_since.is_some() => bay("bay.alarm", Colour::RED, stall),
        1 if is_free(stall) => bay("bay.last", Colour::WARNING, stall),
        _ => bay("bay", game.session.brief.world.neon, stall),
    };
    let mut marks: Vec<_> = (0..jam.stalls()).map(painted).collect();
    if jam.has_spare && game.teaching.has_met_spare {
        let spare = jam.level().stalls;
        let label =
            Form::Text(msg::SPARE.to_string(), layout.stall(spare).centre() - UP * 56.0, 28.0);
        marks.extend([bay("bay.spare", Colour::POINTER, spare), label.fill(Colour::MUTED)]);
    }
    marks
}
