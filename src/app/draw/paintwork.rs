//! Which colour each vehicle wears, and what it is called.

use super::Colour;
use crate::app::text::{Choice, Text, msg};
use crate::core::board::Board;
use crate::core::geometry::Direction;
use crate::core::vehicle::{CAR, Label, Vehicle};

/// In order of hue, so that colours side by side here are the ones that look alike.
pub const PAINTS: [(&str, Colour); 8] = [
    ("orange", Colour::hex(0xf9a44a)),
    ("yellow", Colour::hex(0xf5d547)),
    ("green", Colour::hex(0x5bd97a)),
    ("teal", Colour::hex(0x2dd4bf)),
    ("blue", Colour::hex(0x38bdf8)),
    ("indigo", Colour::hex(0x7186f8)),
    ("violet", Colour::hex(0xb08bfa)),
    ("pink", Colour::hex(0xeb9be0)),
];

struct Paint(&'static str);

impl Choice for Paint {
    fn key(self) -> &'static str {
        self.0
    }
}

/// A vehicle's length.
struct Body(u8);

impl Choice for Body {
    fn key(self) -> &'static str {
        if self.0 == CAR { "car" } else { "truck" }
    }
}

/// An index into `PAINTS` for each letter.
#[derive(Clone, Copy)]
pub struct Paintwork([usize; 26]);

impl Paintwork {
    /// Colours that follow the letter alone, for a board that keeps changing.
    pub fn by_letter() -> Self {
        Self(std::array::from_fn(|letter| (letter * 3 + 1) % PAINTS.len()))
    }

    /// Vehicles that touch never look alike. Four unlike paints are enough for any map, and there
    /// are four, so the search always succeeds.
    pub fn of(board: &Board) -> Self {
        // In reading order a dead end shows at once. In any other, the search can stall the page.
        let (lettered, mut in_order) = (board.lettered(), Self::by_letter());
        in_order.paint_from(0, &lettered.vehicles()[1..]);
        let mut paints = in_order;
        for vehicle in board.vehicles() {
            if let Some(twin) = lettered.vehicle_from(vehicle.first()) {
                paints.0[vehicle.label().index()] = in_order.0[twin.label().index()];
            }
        }
        paints
    }

    /// Tries each paint on one vehicle, the least clashing first, and goes on to the rest.
    fn paint_from(&mut self, index: usize, vehicles: &[Vehicle]) -> bool {
        let Some(&vehicle) = vehicles.get(index) else { return true };
        let (slot, favourite) = (vehicle.label().index(), Self::by_letter().0[index + 1]);
        let mut untried: Vec<_> =
            (0..PAINTS.len()).map(|n| (favourite + n) % PAINTS.len()).collect();
        loop {
            let cost = |paint: usize| -> Option<u32> {
                let painted = vehicles[..index].iter();
                painted.map(|&o| clash(paint.abs_diff(self.0[o.label().index()]), vehicle, o)).sum()
            };
            let costs =
                untried.iter().enumerate().filter_map(|(at, &paint)| Some((cost(paint)?, at)));
            let Some((_, best)) = costs.min() else { return false };
            self.0[slot] = untried.remove(best);
            if self.paint_from(index + 1, vehicles) {
                return true;
            }
        }
    }

    fn paint(&self, label: Label) -> (&'static str, Colour) {
        if label == Label::RED { ("red", Colour::RED) } else { PAINTS[self.0[label.index()]] }
    }

    pub fn colour(&self, label: Label) -> Colour {
        self.paint(label).1
    }

    /// "blue truck".
    pub fn name(&self, vehicle: Vehicle) -> Text {
        let paint = Paint(self.paint(vehicle.label()).0);
        msg::VehicleName { paint, body: Body(vehicle.length()) }.into()
    }
}

fn touch(a: Vehicle, b: Vehicle) -> bool {
    let around = a.cells().cells().flat_map(|cell| Direction::ALL.map(|way| cell.beside(way)));
    around.flatten().any(|cell| b.cells().contains(cell))
}

/// How much two paints would clash, or `None` if that is not allowed at all.
fn clash(hues_apart: usize, a: Vehicle, b: Vehicle) -> Option<u32> {
    // Vehicles in one lane, or in lanes side by side, will meet sooner or later.
    let will_meet = a.axis() == b.axis() && a.lane().abs_diff(b.lane()) <= 1;
    match [4, 1].get(hues_apart) {
        Some(likeness) => (!touch(a, b)).then_some(likeness * if will_meet { 5 } else { 1 }),
        None => Some(0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::levels::campaign;

    #[test]
    fn every_lettering_gets_the_same_colours() {
        let colours = |board: Board| {
            let paints = Paintwork::of(&board);
            let mut all: Vec<_> =
                board.vehicles().iter().map(|&v| (v.first(), paints.name(v).to_string())).collect();
            all.sort();
            all
        };
        let board: Board = "HHKKooFFJJJGNoAALGNCCoLoBODDMMBOEEII".parse().unwrap();
        assert_eq!(colours(board), colours(board.lettered()));
    }

    #[test]
    fn neighbours_in_the_campaign_never_look_alike() {
        for puzzle in campaign::levels() {
            let (paints, others) = (Paintwork::of(&puzzle.board), &puzzle.board.vehicles()[1..]);
            for (&a, &b) in others.iter().flat_map(|a| others.iter().map(move |b| (a, b))) {
                let apart = paints.0[a.label().index()].abs_diff(paints.0[b.label().index()]);
                assert!(a == b || !touch(a, b) || apart > 1, "{puzzle}: {a:?} and {b:?}");
            }
        }
    }
}
