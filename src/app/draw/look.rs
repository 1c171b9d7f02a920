//! What each vehicle looks like, and so what it is called. Both follow from its letter and length
//! alone, so no two on a board agree, and neither changes as the board is edited or played.

use super::colour::Colour;
use super::mark::Scene;
use super::painter::Figure;
use super::sheet::sprite;
use crate::app::geometry::{Point, Rect};
use crate::app::text::{Choice, Text, figures, msg};
use crate::core::vehicle::CAR;
use crate::core::{Direction, Label, Vehicle};

/// Letters run in reading order, so those side by side here are the least alike.
pub const PAINTS: [(&str, Colour); 12] = [
    ("blue", Colour::PAINT_BLUE),
    ("orange", Colour::PAINT_ORANGE),
    ("violet", Colour::PAINT_VIOLET),
    ("green", Colour::PAINT_GREEN),
    ("white", Colour::PAINT_WHITE),
    ("yellow", Colour::PAINT_YELLOW),
    ("pink", Colour::PAINT_PINK),
    ("teal", Colour::PAINT_TEAL),
    ("brown", Colour::PAINT_BROWN),
    ("indigo", Colour::PAINT_INDIGO),
    ("lime", Colour::PAINT_LIME),
    ("grey", Colour::PAINT_GREY),
];
/// Each is a drawing in `art/vehicles.txt`.
const CARS: [&str; 5] = ["van", "hatchback", "taxi", "pickup", "convertible"];
const TRUCKS: [&str; 3] = ["truck", "tanker", "flatbed"];

#[derive(Clone, Copy)]
pub struct Look {
    paint: &'static str,
    pub(super) body: &'static str,
    pub colour: Colour,
}

struct Key(&'static str);

impl Choice for Key {
    fn key(self) -> &'static str {
        self.0
    }
}

impl Look {
    pub fn of(vehicle: Vehicle) -> Self {
        if vehicle.is_ambulance() {
            return Self { paint: "white", body: "ambulance", colour: Colour::SIREN };
        }
        let Some(number) = vehicle.label().index().checked_sub(1) else {
            return Self { paint: "red", body: "car", colour: Colour::RED };
        };
        let ((paint, colour), round) = (PAINTS[number % PAINTS.len()], number / PAINTS.len());
        // When a paint comes round again, it is on another body.
        let body = match vehicle.length() {
            CAR => CARS[number % CARS.len()],
            _ => TRUCKS[(number + round) % TRUCKS.len()],
        };
        Self { paint, body, colour }
    }
}

/// The letters that have one of `PAINTS`.
pub fn labels_in(paint: usize) -> impl Iterator<Item = Label> {
    Label::all().skip(1 + paint).step_by(PAINTS.len())
}

/// "blue truck".
pub fn name(vehicle: Vehicle) -> Text {
    if vehicle.is_ambulance() {
        return msg::AMBULANCE_NAME;
    }
    let Look { paint, body, .. } = Look::of(vehicle);
    msg::VehicleName { paint: Key(paint), body: Key(body) }.into()
}

/// The car that has one of `PAINTS` first: its name, and its picture for the canvas whose id is that paint.
pub fn car_in(paint: usize) -> (Text, Figure) {
    let ((id, colour), body) = (PAINTS[paint], CARS[paint % CARS.len()]);
    let marks = vec![sprite(body, colour, 0).at(Point::default())];
    let scene = Scene { extent: Rect::new(-105.0, -50.0, 210.0, 100.0), marks };
    (msg::VehicleName { paint: Key(id), body: Key(body) }.into(), Figure { id, scene })
}

/// "Blue truck down 2".
pub fn slide(vehicle: Vehicle, steps: i8) -> Text {
    let direction = Direction::along(vehicle.axis(), steps);
    msg::Slide { vehicle: name(vehicle), direction, cells: steps.unsigned_abs() }.into()
}

/// "Blue truck, column 4, rows 2 to 4".
pub fn label(vehicle: Vehicle) -> Text {
    msg::VehicleAt { vehicle: name(vehicle), place: figures::whereabouts(vehicle) }.into()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::app::draw::art;
    use crate::core::geometry::{Axis, Cell};
    use crate::core::vehicle::TRUCK;

    #[test]
    fn every_letter_and_length_has_a_name_and_a_drawing_of_its_own() {
        let vehicle =
            |label, length| Vehicle::new(label, Cell::new(0, 0).unwrap(), Axis::Vertical, length);
        let all: Vec<_> = Label::all()
            .skip(1)
            .flat_map(|label| [CAR, TRUCK].map(|length| vehicle(label, length).unwrap()))
            .collect();
        let drawn = |look: Look| format!("{:?}", art(look.body, look.colour));
        let names: HashSet<_> = all.iter().map(|&vehicle| name(vehicle).to_string()).collect();
        let drawings: HashSet<_> = all.iter().map(|&vehicle| drawn(Look::of(vehicle))).collect();
        assert_eq!([names.len(), drawings.len()], [50; 2]);
    }
}
