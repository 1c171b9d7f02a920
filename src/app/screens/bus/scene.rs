//! Bus Jam on the canvas, from the ground up.

use super::game::BusJam;
use super::layout::{Layout, UP};
use super::solid::{self, Solid};
use super::{crowd, livery, marks, visitors};
use crate::app::contract::Context;
use crate::app::draw::{Colour, Form, Mark, confetti, lot, progress, sprite};
use crate::app::geometry::{Affine, Point};
use crate::app::play::CELEBRATION;
use crate::app::text::figures;
use crate::core::bus::grid::{self, Spot};
use crate::core::bus::{BusLocation, Garage, Jam};

pub fn draw(game: &BusJam, cx: &Context) -> Vec<Mark> {
    let (jam, layout, now) = (game.jam(), &game.layout, cx.now());
    let (held, mut visitors) = (game.hand.held(layout), visitors::draw(game, now));
    let mut marks = vec![game.ground.at(Point::default())];
    marks.append(&mut visitors.flat);
    if let Some((id, _, to)) = held.filter(|held| jam.spot(held.0) != Some(held.2)) {
        let outline = lot::outline(Layout::area(jam.bus(id).body(to)), Colour::GO);
        marks.push(Mark::group(layout.to_scene, outline));
    }
    let offset = |id: u8| {
        game.glide.offset(id, now)
            + held.filter(|held| held.0 == id).map_or(Point::default(), |held| held.1)
    };
    let parked = jam.parked().into_iter().map(|(id, at)| {
        let (bus, lift) =
            (jam.bus(id), if held.is_some_and(|held| held.0 == id) { 8.0 } else { 0.0 });
        let centre = layout.centre(bus.body(at)) + offset(id);
        (
            Solid::bus(bus, centre, layout.heading(bus.heading), layout.scale).raised(lift),
            Vec::new(),
        )
    });
    let garages = jam.level().garages.iter().map(|it| garage(it, jam, layout));
    marks.extend(solid::stack(parked.chain(garages).chain(visitors.solids).collect()));
    let planter = |spot: Spot| game.session.brief.world.planter(Layout::area(spot.bit()).centre());
    marks.extend(
        grid::spots(jam.level().planters).map(|spot| planter(spot).moved(layout.to_roofs())),
    );
    marks.extend(crowd::draw(game, now));
    marks.append(&mut visitors.aloft);

    let no_entry =
        |cells| sprite("no-entry", Colour::RED, 0).at(layout.centre(cells) + layout.rise());
    marks.extend(game.bump.map(|(cells, _)| no_entry(cells)));
    if let Some((id, at)) = game.hand.ringed().and_then(|id| Some((id, jam.spot(id)?))) {
        let brackets = lot::selection(Layout::area(jam.bus(id).body(at)));
        marks.push(Mark::group(Affine::at(offset(id)).around(layout.to_roofs()), brackets));
    }
    if let Some(step) = game.session.coach.shown().filter(|_| held.is_none()) {
        marks.extend(marks::hint(step, jam, layout));
    }
    if game.lost_since.is_some() {
        marks.extend(marks::cause_of_loss(jam, layout));
    }
    marks.extend(game.demonstrated(cx));
    if let Some(age) = game.session.celebration(cx) {
        marks.extend(confetti::burst(Point::default(), UP * 60.0, progress(age, 0.0, CELEBRATION)));
    }
    marks
}

/// Its roof shows the next bus's colour and symbol, and how many are inside.
fn garage(garage: &Garage, jam: &Jam, layout: &Layout) -> (Solid, Vec<Mark>) {
    let solid = Solid::garage(
        layout.centre(garage.spot.bit()),
        layout.heading(garage.facing),
        layout.scale,
    );
    let mut stock = garage.buses.iter().filter(|&&id| jam.place(id) == BusLocation::InGarage);
    let sign = stock.next().map(|&next| {
        let (colour, corner) = (jam.bus(next).colour, Point::new(28.0, 24.0));
        let count = figures::number(1 + stock.count()).to_string();
        let marks = vec![
            Form::disc(Point::default(), 29.0).fill(livery::colour(colour)),
            livery::symbol(colour, Point::default()),
            Form::disc(corner, 18.0).fill(Colour::DARK),
            Form::Text(count, corner - UP * 2.0, 30.0).fill(Colour::WHITE),
        ];
        Mark::group(solid.upright(-8.0).scaled(0.88), marks)
    });
    (solid, sign.into_iter().collect())
}
