//! Turns gestures and keys into moves. It holds the selection and the drag, and changes no board.

use super::rules::{LotRules, blocker, stops};
use crate::app::contract::{Commands, Context};
use crate::app::draw::motion::progress;
use crate::app::draw::{AnimatedBoard, CELL, look, lot};
use crate::app::geometry::Point;
use crate::app::input::gesture::{Gesture, nearest};
use crate::app::input::{Key, actions, next_towards};
use crate::app::sound::Sound;
use crate::app::text::{Text, figures, msg};
use crate::app::time::Millis;
use crate::app::view::Focus;
use crate::core::board::Piece;
use crate::core::geometry::{Cell, Direction};
use crate::core::vehicle::{Label, Move, Vehicle};

actions! {
    pub enum BoardAction {
        Select(Label),
        /// Slides the selected vehicle to its next stop.
        Nudge(Direction),
    }
}

/// How far past its limit a vehicle must be pushed, in units, before it is heard to bump.
const SHOVE: f32 = 14.0;
const FLASH: Millis = 450.0;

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
    /// Where the selected vehicle goes if the press in hand turns out to be a tap.
    destination: Option<(Vehicle, i8)>,
    /// What was last in the way, and since when.
    blocker: Option<(Piece, Millis)>,
    /// A vehicle that has just been stopped, and the sign of the way that it was going.
    knock: Option<(Vehicle, i8)>,
}

impl Grip {
    fn offset(&self) -> Point {
        lot::along(self.vehicle.axis()) * self.travel
    }

    /// Follows the pointer as far as the way is clear, and tells whether it has just hit something.
    fn pull(&mut self, by: Point, position: &impl LotRules) -> bool {
        let range = position.reach(self.vehicle);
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

    pub fn held(&self) -> Option<Vehicle> {
        self.grip.as_ref().map(|grip| grip.vehicle)
    }

    pub fn take_knock(&mut self) -> Option<(Vehicle, i8)> {
        self.knock.take()
    }

    /// The piece that has just been in the way, how brightly it flashes, and when that next changes.
    pub fn flash(&self, cx: &Context) -> Option<(Piece, f32, Millis)> {
        let (piece, since) = self.blocker.filter(|(_, since)| cx.now() < since + FLASH)?;
        Some(match cx.wants_motion() {
            true => (piece, 1.0 - progress(cx.now(), since, FLASH), cx.now()),
            false => (piece, 1.0, since + FLASH),
        })
    }

    fn note_blocker(&mut self, vehicle: Vehicle, sign: i8, position: &impl LotRules, cx: &Context) {
        self.blocker = blocker(position, vehicle, sign).map(|piece| (piece, cx.now()));
        self.knock = Some((vehicle, sign));
    }

    /// How far a vehicle has been dragged from its place.
    pub fn offset(&self, vehicle: Vehicle) -> Point {
        let grip = self.grip.as_ref().filter(|grip| grip.vehicle.label() == vehicle.label());
        grip.map_or(Point::default(), Grip::offset)
    }

    pub fn gesture(
        &mut self,
        gesture: Gesture,
        position: &impl LotRules,
        shown: &mut AnimatedBoard,
        cx: &Context,
        out: &mut Commands,
    ) -> Option<Move> {
        match gesture {
            Gesture::Press { at, is_touch } => self.press(at, is_touch, shown, out),
            Gesture::Drag { by } => {
                let grip = self.grip.as_mut()?;
                if grip.pull(by, position) {
                    let (vehicle, sign) =
                        (grip.vehicle, by.dot(lot::along(grip.vehicle.axis())).signum() as i8);
                    self.note_blocker(vehicle, sign, position, cx);
                }
            }
            Gesture::Release { by } => {
                self.grip.as_mut()?.pull(by, position);
                let Grip { vehicle, travel, by_touch, .. } = self.let_go(shown, cx)?;
                // A finger needs no selection, and the board is calmer without one.
                self.selected.take_if(|_| by_touch);
                let distance = |steps: &i8| (travel - f32::from(*steps) * CELL).abs() as u32;
                let steps = stops(position, vehicle).into_iter().chain([0]).min_by_key(distance)?;
                return (steps != 0).then_some(Move { label: vehicle.label(), steps });
            }
            Gesture::Tap => {
                self.let_go(shown, cx);
                let (vehicle, steps) = self.destination.take()?;
                return self.send(vehicle, steps, position, shown, cx);
            }
            Gesture::Cancel => drop(self.let_go(shown, cx)),
        }
        None
    }

    pub fn key(
        &mut self,
        key: Key,
        position: &impl LotRules,
        shown: &mut AnimatedBoard,
        cx: &Context,
        out: &mut Commands,
    ) -> Option<Move> {
        let board = *shown.board();
        match (key, self.selected.and_then(|label| board.vehicle(label))) {
            (Key::Move(direction), Some(vehicle)) => {
                self.choose(vehicle.label(), out);
                let slide = nudge(vehicle, direction, position, shown, cx, out);
                if slide.is_none() && direction.axis() == vehicle.axis() {
                    self.note_blocker(vehicle, direction.sign(), position, cx);
                }
                return slide;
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

    /// Slides a vehicle to a place that was tapped, or shows what keeps it from there.
    fn send(
        &mut self,
        vehicle: Vehicle,
        steps: i8,
        position: &impl LotRules,
        shown: &mut AnimatedBoard,
        cx: &Context,
    ) -> Option<Move> {
        let is_clear = stops(position, vehicle).contains(&steps);
        self.selected = (!is_clear).then_some(vehicle.label());
        if !is_clear {
            self.note_blocker(vehicle, steps.signum(), position, cx);
            shown.shake(vehicle, Direction::along(vehicle.axis(), steps), cx.now());
        }
        is_clear.then_some(Move { label: vehicle.label(), steps })
    }

    fn choose(&mut self, label: Label, out: &mut Commands) {
        self.selected = Some(label);
        out.focus(Focus::piece(&BoardAction::Select(label)));
    }

    fn press(&mut self, at: Point, by_touch: bool, shown: &AnimatedBoard, out: &mut Commands) {
        let chosen = self.selected.and_then(|label| shown.board().vehicle(label));
        let cell = lot::cell_at(at).filter(|&cell| shown.board().piece_at(cell).is_none());
        self.destination =
            chosen.zip(cell).and_then(|(vehicle, cell)| Some((vehicle, steps_to(vehicle, cell)?)));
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

/// The shortest slide that would put a vehicle on a cell, if that is in its lane.
fn steps_to(vehicle: Vehicle, cell: Cell) -> Option<i8> {
    let covers = |&steps: &i8| vehicle.slid(steps).is_some_and(|slid| slid.cells().contains(cell));
    (-4..=4).filter(covers).min_by_key(|steps| steps.abs())
}

/// A slide to the next stop, or a bump that says what is in the way.
fn nudge(
    vehicle: Vehicle,
    direction: Direction,
    position: &impl LotRules,
    shown: &mut AnimatedBoard,
    cx: &Context,
    out: &mut Commands,
) -> Option<Move> {
    let name = look::name(vehicle);
    let ahead =
        stops(position, vehicle).into_iter().filter(|steps| steps.signum() == direction.sign());
    let said: Text = if direction.axis() != vehicle.axis() {
        out.play(Sound::Bump);
        msg::OnlyMoves { vehicle: name, axis: vehicle.axis() }.into()
    } else if let Some(steps) = ahead.min_by_key(|steps| steps.abs()) {
        return Some(Move { label: vehicle.label(), steps });
    } else {
        match blocker(position, vehicle, direction.sign()) {
            Some(Piece::Vehicle(other)) => {
                let place = figures::whereabouts(other);
                msg::BlockedByVehicle { vehicle: name, other: look::name(other), place }.into()
            }
            Some(Piece::Planter(_)) => msg::BlockedByPlanter { vehicle: name }.into(),
            None => msg::BlockedByKerb { vehicle: name }.into(),
        }
    };
    shown.shake(vehicle, direction, cx.now());
    out.announce(said);
    None
}
