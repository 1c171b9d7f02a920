//! Thin ice creaks and cracks under a held vehicle, and shows where that will slip to.

use crate::app::board::feel::Pose;
use crate::app::board::rules::LotRules;
use crate::app::board::toy::{Sight, Toy};
use crate::app::contract::{Commands, Context};
use crate::app::draw::{CELL, Colour, Mark, lot, sprite};
use crate::app::geometry::Rect;
use crate::app::sound::{Sound, Tone, tone};
use crate::app::text::{Text, figures, msg};
use crate::app::time::Millis;
use crate::core::street::Street;
use crate::core::street::rules::Ice;
use crate::core::{Cell, Deed, Vehicle};

const CREAK: &[Tone] =
    &[tone(210, 330, 0, 130, 12), tone(2400, 1500, 30, 35, 7), tone(3100, 1900, 110, 30, 6)];
const SKATE: &[Tone] = &[tone(1500, 2600, 0, 200, 4), tone(2093, 2093, 170, 220, 5)];
/// In degrees, as the ice gives under it.
const TILT: f32 = 3.0;

pub struct IceToy {
    rule: Ice,
    /// How many cells bear the held vehicle.
    loaded: usize,
}

impl IceToy {
    pub fn new(rule: Ice) -> Self {
        Self { rule, loaded: 0 }
    }
}

/// How much of a cell the held vehicle covers, from 0 to 1.
fn load(cell: Cell, sight: &Sight<Street>) -> f32 {
    let covered = |vehicle: Vehicle| sight.cover(vehicle.label(), cell);
    // Its bumpers stop short of its cells' edges.
    sight.grip.map_or(0.0, |grip| ((covered(grip.vehicle) - 12.0) / (CELL / 2.0)).clamp(0.0, 1.0))
}

impl Toy<Street> for IceToy {
    fn settle(&mut self, sight: &Sight<Street>, _: &Context, out: &mut Commands) -> bool {
        let loaded = self.rule.0.cells().filter(|&cell| load(cell, sight) > 0.0).count();
        if loaded > std::mem::replace(&mut self.loaded, loaded) {
            out.play(Sound::Own(CREAK));
        }
        false
    }

    fn hear(&mut self, deed: Deed, out: &mut Commands) {
        if deed == Deed::CrossesIce {
            out.play(Sound::Own(SKATE));
        }
    }

    fn under(&self, sight: &Sight<Street>) -> Vec<Mark> {
        let mut marks = Vec::new();
        for cell in self.rule.0.cells() {
            let centre = Rect::of_square(cell).centre();
            marks.push(sprite("ice", Colour::WHITE, 0).at(centre));
            if load(cell, sight) > 0.0 {
                marks.push(sprite("cracks", Colour::WHITE, 0).at(centre).faded(load(cell, sight)));
            }
        }
        if let Some(grip) = sight.grip.filter(|_| self.loaded > 0) {
            let firm = grip.vehicle.carried(grip.nearest_stop(sight.position));
            marks.extend(
                sight.position.in_lane(firm, lot::outline(lot::area(firm), Colour::POINTER)),
            );
        }
        marks
    }

    fn pose(&self, vehicle: Vehicle, pose: &mut Pose, _: Millis, sight: &Sight<Street>) {
        if sight.grip.is_some_and(|grip| grip.vehicle == vehicle) {
            pose.spin += TILT
                * pose.lift
                * self.rule.0.cells().map(|cell| load(cell, sight)).fold(0.0, f32::max);
        }
    }

    fn name_at(&self, cell: Cell, _: &Street) -> Option<Text> {
        self.rule.0.contains(cell).then_some(msg::THIN_ICE)
    }

    fn summary(&self, _: &Street) -> Text {
        let at = |cell| msg::ToyAt { name: msg::THIN_ICE, place: figures::square(cell) }.into();
        Text::sentences(self.rule.0.cells().map(at))
    }
}
