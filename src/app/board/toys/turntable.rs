//! The turntable and its handle, which turns it under a tap or a drag and then springs back.

use crate::app::board::feel::Pose;
use crate::app::board::rules::Handle;
use crate::app::board::toy::{Sight, Toy};
use crate::app::board::traffic::flash;
use crate::app::contract::{Commands, Context};
use crate::app::draw::{CELL, Colour, Form, Mark, ease_out, look, lot, progress, sprite};
use crate::app::geometry::{Affine, Point, Rect};
use crate::app::input::Gesture;
use crate::app::sound::{Sound, Tone, tone};
use crate::app::text::{Text, figures, msg};
use crate::app::time::Millis;
use crate::core::street::rules::{Rule, Turntable};
use crate::core::street::{Street, StreetMove};
use crate::core::{Axis, Cell, Deed, Label, Lot, Rules, Vehicle};

const SWING: Millis = 300.0;
const FLASH: Millis = 600.0;
/// Let go beyond this many degrees, it completes the turn. Jammed, it gives only the lesser.
const ENOUGH: f32 = 25.0;
const PLAY: f32 = 5.0;
/// The handle takes a press this far from its middle.
const REACH: f32 = 42.0;
const RATCHET: &[Tone] = &[
    tone(700, 500, 0, 30, 9),
    tone(760, 540, 65, 30, 9),
    tone(820, 580, 130, 30, 9),
    tone(200, 110, 220, 110, 20),
];
const JAM: &[Tone] = &[tone(130, 90, 0, 70, 24), tone(120, 70, 90, 110, 22)];

/// An angle that decays to nothing.
#[derive(Clone, Copy, Default)]
struct Swing(f32, Millis);

impl Swing {
    fn at(self, now: Millis) -> f32 {
        self.0 * (1.0 - ease_out(progress(now, self.1, SWING)))
    }
}

pub struct TurntableToy {
    rule: Turntable,
    last: Street,
    /// Where the finger pressed, and how far it has turned the platform.
    held: Option<(Point, f32)>,
    platform: Swing,
    lever: Swing,
    jammed_at: Option<Millis>,
    /// The cars that turns have left facing the other way. It is only for show.
    is_reversed: [bool; Label::COUNT],
}

fn area(rule: Turntable) -> Rect {
    Rect::union(rule.footprint().cells().map(Rect::of_square))
}

fn turned(point: Point, pivot: Point, degrees: f32) -> Point {
    Affine::at(pivot).turned(degrees).apply(point - pivot)
}

/// It is at the corner nearest to the middle of the lot, so that it is never at the screen's edge.
pub fn handle(rule: Turntable) -> Handle {
    let (pivot, inwards) =
        (area(rule).centre(), |at: f32| if at > 3.0 * CELL { -CELL } else { CELL });
    let knob = pivot + Point::new(inwards(pivot.x), inwards(pivot.y));
    Handle {
        area: Rect::around([knob]).grown(REACH),
        path: (0..=6_u8).map(|step| turned(knob, pivot, 13.0 * f32::from(step))).collect(),
        label: msg::TURNTABLE_HANDLE,
        order: msg::TURN_IT,
    }
}

impl TurntableToy {
    pub fn new(rule: Turntable, position: &Street) -> Self {
        let (platform, lever, is_reversed) = Default::default();
        Self { rule, last: *position, held: None, platform, lever, jammed_at: None, is_reversed }
    }

    fn angle(&self, swing: Swing, now: Millis) -> f32 {
        swing.at(now) + self.held.map_or(0.0, |(_, degrees)| degrees)
    }

    fn jamming(&self, position: &Street) -> Vec<Vehicle> {
        position
            .traffic()
            .vehicles()
            .iter()
            .copied()
            .filter(|&it| self.rule.is_jammed_by(it))
            .collect()
    }

    /// A car is drawn facing right or down, so one that turns from upright would seem to flip.
    fn reverse_upright(&mut self, position: &Street) {
        for &car in position.traffic().vehicles() {
            self.is_reversed[car.label().index()] ^=
                self.rule.carries(car) && car.axis() == Axis::Vertical;
        }
    }

    fn refuse(&mut self, position: &Street, cx: &Context, out: &mut Commands) {
        self.jammed_at = Some(cx.now());
        out.play(Sound::Own(JAM));
        match self.jamming(position).first() {
            Some(&it) => out.announce(msg::TurntableJammed { vehicle: look::name(it) }),
            None => out.announce(msg::TURNTABLE_EMPTY),
        }
    }
}

impl Toy<Street> for TurntableToy {
    fn settle(
        &mut self,
        &Sight { position, .. }: &Sight<Street>,
        cx: &Context,
        _: &mut Commands,
    ) -> bool {
        let (last, now) = (std::mem::replace(&mut self.last, *position), cx.now());
        if last.after(StreetMove::Turn) == Some(*position) {
            self.platform = Swing(self.platform.at(now) - 90.0, now);
            self.reverse_upright(&last);
        } else if position.after(StreetMove::Turn) == Some(last) {
            self.platform = Swing(self.platform.at(now) + 90.0, now);
            self.reverse_upright(position);
        }
        if !cx.wants_motion() {
            (self.platform, self.lever) = Default::default();
        }
        self.jammed_at.take_if(|since| now > *since + FLASH);
        self.jammed_at.is_some() || self.platform.at(now) != 0.0 || self.lever.at(now) != 0.0
    }

    fn hear(&mut self, deed: Deed, out: &mut Commands) {
        if deed == Deed::IsTurned {
            out.play(Sound::Own(RATCHET));
        }
    }

    fn under(&self, sight: &Sight<Street>) -> Vec<Mark> {
        let (pivot, knob) = (area(self.rule).centre(), handle(self.rule).area.centre());
        let knob = turned(knob, pivot, self.angle(self.lever, sight.now));
        let lever = Form::line(vec![pivot.towards(knob, 0.68), knob]);
        vec![
            sprite("deck", Colour::WHITE, 0).at(pivot),
            lever.clone().stroke(Colour::DARK, 18.0),
            lever.stroke(Colour::LEVER, 10.0),
            sprite("platform", Colour::WHITE, 0)
                .at(pivot)
                .spun(pivot, self.angle(self.platform, sight.now)),
        ]
    }

    fn over(&self, &Sight { position, now, .. }: &Sight<Street>) -> Vec<Mark> {
        let mut marks = Vec::new();
        if let Some(since) = self.jammed_at {
            let jamming: Vec<_> = self.jamming(position).into_iter().map(lot::area).collect();
            for area in if jamming.is_empty() { vec![area(self.rule)] } else { jamming } {
                marks.extend(flash(area, 1.0 - progress(now, since, FLASH).powi(2)));
            }
        }
        let knob = turned(
            handle(self.rule).area.centre(),
            area(self.rule).centre(),
            self.angle(self.lever, now),
        );
        let drawing = if position.after(StreetMove::Turn).is_some() { "knob" } else { "knob-idle" };
        marks.push(sprite(drawing, Colour::KNOB, 0).at(knob));
        marks
    }

    fn pose(&self, vehicle: Vehicle, pose: &mut Pose, since_win: Millis, sight: &Sight<Street>) {
        if self.rule.carries(vehicle) {
            let (centre, degrees) =
                (lot::area(vehicle).centre(), self.angle(self.platform, sight.now));
            pose.offset =
                pose.offset + (turned(centre, area(self.rule).centre(), degrees) - centre);
            pose.spin += degrees;
        }
        if self.is_reversed[vehicle.label().index()] {
            // The red car leaves with a handbrake turn.
            let righted =
                if vehicle.is_red() { ease_out(progress(since_win, 60.0, 420.0)) } else { 0.0 };
            pose.spin += 180.0 * (1.0 + righted);
        }
    }

    fn press(&mut self, at: Point, is_spare: bool) -> bool {
        let is_on_handle = (at - handle(self.rule).area.centre()).length() <= REACH;
        self.held = (is_on_handle || is_spare && area(self.rule).contains(at)).then_some((at, 0.0));
        self.held.is_some()
    }

    fn gesture(
        &mut self,
        gesture: Gesture,
        position: &Street,
        cx: &Context,
        out: &mut Commands,
    ) -> Option<StreetMove> {
        let (can_turn, pivot) =
            (position.after(StreetMove::Turn).is_some(), area(self.rule).centre());
        let (at, before) = self.held.take().unwrap_or_default();
        let degrees = match gesture {
            Gesture::Drag { by } | Gesture::Release { by } => {
                let (from, to) = (at - pivot, at + by - pivot);
                let swept = (from.x * to.y - from.y * to.x).atan2(from.dot(to)).to_degrees();
                // A finger that overshoots by half a turn has not gone backwards.
                let swept = if swept < -90.0 && before > 0.0 { 90.0 } else { swept };
                swept.clamp(0.0, if can_turn { 90.0 } else { PLAY })
            }
            _ => before,
        };
        let is_tap = gesture == Gesture::Tap;
        if !can_turn && (is_tap || degrees == PLAY && before < PLAY) {
            self.refuse(position, cx, out);
        }
        if let Gesture::Drag { .. } = gesture {
            self.held = Some((at, degrees));
            return None;
        }
        let pulled = if is_tap && can_turn { 2.0 * ENOUGH } else { degrees };
        self.platform = Swing(self.platform.at(cx.now()) + degrees, cx.now());
        self.lever = Swing(pulled, cx.now());
        (pulled > ENOUGH && gesture != Gesture::Cancel).then_some(StreetMove::Turn)
    }

    fn name_at(&self, cell: Cell, _: &Street) -> Option<Text> {
        self.rule.footprint().contains(cell).then_some(msg::THE_TURNTABLE)
    }

    fn summary(&self, _: &Street) -> Text {
        let last = self.rule.corner.round(Axis::Horizontal, 1).round(Axis::Vertical, 1);
        msg::TurntableCovers {
            place: figures::square(self.rule.corner),
            other: figures::square(last),
        }
        .into()
    }
}
