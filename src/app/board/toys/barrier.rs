//! A plate, a cable and an arm. They answer to where the vehicles are drawn, so the arm lifts during a drag.

use super::switch::Switch;
use crate::app::board::toy::{Sight, Toy};
use crate::app::contract::{Commands, Context};
use crate::app::draw::{CELL, Colour, Form, Mark, sprite};
use crate::app::geometry::{Affine, Point, Rect};
use crate::app::sound::{Sound, Tone, tone};
use crate::app::text::{Text, figures, msg};
use crate::core::street::Street;
use crate::core::street::rules::Barrier;
use crate::core::{Cell, Lot};

/// Not gold, which is the coach's.
const LIFT: &[Tone] = &[tone(150, 110, 0, 60, 20), tone(330, 660, 40, 190, 7)];
const FALL: &[Tone] = &[tone(620, 310, 0, 150, 7), tone(140, 80, 150, 80, 18)];

pub struct BarrierToy {
    rule: Barrier,
    is_pressed: bool,
    arm: Switch,
}

impl BarrierToy {
    pub fn new(rule: Barrier, position: &Street) -> Self {
        let traffic = position.traffic();
        Self {
            rule,
            is_pressed: traffic.occupied().contains(rule.plate),
            arm: Switch::new(rule.is_open(traffic)),
        }
    }

    /// The corners of the plate and of the barrier's cell that are nearest to each other.
    fn corners(&self) -> [Point; 2] {
        let [plate, cell] = [self.rule.plate, self.rule.cell].map(Rect::of_square);
        [plate.nearest_to(cell.centre()), cell.nearest_to(plate.centre())]
    }

    fn name(&self, position: &Street) -> Text {
        msg::TheBarrier { is_clear: self.rule.is_open(position.traffic()) }.into()
    }
}

impl Toy<Street> for BarrierToy {
    fn settle(&mut self, sight: &Sight<Street>, cx: &Context, out: &mut Commands) -> bool {
        let cover = |cell| {
            sight.drawn.iter().map(|(it, _)| sight.cover(it.label(), cell)).fold(0.0, f32::max)
        };
        // From half a cell on, letting go would leave it there.
        self.is_pressed = cover(self.rule.plate) > CELL / 2.0;
        let is_wedged = sight.position.traffic().occupied().contains(self.rule.cell)
            || cover(self.rule.cell) > 14.0;
        if self.arm.set(self.is_pressed || is_wedged, cx) {
            out.play(Sound::Own(if self.arm.is_on { LIFT } else { FALL }));
        }
        self.arm.is_moving(cx.now())
    }

    fn under(&self, _: &Sight<Street>) -> Vec<Mark> {
        let [plate, cell] =
            [self.rule.plate, self.rule.cell].map(|it| Rect::of_square(it).centre());
        // It runs between the cells, where no vehicle hides it.
        let [from, to] = self.corners();
        let cable = Form::line(vec![plate, from, Point::new(to.x, from.y), to]);
        let light = if self.is_pressed { Colour::GREEN_LIGHT } else { Colour::CABLE };
        vec![
            sprite("hatching", if self.arm.is_on { Colour::GREEN_LIGHT } else { Colour::CABLE }, 0)
                .at(cell),
            cable.clone().stroke(Colour::DARK, 12.0),
            if self.is_pressed { cable.stroke(light, 6.0) } else { cable.dash(light, 5.0) },
            sprite("plate", light, 0).at(plate),
        ]
    }

    fn over(&self, sight: &Sight<Street>) -> Vec<Mark> {
        let [_, post] = self.corners();
        let across = (Rect::of_square(self.rule.cell).centre() - post).octant() * 45;
        let pose =
            self.arm.foreshortened(Affine::at(post).turned(across as f32).scaled(1.14), sight.now);
        let light = if self.arm.is_on { Colour::GREEN_LIGHT } else { Colour::CABLE };
        vec![
            sprite("arm", Colour::BARRIER, 0).at(Point::default()).moved(pose),
            sprite("post", light, 0).at(post),
        ]
    }

    fn name_at(&self, cell: Cell, position: &Street) -> Option<Text> {
        let barrier = (cell == self.rule.cell).then(|| self.name(position));
        barrier.or((cell == self.rule.plate).then_some(msg::THE_PLATE))
    }

    fn summary(&self, position: &Street) -> Text {
        Text::from(msg::ToyAt { name: self.name(position), place: figures::square(self.rule.cell) })
            .then(msg::ToyAt { name: msg::THE_PLATE, place: figures::square(self.rule.plate) })
    }
}
