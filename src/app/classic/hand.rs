//! Turns gestures and keys into moves. It holds the selection and the drag, and changes no board.

use crate::app::context::Context;
use crate::app::draw::{CELL, lot};
use crate::app::geometry::Point;
use crate::app::input::gesture::{Gesture, nearest};
use crate::app::input::keys::{Key, next_towards};
use crate::app::sound::Sound;
use crate::app::traffic::Traffic;
use crate::core::board::Piece;
use crate::core::geometry::Direction;
use crate::core::vehicle::{Label, Move, Vehicle};

/// How far past its limit a vehicle must be pushed, in units, before it is heard to bump.
const SHOVE: f32 = 14.0;

struct Grip {
    vehicle: Vehicle,
    by_touch: bool,
    /// In units along the vehicle's axis, and always within its slide range.
    travel: f32,
    is_shoving: bool,
}

#[derive(Default)]
pub struct Hand {
    selected: Option<Label>,
    grip: Option<Grip>,
}

impl Grip {
    fn offset(&self) -> Point {
        lot::along(self.vehicle.axis()) * self.travel
    }

    /// Follows the pointer as far as the way is clear, and tells whether it has just hit something.
    fn pull(&mut self, by: Point, traffic: &Traffic) -> bool {
        let range = traffic.board().slide_range(self.vehicle);
        let wanted = by.dot(lot::along(self.vehicle.axis()));
        self.travel =
            wanted.clamp(f32::from(*range.start()) * CELL, f32::from(*range.end()) * CELL);
        let is_leaving = self.vehicle.is_red()
            && wanted > 0.0
            && self.vehicle.slid(*range.end()).is_some_and(Vehicle::is_at_far_end);
        let is_shoving = (wanted - self.travel).abs() > SHOVE && !is_leaving;
        !std::mem::replace(&mut self.is_shoving, is_shoving) && is_shoving
    }
}

impl Hand {
    pub fn selected(&self) -> Option<Label> {
        self.selected
    }

    pub fn select(&mut self, label: Label) {
        self.selected = Some(label);
    }

    /// The vehicle being dragged, and how far it is from its place.
    pub fn held(&self) -> Option<(Label, Point)> {
        self.grip.as_ref().map(|grip| (grip.vehicle.label(), grip.offset()))
    }

    pub fn gesture(
        &mut self,
        gesture: Gesture,
        traffic: &mut Traffic,
        cx: &mut Context,
    ) -> Option<Move> {
        match gesture {
            Gesture::Press { at, is_touch } => self.press(at, is_touch, traffic, cx),
            Gesture::Drag { by } => {
                if self.grip.as_mut()?.pull(by, traffic) {
                    cx.play(Sound::Bump);
                }
            }
            Gesture::Release { by } => {
                self.grip.as_mut()?.pull(by, traffic);
                let Grip { vehicle, travel, by_touch, .. } = self.let_go(traffic, cx)?;
                // A finger needs no selection, and the board is calmer without one.
                self.selected.take_if(|_| by_touch);
                let steps = (travel / CELL).round() as i8;
                return (steps != 0).then_some(Move { label: vehicle.label(), steps });
            }
            Gesture::Tap | Gesture::Cancel => drop(self.let_go(traffic, cx)),
        }
        None
    }

    pub fn key(&mut self, key: Key, traffic: &mut Traffic, cx: &mut Context) -> Option<Move> {
        let board = *traffic.board();
        match (key, self.selected.and_then(|label| board.vehicle(label))) {
            (Key::Move(direction), Some(vehicle)) => {
                self.choose(vehicle.label(), cx);
                return nudge(vehicle, direction, traffic, cx);
            }
            (Key::Aim(direction), Some(vehicle)) => {
                let areas = board.vehicles().iter().map(|&other| (other.label(), lot::area(other)));
                let next = next_towards(lot::area(vehicle), direction, areas);
                self.choose(next.unwrap_or(vehicle.label()), cx);
                cx.play(Sound::Select);
            }
            (Key::Move(_) | Key::Aim(_), None) => {
                self.choose(Label::RED, cx);
                cx.play(Sound::Select);
            }
            _ => {}
        }
        None
    }

    fn choose(&mut self, label: Label, cx: &mut Context) {
        self.selected = Some(label);
        cx.focus(format!("[data-vehicle={}]", label.letter()));
    }

    fn press(&mut self, at: Point, by_touch: bool, traffic: &Traffic, cx: &mut Context) {
        let vehicles = traffic.board().vehicles().iter();
        let pressed =
            nearest(vehicles.map(|&vehicle| (vehicle, lot::area(vehicle).distance_to(at))));
        self.selected = pressed.map(Vehicle::label);
        self.grip =
            pressed.map(|vehicle| Grip { vehicle, by_touch, travel: 0.0, is_shoving: false });
        if let Some(vehicle) = pressed {
            cx.play(Sound::Select);
            if !by_touch {
                self.choose(vehicle.label(), cx);
            }
        }
    }

    fn let_go(&mut self, traffic: &mut Traffic, cx: &Context) -> Option<Grip> {
        let grip = self.grip.take()?;
        traffic.drop_at(grip.vehicle.label(), grip.offset(), cx);
        Some(grip)
    }
}

/// One cell's slide, or a bump that says what is in the way.
fn nudge(
    vehicle: Vehicle,
    direction: Direction,
    traffic: &mut Traffic,
    cx: &mut Context,
) -> Option<Move> {
    let (board, name) = (traffic.board(), traffic.paintwork().name(vehicle));
    let said = if direction.axis() != vehicle.axis() {
        let [a, b] = [-1, 1].map(|steps| Direction::along(vehicle.axis(), steps).name());
        format!("{name} only moves {a} and {b}.")
    } else if board.slide_range(vehicle).contains(&direction.sign()) {
        return Some(Move { label: vehicle.label(), steps: direction.sign() });
    } else {
        match vehicle.cell_beyond(direction.sign() > 0).and_then(|cell| board.piece_at(cell)) {
            Some(Piece::Vehicle(other)) => {
                format!("{name} is blocked by {}.", traffic.paintwork().describe(other))
            }
            Some(Piece::Planter(_)) => format!("{name} is blocked by a planter."),
            None => format!("{name} is blocked by the kerb."),
        }
    };
    traffic.shake(vehicle.label(), Point::unit(direction), cx);
    cx.play(Sound::Bump);
    cx.announce(said);
    None
}
