//! Bales roll ahead of the held vehicle. Until that is let go, an outline keeps the bale's place.

use crate::app::board::toy::{Sight, Toy};
use crate::app::contract::{Commands, Context};
use crate::app::draw::{CELL, Colour, Form, Glide, Mark, lot, sprite};
use crate::app::geometry::{Point, Rect};
use crate::app::sound::{Sound, Tone, tone};
use crate::app::text::{Text, figures, msg};
use crate::core::street::Street;
use crate::core::street::rules::{AnyRule, Bales};
use crate::core::{Cell, Deed, Direction, Journey, Lot};

const NUDGE: &[Tone] = &[tone(190, 130, 0, 70, 16), tone(1800, 900, 10, 60, 3)];
const ROLL: &[Tone] =
    &[tone(160, 120, 30, 80, 16), tone(150, 110, 120, 80, 13), tone(130, 80, 210, 130, 15)];
/// Degrees for each unit that it rolls.
const SPIN: f32 = 1.3;

pub struct BalesToy {
    /// Each keeps its index as it moves.
    cells: Vec<Cell>,
    glide: Glide<usize>,
    /// The one that the held vehicle is pushing, and how far.
    pushed: Option<(usize, Point)>,
}

fn bales_of(position: &Street) -> Bales {
    let found = position.rules().into_iter().find_map(|rule| match rule {
        AnyRule::Bales(bales) => Some(bales),
        _ => None,
    });
    found.unwrap_or(Bales(Default::default()))
}

fn places(cells: &[Cell]) -> impl Iterator<Item = (usize, Point)> {
    cells.iter().map(|&cell| Rect::of_square(cell).centre()).enumerate()
}

impl BalesToy {
    pub fn new(rule: Bales) -> Self {
        let cells: Vec<_> = rule.0.cells().collect();
        Self { glide: Glide::new(places(&cells)), cells, pushed: None }
    }

    fn pushed_by_hand(&self, sight: &Sight<Street>) -> Option<(usize, Point)> {
        let grip = sight.grip?;
        let index_at = |(gap, cell)| Some((gap, self.cells.iter().position(|&it| it == cell)?));
        let sign = grip.travel.signum();
        let (gap, index) = (0_u8..).zip(grip.vehicle.ahead(sign as i8)).find_map(index_at)?;
        let push = grip.travel.abs() - f32::from(gap) * CELL;
        (push > 0.0).then(|| (index, lot::along(grip.vehicle.axis()) * (sign * push)))
    }

    fn centres(&self, sight: &Sight<Street>) -> Vec<Point> {
        let push =
            |index| self.pushed.filter(|it| it.0 == index).map(|it| it.1).unwrap_or_default();
        places(&self.cells)
            .map(|(index, at)| at + self.glide.offset(index, sight.now) + push(index))
            .collect()
    }
}

impl Toy<Street> for BalesToy {
    fn settle(&mut self, sight: &Sight<Street>, cx: &Context, out: &mut Commands) -> bool {
        let pushed = self.pushed_by_hand(sight);
        match std::mem::replace(&mut self.pushed, pushed) {
            None if pushed.is_some() => out.play(Sound::Own(NUDGE)),
            Some((index, push)) if sight.grip.is_none() => {
                self.glide.drop_at(index, push, cx.now())
            }
            _ => {}
        }
        let Bales(now) = bales_of(sight.position);
        let mut new_places = (now - self.cells.iter().copied().collect()).cells();
        for cell in self.cells.iter_mut().filter(|cell| !now.contains(**cell)) {
            *cell = new_places.next().unwrap_or(*cell);
        }
        self.glide.show(places(&self.cells), cx.now(), cx.wants_motion())
    }

    fn hear(&mut self, deed: Deed, out: &mut Commands) {
        if deed == Deed::PushesBale {
            out.play(Sound::Own(ROLL));
        }
    }

    fn under(&self, sight: &Sight<Street>) -> Vec<Mark> {
        let mut marks = Vec::new();
        if let Some((index, _)) = self.pushed {
            marks.push(
                Form::disc(Rect::of_square(self.cells[index]).centre(), 46.0)
                    .dash(Colour::GOLD, 4.0),
            );
        }
        if sight.grip.is_none() {
            marks.extend(pushes(sight.position));
        }
        marks.extend(
            self.centres(sight).into_iter().map(|at| sprite("bale-shadow", Colour::DARK, 0).at(at)),
        );
        marks
    }

    fn over(&self, sight: &Sight<Street>) -> Vec<Mark> {
        let bale =
            |at: Point| sprite("bale", Colour::WHITE, 0).at(at).spun(at, SPIN * (at.x + at.y));
        self.centres(sight).into_iter().map(bale).collect()
    }

    fn name_at(&self, cell: Cell, position: &Street) -> Option<Text> {
        bales_of(position).0.contains(cell).then_some(msg::A_BALE)
    }

    fn summary(&self, position: &Street) -> Text {
        let at = |cell| msg::ToyAt { name: msg::A_BALE, place: figures::square(cell) }.into();
        Text::sentences(bales_of(position).0.cells().map(at))
    }
}

/// A small arrow beyond each bale, for each way that some vehicle could push it now.
fn pushes(position: &Street) -> Vec<Mark> {
    let mut marks = Vec::new();
    for &vehicle in position.traffic().vehicles() {
        let (least, most) = position.reach(vehicle).into_inner();
        for steps in [least, most] {
            if let Some((bale, _)) = bales_of(position).pushed(Journey::sliding(vehicle, steps)) {
                let way = Direction::along(vehicle.axis(), steps);
                let at = Rect::of_square(bale).centre() + Point::unit(way) * 62.0;
                marks.push(sprite("straw-arrow", Colour::GOLD, way as i32 * 90).at(at));
            }
        }
    }
    marks
}
