//! Bus Jam's seven colours, each with a symbol of its own.

use crate::app::draw::{Colour, Mark, sprite};
use crate::app::geometry::Point;
use crate::core::bus::Bus;

/// In the order of the `symbol` drawings in `art/bus.txt`.
const LIVERIES: [(&str, &str, Colour); 7] = [
    ("Red", "circle", Colour::hex(0xff5d6c)),
    ("Blue", "square", Colour::hex(0x38bdf8)),
    ("Yellow", "triangle", Colour::hex(0xfadf4b)),
    ("Green", "cross", Colour::hex(0x4ade80)),
    ("Violet", "star", Colour::hex(0xb08bfa)),
    ("Orange", "heart", Colour::hex(0xfb9a3c)),
    ("White", "moon", Colour::hex(0xe8eefc)),
];

pub fn colour(livery: u8) -> Colour {
    LIVERIES[usize::from(livery)].2
}

/// "Blue square".
pub fn words(livery: u8) -> String {
    let (colour, symbol, _) = LIVERIES[usize::from(livery)];
    format!("{colour} {symbol}")
}

/// "Blue bus".
pub fn name(bus: Bus) -> String {
    format!("{} bus", LIVERIES[usize::from(bus.colour)].0)
}

pub fn drawing(livery: u8) -> String {
    format!("symbol{livery}")
}

pub fn symbol(livery: u8, at: Point) -> Mark {
    sprite(&drawing(livery), Colour::NIGHT, 0).at(at)
}
