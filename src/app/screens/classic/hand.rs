//! Turns gestures and keys into moves. It holds the selection and the drag, and changes no board.

use super::action::ClassicAction;
use crate::app::draw::look;
use crate::app::draw::{AnimatedBoard, CELL, lot};
use crate::app::geometry::Point;
use crate::app::input::gesture::{Gesture, nearest};
use crate::app::input::{Key, next_towards};
use crate::app::screen::{Commands, Context};
use crate::app::sound::Sound;
use crate::app::text::{Text, figures, msg};
use crate::app::view::Focus;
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
    fn pull(&mut self, by: Point, shown: &AnimatedBoard) -> bool {
        let range = shown.board().slide_range(self.vehicle);
        let wanted = by.dot(lot::along(self.vehicle.axis()));
        let [least, most] = [range.start(), range.end()].map(|&cells| f32::from(cells) * CELL);
        self.travel = wanted.max(least).min(most);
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

    pub fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    /// How far a vehicle has been dragged from its place.
    pub fn offset(&self, vehicle: Vehicle) -> Point {
        let grip = self.grip.as_ref().filter(|grip| grip.vehicle.label() == vehicle.label());
        grip.map_or(Point::default(), Grip::offset)
    }

    pub fn gesture(
        &mut self,
        gesture: Gesture,
        shown: &mut AnimatedBoard,
        cx: &Context,
        out: &mut Commands,
    ) -> Option<Move> {
        match gesture {
            Gesture::Press { at, is_touch } => self.press(at, is_touch, shown, out),
            Gesture::Drag { by } => {
                if self.grip.as_mut()?.pull(by, shown) {
                    out.play(Sound::Bump);
                }
            }
            Gesture::Release { by } => {
                self.grip.as_mut()?.pull(by, shown);
                let Grip { vehicle, travel, by_touch, .. } = self.let_go(shown, cx)?;
                // A finger needs no selection, and the board is calmer without one.
                self.selected.take_if(|_| by_touch);
                let steps = (travel / CELL).round() as i8;
                return (steps != 0).then_some(Move { label: vehicle.label(), steps });
            }
            Gesture::Tap | Gesture::Cancel => drop(self.let_go(shown, cx)),
        }
        None
    }

    pub fn key(
        &mut self,
        key: Key,
        shown: &mut AnimatedBoard,
        cx: &Context,
        out: &mut Commands,
    ) -> Option<Move> {
        let board = *shown.board();
        match (key, self.selected.and_then(|label| board.vehicle(label))) {
            (Key::Move(direction), Some(vehicle)) => {
                self.choose(vehicle.label(), out);
                return nudge(vehicle, direction, shown, cx, out);
            }
            (Key::Aim(direction), Some(vehicle)) => {
                let areas = board.vehicles().iter().map(|&other| (other.label(), lot::area(other)));
                let next = next_towards(lot::area(vehicle), direction, areas);
                self.choose(next.unwrap_or(vehicle.label()), out);
                out.play(Sound::Select);
            }
            (Key::Move(_) | Key::Aim(_), None) => {
                self.choose(Label::RED, out);
                out.play(Sound::Select);
            }
            _ => {}
        }
        None
    }

    fn choose(&mut self, label: Label, out: &mut Commands) {
        self.selected = Some(label);
        out.focus(Focus::piece(&ClassicAction::Select(label)));
    }

    fn press(&mut self, at: Point, by_touch: bool, shown: &AnimatedBoard, out: &mut Commands) {
        let vehicles = shown.board().vehicles().iter();
        let pressed =
            nearest(vehicles.map(|&vehicle| (vehicle, lot::area(vehicle).distance_to(at))));
        self.selected = pressed.map(Vehicle::label);
        self.grip =
            pressed.map(|vehicle| Grip { vehicle, by_touch, travel: 0.0, is_shoving: false });
        if let Some(vehicle) = pressed {
            out.play(Sound::Select);
            if !by_touch {
                self.choose(vehicle.label(), out);
            }
        }
    }

    fn let_go(&mut self, shown: &mut AnimatedBoard, cx: &Context) -> Option<Grip> {
        let grip = self.grip.take()?;
        shown.drop_at(grip.vehicle, grip.offset(), cx.now());
        Some(grip)
    }
}

/// One cell's slide, or a bump that says what is in the way.
fn nudge(
    vehicle: Vehicle,
    direction: Direction,
    shown: &mut AnimatedBoard,
    cx: &Context,
    out: &mut Commands,
) -> Option<Move> {
    let (board, name) = (shown.board(), look::name(vehicle));
    let said: Text = if direction.axis() != vehicle.axis() {
        msg::OnlyMoves { vehicle: name, axis: vehicle.axis() }.into()
    } else if board.slide_range(vehicle).contains(&direction.sign()) {
        return Some(Move { label: vehicle.label(), steps: direction.sign() });
    } else {
        match vehicle.cell_beyond(direction.sign() > 0).and_then(|cell| board.piece_at(cell)) {
            Some(Piece::Vehicle(other)) => {
                let place = figures::whereabouts(other);
                msg::BlockedByVehicle { vehicle: name, other: look::name(other), place }.into()
            }
            Some(Piece::Planter(_)) => msg::BlockedByPlanter { vehicle: name }.into(),
            None => msg::BlockedByKerb { vehicle: name }.into(),
        }
    };
    shown.shake(vehicle, direction, cx.now());
    out.play(Sound::Bump);
    out.announce(said);
    None
}
