//! The board's state, and what input does to it.

use super::feel::Feel;
use super::hand::{BoardAction, Hand};
use super::rules::{LotRules, blocker};
use crate::app::contract::{Commands, Context, Input};
use crate::app::draw::{AnimatedBoard, Hero, World};
use crate::app::geometry::{Frame, Point};
use crate::app::input::Key;
use crate::app::sound::Sound;
use crate::app::time::Millis;
use crate::app::view::Target;
use crate::core::vehicle::{Label, Move, Vehicle};

pub struct PlayableBoard<R> {
    pub(super) position: R,
    pub(super) shown: AnimatedBoard,
    pub(super) hand: Hand,
    pub(super) feel: Feel,
}

impl<R: LotRules> PlayableBoard<R> {
    pub fn new(position: R, world: &'static World, hero: Hero) -> Self {
        let shown = AnimatedBoard::new(*position.board(), world, hero);
        Self { position, shown, hand: Hand::default(), feel: Feel::default() }
    }

    pub fn shown(&self) -> &AnimatedBoard {
        &self.shown
    }

    pub fn is_holding(&self) -> bool {
        self.hand.held().is_some()
    }

    pub fn select(&mut self, label: Label) {
        self.hand.select(label);
    }

    /// The vehicles roll in, until the player touches one.
    pub fn arrive(&mut self, is_boss: bool, now: Millis) {
        self.feel.arrive(is_boss, now);
    }

    /// The move that a key or a gesture makes. The board stays as it is until `show` has another position.
    pub fn input(&mut self, input: &Input, cx: &Context, out: &mut Commands) -> Option<Move> {
        let Self { position, shown, hand, feel } = self;
        let slide = match *input {
            Input::Key(key) => hand.key(key, position, shown, cx, out),
            Input::Gesture(gesture) => hand.gesture(gesture, position, shown, cx, out),
            _ => return None,
        };
        feel.skip_arrival();
        if let Some((vehicle, sign)) = hand.take_knock() {
            out.play(Sound::Knock { length: vehicle.length() });
            if let Some(piece) = blocker(position, vehicle, sign) {
                feel.rock(piece, vehicle, sign, cx.now());
            }
        }
        slide
    }

    pub fn act(&mut self, action: BoardAction, cx: &Context, out: &mut Commands) -> Option<Move> {
        match action {
            BoardAction::Select(label) => self.select(label),
            BoardAction::Nudge(direction) => {
                return self.input(&Input::Key(Key::Move(direction)), cx, out);
            }
        }
        None
    }

    /// Acts out a slide that has been made from a position.
    pub fn enact(&mut self, before: &R, slide: Move, cx: &Context, out: &mut Commands) {
        self.feel.enact(before.board(), slide, cx.now(), out);
    }

    /// Called after every event, with the position to show.
    pub fn show(&mut self, position: R, hero: Hero, cx: &Context, out: &mut Commands) {
        let is_gliding = self.shown.show(*position.board(), cx.now(), cx.wants_motion());
        let is_swaying = self.feel.settle(self.hand.held().map(Vehicle::label), cx);
        (self.position, self.shown.hero) = (position, hero);
        out.redraw_at((is_gliding || is_swaying).then_some(cx.now()));
        out.redraw_at(self.hand.flash(cx).map(|(.., next)| next));
    }

    /// How far a vehicle is drawn from its place.
    pub fn offset(&self, vehicle: Vehicle, now: Millis) -> Point {
        self.shown.offset(vehicle, now) + self.hand.offset(vehicle)
    }

    /// The elements that give each vehicle a name and a place in the tab order.
    pub fn targets(&self, frame: Frame) -> Vec<Target> {
        Target::vehicles(&self.shown, BoardAction::Select, frame)
    }
}
