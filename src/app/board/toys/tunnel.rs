//! The tunnel's two mouths. Whatever runs into one is drawn coming out of the other.

use crate::app::board::grip::Grip;
use crate::app::board::toy::{Sight, Toy};
use crate::app::contract::{Commands, Context};
use crate::app::draw::{CELL, Colour, Mark, lot, sprite};
use crate::app::geometry::{Affine, Point, Rect};
use crate::app::sound::{Sound, Tone, tone};
use crate::app::text::{Text, figures, msg};
use crate::app::time::Millis;
use crate::app::view::Stage;
use crate::core::street::Street;
use crate::core::street::rules::{Rule, Tunnel};
use crate::core::{Axis, Deed, Lot};

const RUMBLE: &[Tone] = &[tone(130, 85, 0, 260, 20)];
const ECHO: &[Tone] =
    &[tone(196, 392, 0, 160, 10), tone(392, 392, 210, 110, 5), tone(392, 392, 380, 110, 2)];
/// How far into a mouth a vehicle can be seen.
const DEPTH: f32 = 14.0;
/// A finger within this many CSS pixels of the window's edge can go no further, so the tunnel draws
/// its vehicle on at this many units a millisecond.
const EDGE: f32 = 26.0;
const SPEED: f32 = 0.26;

pub struct TunnelToy {
    rule: Tunnel,
    is_inside: bool,
    carried: f32,
    /// When it last drew the held vehicle on.
    carried_at: Option<Millis>,
}

/// The marks, and a copy of them each way round, as far as they lie between the mouths.
pub fn round_the_lane(axis: Axis, marks: Vec<Mark>) -> Mark {
    let (along, across) = (lot::along(axis), Point::new(1.0, 1.0) - lot::along(axis));
    let margin = along * DEPTH + across * CELL;
    let window = lot::BAYS.grown_by(margin.x, margin.y);
    let copy =
        |rounds: f32| Mark::group(Affine::at(along * (rounds * lot::BAYS.width)), marks.clone());
    Mark::Clipped(
        window,
        [-1.0, 0.0, 1.0].map(copy).into_iter().filter(|it| it.bounds().overlaps(window)).collect(),
    )
}

impl TunnelToy {
    pub fn new(rule: Tunnel) -> Self {
        Self { rule, is_inside: false, carried: 0.0, carried_at: None }
    }

    /// The middle of the lane, and the turn that points a drawing along it.
    fn lane(&self) -> (Point, i32) {
        let middle =
            Rect::of_square(self.rule.first).centre() + lot::along(self.rule.axis) * (2.5 * CELL);
        (middle, if self.rule.axis == Axis::Vertical { 90 } else { 0 })
    }

    /// The way to draw a vehicle on, if a finger has pushed it to the edge of the window and it has room.
    fn pull(&self, grip: &Grip, sight: &Sight<Street>, cx: &Context) -> Option<f32> {
        let (display, along) = (&cx.browser.display, lot::along(self.rule.axis));
        let frame = Stage::of_lot(sight.shown.world()).frame(
            display.stage,
            display.window,
            display.density,
        );
        let finger =
            (frame.transform().apply(grip.at + grip.by) + display.stage.origin()).dot(along);
        let size = Point::new(display.window.width, display.window.height).dot(along);
        let (least, most) = sight.position.reach(grip.vehicle).into_inner();
        match grip.by.dot(along) {
            ..0.0 if finger < EDGE && grip.travel > f32::from(least) * CELL => Some(-1.0),
            0.0.. if finger > size - EDGE && grip.travel < f32::from(most) * CELL => Some(1.0),
            _ => None,
        }
    }
}

impl Toy<Street> for TunnelToy {
    fn settle(&mut self, sight: &Sight<Street>, cx: &Context, out: &mut Commands) -> bool {
        let Some(grip) = sight.grip.filter(|grip| self.rule.joins_ends(grip.vehicle)) else {
            *self = Self::new(self.rule);
            return false;
        };
        let is_inside =
            self.rule.cells().iter().all(|&mouth| sight.cover(grip.vehicle.label(), mouth) > 10.0);
        if !std::mem::replace(&mut self.is_inside, is_inside) && is_inside {
            out.play(Sound::Own(RUMBLE));
        }
        let pull = self.pull(grip, sight, cx).filter(|_| grip.by_touch);
        if let Some((way, since)) = pull.zip(self.carried_at) {
            self.carried += way * SPEED * (cx.now() - since) as f32;
        }
        self.carried_at = pull.map(|_| cx.now());
        pull.is_some()
    }

    fn hear(&mut self, deed: Deed, out: &mut Commands) {
        if deed == Deed::EntersTunnel {
            out.play(Sound::Own(ECHO));
        }
    }

    fn under(&self, _: &Sight<Street>) -> Vec<Mark> {
        let (middle, turn) = self.lane();
        vec![sprite("tunnel-lane", Colour::WHITE, turn).at(middle)]
    }

    fn over(&self, _: &Sight<Street>) -> Vec<Mark> {
        let ((middle, turn), half) = (self.lane(), lot::along(self.rule.axis) * (3.0 * CELL));
        [(middle + half, turn), (middle - half, turn + 180)]
            .map(|(at, turn)| sprite("mouth", Colour::WHITE, turn).at(at))
            .into()
    }

    fn carried(&self) -> f32 {
        self.carried
    }

    fn summary(&self, _: &Street) -> Text {
        let last = self.rule.first.round(self.rule.axis, -1);
        msg::TunnelJoins { place: figures::square(self.rule.first), other: figures::square(last) }
            .into()
    }
}
