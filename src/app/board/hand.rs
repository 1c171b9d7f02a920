//! Turns gestures and keys into moves. It changes no position.

use super::playable::{BoardAction, Grip, PlayableBoard};
use super::reading;
use super::rules::{LotRules, blocker, stops};
use crate::app::contract::{Commands, Context, Input};
use crate::app::draw::{CELL, look, lot};
use crate::app::geometry::Point;
use crate::app::input::gesture::nearest;
use crate::app::input::{Gesture, Key, next_towards};
use crate::app::sound::Sound;
use crate::app::text::{Text, figures, msg};
use crate::app::view::Focus;
use crate::core::{Cell, Direction, Label, Move, Piece, Vehicle};

/// How far past its limit a vehicle must be pushed, in units, before it is heard to bump.
const SHOVE: f32 = 14.0;

impl Grip {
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

impl<R: LotRules> PlayableBoard<R> {
    /// The move that a key or a gesture makes. The board stays as it is until `show` has another position.
    pub fn input(&mut self, input: &Input, cx: &Context, out: &mut Commands) -> Option<Move> {
        match *input {
            Input::Key(key) => self.key(key, cx, out),
            Input::Gesture(gesture) => self.gesture(gesture, cx, out),
            _ => None,
        }
    }

    pub fn act(&mut self, action: BoardAction, cx: &Context, out: &mut Commands) -> Option<Move> {
        let board = *self.position.board();
        match action {
            BoardAction::Select(label) => self.selected = Some(label),
            BoardAction::Nudge(direction) => return self.key(Key::Move(direction), cx, out),
            BoardAction::ReadRow(row) => out.announce(reading::row(&board, row)),
            BoardAction::ReadColumn(column) => out.announce(reading::column(&board, column)),
            BoardAction::ReadExit => out.announce(reading::way_out(&board)),
            BoardAction::ReadReach => out.announce(reading::reach(
                &self.position,
                self.selected_vehicle().unwrap_or(board.red()),
            )),
        }
        None
    }

    fn gesture(&mut self, gesture: Gesture, cx: &Context, out: &mut Commands) -> Option<Move> {
        self.feel.skip_arrival();
        match gesture {
            Gesture::Press { at, is_touch } => self.press(at, is_touch, out),
            Gesture::Drag { by } => {
                let grip = self.grip.as_mut()?;
                if grip.pull(by, &self.position) {
                    let vehicle = grip.vehicle;
                    self.knock(vehicle, by.dot(lot::along(vehicle.axis())).signum() as i8, cx, out);
                }
            }
            Gesture::Release { by } => {
                self.grip.as_mut()?.pull(by, &self.position);
                let Grip { vehicle, travel, by_touch, .. } = self.let_go(cx)?;
                // A finger needs no selection, and the board is calmer without one.
                if by_touch {
                    self.selected = None;
                }
                let distance = |steps: &i8| (travel - f32::from(*steps) * CELL).abs() as u32;
                let steps =
                    stops(&self.position, vehicle).into_iter().chain([0]).min_by_key(distance)?;
                return (steps != 0).then_some(Move { label: vehicle.label(), steps });
            }
            Gesture::Tap => {
                self.let_go(cx);
                let (vehicle, steps) = self.destination.take()?;
                if stops(&self.position, vehicle).contains(&steps) {
                    self.selected = None;
                    return Some(Move { label: vehicle.label(), steps });
                }
                self.selected = Some(vehicle.label());
                self.knock(vehicle, steps.signum(), cx, out);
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
            (_, None) => Label::RED,
            (Key::Move(direction), Some(vehicle)) => {
                return self.nudge(vehicle, direction, cx, out);
            }
            (Key::Aim(direction), Some(vehicle)) => {
                let areas =
                    self.position.board().vehicles().iter().map(|&it| (it.label(), lot::area(it)));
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
            stops(&self.position, vehicle).into_iter().filter(|steps| steps.signum() == sign);
        let said: Text = if direction.axis() != vehicle.axis() {
            out.play(Sound::Bump);
            msg::OnlyMoves { vehicle: name, axis: vehicle.axis() }.into()
        } else if let Some(steps) = ahead.min_by_key(|steps| steps.abs()) {
            return Some(Move { label: vehicle.label(), steps });
        } else {
            match self.knock(vehicle, sign, cx, out) {
                Some(Piece::Vehicle(other)) => {
                    let place = figures::whereabouts(other);
                    msg::BlockedByVehicle { vehicle: name, other: look::name(other), place }.into()
                }
                Some(Piece::Planter(_)) => msg::BlockedByPlanter { vehicle: name }.into(),
                None => msg::BlockedByKerb { vehicle: name }.into(),
            }
        };
        self.shown.shake(vehicle, direction, cx.now());
        out.announce(said);
        None
    }

    /// Acts out a vehicle being stopped, and gives what stopped it.
    fn knock(
        &mut self,
        vehicle: Vehicle,
        sign: i8,
        cx: &Context,
        out: &mut Commands,
    ) -> Option<Piece> {
        out.play(Sound::Knock { length: vehicle.length() });
        self.blocker = blocker(&self.position, vehicle, sign).map(|piece| (piece, cx.now()));
        let (piece, _) = self.blocker?;
        self.feel.rock(piece, vehicle, sign, cx.now());
        Some(piece)
    }

    fn choose(&mut self, label: Label, out: &mut Commands) {
        self.selected = Some(label);
        out.focus(Focus::piece(&BoardAction::Select(label)));
    }

    fn press(&mut self, at: Point, by_touch: bool, out: &mut Commands) {
        let board = self.position.board();
        let is_red = self.selected == Some(Label::RED);
        let cell = match lot::cell_at(at) {
            None if is_red => lot::cell_before_gate(at),
            cell => cell.filter(|&cell| board.piece_at(cell).is_none()),
        };
        self.destination = self
            .selected_vehicle()
            .zip(cell)
            .and_then(|(it, cell)| Some((it, steps_to(it, cell)?)));
        let pressed =
            nearest(board.vehicles().iter().map(|&it| (it, lot::area(it).distance_to(at))));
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

    fn let_go(&mut self, cx: &Context) -> Option<Grip> {
        let grip = self.grip.take()?;
        self.shown.drop_at(grip.vehicle, grip.offset(), cx.now());
        Some(grip)
    }
}

/// The shortest slide that would put a vehicle on a cell, if that is in its lane.
fn steps_to(vehicle: Vehicle, cell: Cell) -> Option<i8> {
    let covers = |&steps: &i8| vehicle.slid(steps).is_some_and(|slid| slid.cells().contains(cell));
    (-4..=4).filter(covers).min_by_key(|steps| steps.abs())
}
