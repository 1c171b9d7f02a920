//! Turns gestures and keys into moves. It changes no position.

use super::grip::Grip;
use super::playable::{BoardAction, PlayableBoard, Selection};
use super::reading;
use super::rules::LotRules;
use crate::app::contract::{Commands, Context, Input};
use crate::app::draw::{look, lot};
use crate::app::geometry::{Point, Rect};
use crate::app::input::gesture::nearest;
use crate::app::input::{Gesture, Key, next_towards};
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};
use crate::app::view::Focus;
use crate::core::{Cell, Direction, Label, Lot, Move, Vehicle};

impl<R: LotRules> PlayableBoard<R> {
    /// The move that a key or a gesture makes. The board stays as it is until `show` has another position.
    pub fn input(&mut self, input: &Input, cx: &Context, out: &mut Commands) -> Option<R::Move> {
        match *input {
            Input::Key(Key::Confirm) if self.selection == Some(Selection::Handle) => {
                self.work_toy(Gesture::Tap, cx, out)
            }
            Input::Key(key) => self.key(key, cx, out).map(Into::into),
            Input::Gesture(gesture) if self.holds_a_toy => {
                self.holds_a_toy = matches!(gesture, Gesture::Drag { .. });
                self.work_toy(gesture, cx, out)
            }
            Input::Gesture(gesture) => self.gesture(gesture, cx, out).map(Into::into),
            _ => None,
        }
    }

    pub fn act(
        &mut self,
        action: BoardAction,
        cx: &Context,
        out: &mut Commands,
    ) -> Option<R::Move> {
        let position = *self.position();
        match action {
            BoardAction::Select(label) => self.selection = Some(Selection::Vehicle(label)),
            BoardAction::Nudge(direction) => {
                return self.key(Key::Move(direction), cx, out).map(Into::into);
            }
            BoardAction::SelectHandle => self.selection = Some(Selection::Handle),
            BoardAction::WorkHandle => return self.work_toy(Gesture::Tap, cx, out),
            BoardAction::ReadRow(row) => out.announce(reading::row(&position, row)),
            BoardAction::ReadColumn(column) => out.announce(reading::column(&position, column)),
            BoardAction::ReadExit => {
                out.announce(reading::way_out(&position).then(position.summary()))
            }
            BoardAction::ReadReach => {
                out.announce(reading::reach(
                    &position,
                    self.selected_vehicle().or(self.first_vehicle())?,
                ));
            }
        }
        None
    }

    /// The red car, until that has left.
    fn first_vehicle(&self) -> Option<Vehicle> {
        self.position().traffic().vehicles().first().copied()
    }

    fn work_toy(&mut self, gesture: Gesture, cx: &Context, out: &mut Commands) -> Option<R::Move> {
        // A vehicle in hand would be left astray by a move made under it.
        let position = Some(*self.position()).filter(|_| self.grip.is_none())?;
        self.toys.iter_mut().find_map(|toy| toy.gesture(gesture, &position, cx, out))
    }

    fn gesture(&mut self, gesture: Gesture, cx: &Context, out: &mut Commands) -> Option<Move> {
        self.feel.skip_arrival();
        match gesture {
            Gesture::Press { at, is_touch } => self.press(at, is_touch, out),
            Gesture::Drag { by } => self.grip.as_mut()?.by = by,
            Gesture::Release { by } => {
                let (position, carried) = (*self.position(), self.carried());
                let grip = self.grip.as_mut()?;
                grip.by = by;
                grip.pull(carried, &position);
                let grip = self.let_go(cx)?;
                // A finger needs no selection, and the board is calmer without one.
                if grip.by_touch {
                    self.selection = None;
                }
                let steps = grip.nearest_stop(&position);
                return (steps != 0).then_some(Move { label: grip.vehicle.label(), steps });
            }
            Gesture::Tap => {
                self.let_go(cx);
                let (vehicle, steps) = self.destination.take()?;
                if self.position().stops(vehicle).contains(&steps) {
                    self.selection = None;
                    return Some(Move { label: vehicle.label(), steps });
                }
                self.selection = Some(Selection::Vehicle(vehicle.label()));
                self.knock(vehicle, steps, cx, out);
                self.shown.shake(vehicle, Direction::along(vehicle.axis(), steps), cx.now());
            }
            Gesture::Cancel => drop(self.let_go(cx)),
        }
        None
    }

    fn key(&mut self, key: Key, cx: &Context, out: &mut Commands) -> Option<Move> {
        self.feel.skip_arrival();
        let next = match (key, self.selected_vehicle()) {
            (Key::Confirm, _) => return None,
            (_, None) => self.first_vehicle()?.label(),
            (Key::Move(direction), Some(vehicle)) => {
                return self.nudge(vehicle, direction, cx, out);
            }
            (Key::Aim(direction), Some(vehicle)) => {
                let areas = self
                    .position()
                    .traffic()
                    .vehicles()
                    .iter()
                    .map(|&it| (it.label(), lot::area(it)));
                next_towards(lot::area(vehicle), direction, areas).unwrap_or(vehicle.label())
            }
        };
        self.choose(next, out);
        out.play(Sound::Select);
        None
    }

    /// A slide to the next stop, or a bump that says what is in the way.
    fn nudge(
        &mut self,
        vehicle: Vehicle,
        direction: Direction,
        cx: &Context,
        out: &mut Commands,
    ) -> Option<Move> {
        self.choose(vehicle.label(), out);
        let (name, sign) = (look::name(vehicle), direction.sign());
        let ahead =
            self.position().stops(vehicle).into_iter().filter(|steps| steps.signum() == sign);
        let said: Text = if direction.axis() != vehicle.axis() {
            out.play(Sound::Bump);
            msg::OnlyMoves { vehicle: name, axis: vehicle.axis() }.into()
        } else if let Some(steps) = ahead.min_by_key(|steps| steps.abs()) {
            return Some(Move { label: vehicle.label(), steps });
        } else {
            match self.knock(vehicle, sign, cx, out) {
                Some(obstacle) => obstacle.blocking(name),
                None => msg::BlockedByKerb { vehicle: name }.into(),
            }
        };
        self.shown.shake(vehicle, direction, cx.now());
        out.announce(said);
        None
    }

    fn choose(&mut self, label: Label, out: &mut Commands) {
        self.selection = Some(Selection::Vehicle(label));
        out.focus(Focus::piece(&BoardAction::Select(label)));
    }

    fn press(&mut self, at: Point, by_touch: bool, out: &mut Commands) {
        let (position, selected) = (*self.position(), self.selected_vehicle());
        let cell = match lot::cell_at(at) {
            None if selected.is_some_and(Vehicle::is_red) => lot::cell_before_gate(at),
            cell => cell.filter(|&cell| position.traffic().piece_at(cell).is_none()),
        };
        self.destination =
            selected.zip(cell).and_then(|(it, cell)| Some((it, steps_to(it, cell, &position)?)));
        let cells = position
            .traffic()
            .vehicles()
            .iter()
            .flat_map(|&it| it.cells().cells().map(move |cell| (it, cell)));
        let pressed = nearest(cells.map(|(it, cell)| (it, Rect::of_square(cell).distance_to(at))));
        let is_spare = pressed.is_none() && self.destination.is_none();
        self.holds_a_toy = self.toys.iter_mut().any(|toy| toy.press(at, is_spare));
        let pressed = pressed.filter(|_| !self.holds_a_toy);
        self.selection = pressed.map(|vehicle| Selection::Vehicle(vehicle.label()));
        self.grip = pressed.map(|vehicle| Grip::new(vehicle, at, by_touch));
        if let Some(vehicle) = pressed {
            out.play(Sound::Select);
            if !by_touch {
                self.choose(vehicle.label(), out);
            }
        }
    }

    fn let_go(&mut self, cx: &Context) -> Option<Grip> {
        let grip = self.grip.take()?;
        self.shown.drop_at(grip.vehicle, grip.offset(), cx.now());
        Some(grip)
    }
}

/// The shortest slide that would put a vehicle on a cell, if that is in its lane. A legal one comes first.
fn steps_to(vehicle: Vehicle, cell: Cell, position: &impl Lot) -> Option<i8> {
    let stops = position.stops(vehicle);
    let is_possible = |steps| stops.contains(&steps) || vehicle.slid(steps).is_some();
    let covering = (-4..=4)
        .filter(|&steps| is_possible(steps) && vehicle.carried(steps).cells().contains(cell));
    covering.min_by_key(|steps| (!stops.contains(steps), steps.abs()))
}
