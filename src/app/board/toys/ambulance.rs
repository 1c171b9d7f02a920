//! The ambulance's gate and its lights. This toy also drives off whichever car has just left the lot.

use super::switch::Switch;
use crate::app::board::feel::Pose;
use crate::app::board::toy::{Sight, Toy};
use crate::app::contract::{Commands, Context};
use crate::app::draw::{CELL, Colour, Mark, Timeline, ease_out, look, lot, progress, sprite};
use crate::app::geometry::{Affine, Point, Rect};
use crate::app::sound::{Sound, Tone, tone};
use crate::app::text::{Text, figures, msg};
use crate::app::time::Millis;
use crate::core::street::Street;
use crate::core::street::rules::Ambulance;
use crate::core::{Cell, Deed, Label, Lot, Vehicle};

const LEAVING: Millis = 750.0;
const RETURNING: Millis = 220.0;
/// The lights flash this long, and this often: under three times a second.
const FLASHING: Millis = 1500.0;
const FLASH: Millis = 375.0;
const WHOOP: &[Tone] = &[tone(620, 930, 40, 200, 6)];
const SIREN: &[Tone] = &[
    tone(932, 932, 0, 200, 9),
    tone(698, 698, 190, 200, 9),
    tone(932, 910, 380, 200, 7),
    tone(680, 640, 570, 300, 5),
];

#[derive(Clone, Copy, PartialEq)]
enum Beat {
    /// With how far from its place it was last drawn.
    Leaves(Vehicle, Point),
    Returns(Label),
    Lights,
}

pub struct AmbulanceToy {
    rule: Ambulance,
    gate: Switch,
    timeline: Timeline<Beat>,
    last_drawn: Vec<(Vehicle, Rect)>,
    was_held: bool,
}

fn is_way_clear(position: &Street) -> bool {
    Ambulance::vehicle(position.traffic()).is_none_or(|it| position.can_drive_out(it))
}

/// From a vehicle's place to just outside its gate.
fn way_out(vehicle: Vehicle) -> Point {
    lot::travel(vehicle, 6 - vehicle.offset() as i8)
}

impl AmbulanceToy {
    pub fn new(rule: Ambulance, position: &Street) -> Self {
        let last_drawn =
            position.traffic().vehicles().iter().map(|&it| (it, lot::area(it))).collect();
        Self {
            rule,
            gate: Switch::new(is_way_clear(position)),
            timeline: Timeline::default(),
            last_drawn,
            was_held: false,
        }
    }

    fn lights(at: Point, now: Millis) -> Mark {
        let side = if now % FLASH < FLASH / 2.0 { -22.0 } else { 22.0 };
        sprite("siren", Colour::SIREN, 0).at(at + Point::new(side, 20.0))
    }
}

impl Toy<Street> for AmbulanceToy {
    fn settle(&mut self, sight: &Sight<Street>, cx: &Context, out: &mut Commands) -> bool {
        let (before, now) =
            (std::mem::replace(&mut self.last_drawn, sight.drawn.clone()), cx.now());
        for &(vehicle, area) in &before {
            if sight.position.traffic().vehicle(vehicle.label()).is_none() {
                self.timeline.add(
                    Beat::Leaves(vehicle, area.origin() - lot::area(vehicle).origin()),
                    now,
                    LEAVING,
                );
            }
        }
        for (vehicle, _) in &sight.drawn {
            if before.iter().all(|(it, _)| it.label() != vehicle.label()) {
                self.timeline.add(Beat::Returns(vehicle.label()), now, RETURNING);
            }
        }
        let is_held = sight.grip.is_some_and(|grip| grip.vehicle.is_ambulance());
        let is_picked_up = !std::mem::replace(&mut self.was_held, is_held) && is_held;
        let has_opened = self.gate.set(is_way_clear(sight.position), cx) && self.gate.is_on;
        if is_picked_up || has_opened {
            self.timeline.add(Beat::Lights, now, FLASHING);
            out.play(Sound::Own(WHOOP));
        }
        self.timeline.take_finished(now, cx.wants_motion());
        self.timeline.is_running() || self.gate.is_moving(now)
    }

    fn hear(&mut self, deed: Deed, out: &mut Commands) {
        if deed == Deed::AmbulanceLeaves {
            out.play(Sound::Own(SIREN));
        }
    }

    fn under(&self, sight: &Sight<Street>) -> Vec<Mark> {
        let gate = Rect::of_square(self.rule.exit).centre() + Point::new(0.0, CELL / 2.0);
        let mut marks = vec![sprite("ambulance-gate", sight.shown.world().tarmac, 0).at(gate)];
        if let Some(ambulance) =
            Ambulance::vehicle(sight.position.traffic()).filter(|_| self.gate.is_on)
        {
            for half in 2 * (ambulance.offset() + ambulance.length())..10 {
                let at = Point::new(gate.x, 25.0 + 50.0 * f32::from(half));
                marks.push(
                    sprite("way-out", Colour::SIREN, 90).at(at).faded(self.gate.part(sight.now)),
                );
            }
        }
        marks
    }

    fn over(&self, &Sight { position, shown, ref drawn, now, .. }: &Sight<Street>) -> Vec<Mark> {
        let mut marks = Vec::new();
        for cue in self.timeline.cues() {
            match cue.event {
                Beat::Leaves(vehicle, from)
                    if position.traffic().vehicle(vehicle.label()).is_none() =>
                {
                    let part = cue.progress(now);
                    let offset = from.towards(
                        way_out(vehicle) + lot::travel(vehicle, 3),
                        part * (0.3 + 0.7 * part),
                    );
                    let lights = vehicle
                        .is_ambulance()
                        .then(|| Self::lights(lot::area(vehicle).centre() + offset, now));
                    let car =
                        [lot::beams(vehicle, offset), lot::vehicle(vehicle, shown.hero, offset)];
                    let opacity = 1.0 - progress(part.into(), 0.7, 0.3);
                    marks.extend(car.into_iter().chain(lights).map(|mark| mark.faded(opacity)));
                }
                Beat::Lights => {
                    let ambulance = drawn.iter().find(|(it, _)| it.is_ambulance());
                    marks.extend(ambulance.map(|(_, area)| Self::lights(area.centre(), now)));
                }
                _ => {}
            }
        }
        let hinge = Rect::of_square(self.rule.exit).origin() + Point::new(-8.0, CELL + 10.0);
        let arm = self.gate.foreshortened(Affine::at(hinge), now);
        marks.push(sprite("arm", Colour::SIREN, 0).at(Point::default()).moved(arm));
        marks.push(
            sprite("post", if self.gate.is_on { Colour::GREEN_LIGHT } else { Colour::SIREN }, 0)
                .at(hinge),
        );
        marks
    }

    fn pose(&self, vehicle: Vehicle, pose: &mut Pose, _: Millis, sight: &Sight<Street>) {
        let back = ease_out(self.timeline.progress(&Beat::Returns(vehicle.label()), sight.now));
        pose.offset = pose.offset + way_out(vehicle) * (1.0 - back);
        pose.opacity *= back;
    }

    fn name_below(&self, cell: Cell) -> Option<Text> {
        (cell == self.rule.exit).then_some(msg::AMBULANCE_GATE)
    }

    fn summary(&self, position: &Street) -> Text {
        let traffic = position.traffic();
        match (Ambulance::vehicle(traffic), traffic.vehicle(Label::RED)) {
            (None, _) => msg::HasLeft { vehicle: msg::AMBULANCE_NAME }.into(),
            (_, None) => msg::HasLeft { vehicle: look::name(Vehicle::red()) }.into(),
            _ => msg::ToyAt { name: msg::AMBULANCE_GATE, place: figures::square(self.rule.exit) }
                .into(),
        }
    }
}
