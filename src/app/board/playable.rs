//! The board's state, and what input does to it.

use super::feel::Feel;
use super::rules::LotRules;
use crate::app::contract::{Commands, Context};
use crate::app::draw::{AnimatedBoard, Hero, World, lot, progress};
use crate::app::geometry::{Frame, Point};
use crate::app::input::actions;
use crate::app::time::Millis;
use crate::app::view::Target;
use crate::core::{Direction, Label, Move, Piece, Vehicle};

actions! {
    pub enum BoardAction {
        Select(Label),
        /// Slides the selected vehicle to its next stop.
        Nudge(Direction),
/// These four are for a screen reader. Rows and columns are counted from 1.
ReadRow(usize), ReadColumn(usize), ReadExit, ReadReach,
    }
}

const FLASH: Millis = 450.0;

pub struct Grip {
    pub vehicle: Vehicle,
    pub by_touch: bool,
    /// In units along the vehicle's axis, and always within its slide range.
    pub travel: f32,
    pub is_shoving: bool,
}

impl Grip {
    pub fn offset(&self) -> Point {
        lot::along(self.vehicle.axis()) * self.travel
    }
}

pub struct PlayableBoard<R> {
    pub shown: AnimatedBoard,
    pub selected: Option<Label>,
    pub(super) position: R,
    pub(super) feel: Feel,
    pub(super) grip: Option<Grip>,
    /// Where the selected vehicle goes if the press in hand turns out to be a tap.
    pub(super) destination: Option<(Vehicle, i8)>,
    /// What was last in the way, and since when.
    pub(super) blocker: Option<(Piece, Millis)>,
}

impl<R: LotRules> PlayableBoard<R> {
    pub fn new(position: R, world: &'static World, hero: Hero) -> Self {
        let shown = AnimatedBoard::new(*position.board(), world, hero);
        let feel = Feel::default();
        Self { position, shown, feel, selected: None, grip: None, destination: None, blocker: None }
    }

    pub fn is_holding(&self) -> bool {
        self.grip.is_some()
    }

    pub(super) fn selected_vehicle(&self) -> Option<Vehicle> {
        self.position.board().vehicle(self.selected?)
    }

    /// The piece that has just been in the way, how brightly it flashes, and when that next changes.
    pub(super) fn flash(&self, cx: &Context) -> Option<(Piece, f32, Millis)> {
        let (piece, since) = self.blocker.filter(|(_, since)| cx.now() < since + FLASH)?;
        Some(match cx.wants_motion() {
            true => (piece, 1.0 - progress(cx.now(), since, FLASH), cx.now()),
            false => (piece, 1.0, since + FLASH),
        })
    }

    /// The vehicles roll in, until the player touches one.
    pub fn arrive(&mut self, is_boss: bool, now: Millis) {
        self.feel.arrive(is_boss, now);
    }

    /// Acts out a slide that has been made from a position.
    pub fn enact(&mut self, before: &R, slide: Move, cx: &Context, out: &mut Commands) {
        self.feel.enact(before.board(), slide, cx.now(), out);
    }

    /// Called after every event, with the position to show.
    pub fn show(&mut self, position: R, hero: Hero, cx: &Context, out: &mut Commands) {
        let is_gliding = self.shown.show(*position.board(), cx.now(), cx.wants_motion());
        let is_swaying = self.feel.settle(self.grip.as_ref().map(|it| it.vehicle.label()), cx);
        (self.position, self.shown.hero) = (position, hero);
        out.redraw_at((is_gliding || is_swaying).then_some(cx.now()));
        out.redraw_at(self.flash(cx).map(|(.., next)| next));
    }

    /// How far a vehicle is drawn from its place.
    pub fn offset(&self, vehicle: Vehicle, now: Millis) -> Point {
        let grip = self.grip.as_ref().filter(|grip| grip.vehicle.label() == vehicle.label());
        self.shown.offset(vehicle, now) + grip.map_or(Point::default(), Grip::offset)
    }

    /// The elements that give each vehicle a name and a place in the tab order.
    pub fn targets(&self, frame: Frame) -> Vec<Target> {
        Target::vehicles(&self.shown, BoardAction::Select, frame)
    }
}
