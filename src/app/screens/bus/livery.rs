//! Bus Jam's seven colours, each with a symbol of its own.

use crate::app::draw::{Colour, Mark, sprite};
use crate::app::geometry::Point;
use crate::app::text::{Choice, Text, msg};
use crate::core::bus::Bus;

/// In the order of the `symbol` drawings in `art/bus.txt`.
const LIVERIES: [(&str, Colour); 7] = [
    ("red", Colour::LIVERY_RED),
    ("blue", Colour::PAINT_BLUE),
    ("yellow", Colour::PAINT_YELLOW),
    ("green", Colour::LIVERY_GREEN),
    ("violet", Colour::PAINT_VIOLET),
    ("orange", Colour::PAINT_ORANGE),
    ("white", Colour::PAINT_WHITE),
];

pub struct Livery(pub u8);

impl Choice for Livery {
    fn key(self) -> &'static str {
        LIVERIES[usize::from(self.0)].0
    }
}

pub fn colour(livery: u8) -> Colour {
    LIVERIES[usize::from(livery)].1
}

/// "blue bus".
pub fn name(bus: Bus) -> Text {
    msg::BusName { livery: Livery(bus.colour) }.into()
}

pub fn drawing(livery: u8) -> String {
    format!("symbol{livery}")
}

pub fn symbol(livery: u8, at: Point) -> Mark {
    sprite(&drawing(livery), Colour::DARK, 0).at(at)
}
