//! The board's state, and what input does to it.

use super::feel::Feel;
use super::grip::Grip;
use super::obstacle::Obstacle;
use super::rules::LotRules;
use super::toy::{Sight, Toy};
use crate::app::contract::{Commands, Context};
use crate::app::draw::{AnimatedBoard, Hero, World, lot, progress};
use crate::app::geometry::{Frame, Point};
use crate::app::input::actions;
use crate::app::sound::Sound;
use crate::app::time::Millis;
use crate::app::view::Focus;
use crate::app::view::Target;
use crate::core::{Direction, Label, Vehicle};

actions! {
    pub enum BoardAction {
        Select(Label),
        /// Slides the selected vehicle to its next stop.
        Nudge(Direction),
        SelectHandle,
        WorkHandle,
        /// These four are for a screen reader. Rows and columns are counted from 1.
        ReadRow(usize),
        ReadColumn(usize),
        ReadExit,
        ReadReach,
    }
}

const ARRIVAL: Millis = 520.0;
const ARRIVAL_OF_A_BOSS: Millis = 1100.0;
const QUICK_ARRIVAL: Millis = 290.0;
const FLASH: Millis = 450.0;

pub struct PlayableBoard<R> {
    pub shown: AnimatedBoard<R>,
    pub(super) selection: Option<Selection>,
    pub(super) toys: Vec<Box<dyn Toy<R>>>,
    pub(super) feel: Feel,
    pub(super) grip: Option<Grip>,
    /// Whether the gesture in hand is a toy's.
    pub(super) holds_a_toy: bool,
    /// Where the selected vehicle goes if the press in hand turns out to be a tap.
    pub(super) destination: Option<(Vehicle, i8)>,
    /// What was last in the way, and since when.
    pub(super) blocker: Option<(Obstacle, Millis)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Selection {
    Vehicle(Label),
    Handle,
}

impl<R: LotRules> PlayableBoard<R> {
    pub fn new(position: R, world: &'static World, hero: Hero) -> Self {
        Self {
            shown: AnimatedBoard::new(position, world, hero),
            selection: None,
            toys: position.toys(),
            feel: Feel::default(),
            grip: None,
            holds_a_toy: false,
            destination: None,
            blocker: None,
        }
    }

    /// The one on show.
    pub fn position(&self) -> &R {
        self.shown.board()
    }

    pub fn is_holding(&self) -> bool {
        self.grip.is_some() || self.holds_a_toy
    }

    /// Selects what makes a move, and gives the action that names it.
    pub fn select_mover(&mut self, step: R::Move) -> BoardAction {
        let label = R::slide_of(step).map(|slide| slide.label);
        self.selection = Some(label.map_or(Selection::Handle, Selection::Vehicle));
        label.map_or(BoardAction::SelectHandle, BoardAction::Select)
    }

    pub(super) fn selected_vehicle(&self) -> Option<Vehicle> {
        let Selection::Vehicle(label) = self.selection? else { return None };
        self.position().traffic().vehicle(label)
    }

    /// What has just been in the way, how brightly it flashes, and when that next changes.
    pub(super) fn flash(&self, cx: &Context) -> Option<(&Obstacle, f32, Millis)> {
        let (obstacle, since) =
            self.blocker.as_ref().filter(|(_, since)| cx.now() < since + FLASH)?;
        Some(match cx.wants_motion() {
            true => (obstacle, 1.0 - progress(cx.now(), *since, FLASH), cx.now()),
            false => (obstacle, 1.0, since + FLASH),
        })
    }

    /// The vehicles roll in, until the player touches one.
    pub fn arrive(&mut self, is_boss: bool, now: Millis) {
        self.feel.arrive(if is_boss { ARRIVAL_OF_A_BOSS } else { ARRIVAL }, now);
    }

    /// Another puzzle rolls in at once, on the same ground.
    pub fn go_on_to(&mut self, position: R, now: Millis) {
        self.shown.jump_to(position);
        (self.selection, self.grip, self.destination, self.blocker, self.feel) = Default::default();
        self.toys = position.toys();
        self.feel.arrive(QUICK_ARRIVAL, now);
    }

    /// Acts out a move that has been made from a position.
    pub fn enact(&mut self, before: &R, step: R::Move, cx: &Context, out: &mut Commands) {
        self.feel.enact(before, step, cx.now(), out);
        if let Some(deed) = before.journey(step).and_then(|journey| before.deed(journey)) {
            for toy in &mut self.toys {
                toy.hear(deed, out);
            }
        }
    }

    /// Called after every event, with the position to show.
    pub fn show(&mut self, position: R, hero: Hero, cx: &Context, out: &mut Commands) {
        self.shown.hero = hero;
        let mut is_moving = self.shown.show(position, cx.now(), cx.wants_motion());
        // The vehicle that had the focus has left the lot, and the keys must go on working.
        if let (Some(Selection::Vehicle(_)), None) = (self.selection, self.selected_vehicle()) {
            let next = position.traffic().vehicles().first().map(|it| it.label());
            self.selection = next.map(Selection::Vehicle);
            if let Some(label) = next.filter(|_| cx.is_attended()) {
                out.focus(Focus::piece(&BoardAction::Select(label)));
            }
        }
        is_moving |= self.feel.settle(self.grip.as_ref().map(|it| it.vehicle.label()), cx);
        self.pull(cx, out);
        let mut toys = std::mem::take(&mut self.toys);
        for toy in &mut toys {
            is_moving |= toy.settle(&self.sight(cx.now()), cx, out);
        }
        self.toys = toys;
        out.redraw_at(is_moving.then_some(cx.now()));
        out.redraw_at(self.flash(cx).map(|(.., next)| next));
    }

    pub(super) fn carried(&self) -> f32 {
        self.toys.iter().map(|toy| toy.carried()).sum()
    }

    /// Brings the held vehicle after the pointer.
    fn pull(&mut self, cx: &Context, out: &mut Commands) {
        let (position, carried) = (*self.position(), self.carried());
        if let Some(grip) = &mut self.grip
            && let Some(refused) = grip.pull(carried, &position)
        {
            let vehicle = grip.vehicle;
            self.knock(vehicle, refused, cx, out);
        }
    }

    /// Acts out a vehicle being refused a slide, and gives what stopped it.
    pub(super) fn knock(
        &mut self,
        vehicle: Vehicle,
        steps: i8,
        cx: &Context,
        out: &mut Commands,
    ) -> Option<Obstacle> {
        out.play(Sound::Knock { length: vehicle.length() });
        let (_, obstacle) = Obstacle::before(steps, vehicle, self.position());
        if let Some(Obstacle::Piece(piece)) = obstacle {
            self.feel.rock(piece, vehicle, steps, cx.now());
        }
        self.blocker = obstacle.clone().map(|it| (it, cx.now()));
        obstacle
    }

    pub(super) fn sight(&self, now: Millis) -> Sight<'_, R> {
        let drawn =
            |&vehicle: &Vehicle| (vehicle, lot::area(vehicle).shifted(self.offset(vehicle, now)));
        let drawn = self.position().traffic().vehicles().iter().map(drawn).collect();
        Sight {
            position: self.position(),
            shown: &self.shown,
            grip: self.grip.as_ref(),
            drawn,
            now,
        }
    }

    /// How far a vehicle is drawn from its place.
    pub fn offset(&self, vehicle: Vehicle, now: Millis) -> Point {
        let grip = self.grip.as_ref().filter(|grip| grip.vehicle.label() == vehicle.label());
        self.shown.offset(vehicle, now) + grip.map_or(Point::default(), Grip::offset)
    }

    /// The elements that give each vehicle, and any handle, a name and a place in the tab order.
    pub fn targets(&self, frame: Frame) -> Vec<Target> {
        let mut targets = Target::vehicles(self.position().traffic(), BoardAction::Select, frame);
        let handle = self.position().handle();
        targets.extend(
            handle.map(|it| Target::new(&BoardAction::SelectHandle, it.label, it.area, frame)),
        );
        targets
    }
}
