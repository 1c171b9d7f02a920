//! A classic board as it appears on the stage: its world, its paint, and its vehicles in motion.

use super::glide::Glide;
use super::hero::Hero;
use super::mark::{Mark, Scene, Sprite};
use super::world::World;
use super::{look, lot};
use crate::app::geometry::Point;
use crate::app::text::Text;
use crate::app::time::Millis;
use crate::core::{Axis, Board, Direction, Label, Move, Vehicle};

/// In the editor a letter may pass to a vehicle of another shape, which should not glide.
type Identity = (Label, Axis, u8);

fn identity(vehicle: Vehicle) -> Identity {
    (vehicle.label(), vehicle.axis(), vehicle.length())
}

fn places(board: &Board) -> impl Iterator<Item = (Identity, Point)> {
    board.vehicles().iter().map(|&vehicle| (identity(vehicle), lot::area(vehicle).origin()))
}

pub struct AnimatedBoard {
    pub hero: Hero,
    board: Board,
    world: &'static World,
    ground: Sprite,
    glide: Glide<Identity>,
}

impl AnimatedBoard {
    pub fn new(board: Board, world: &'static World, hero: Hero) -> Self {
        let glide = Glide::new(places(&board));
        Self { hero, board, world, ground: lot::ground(world), glide }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn world(&self) -> &'static World {
        self.world
    }

    /// Moves on to a position, and tells whether anything is still gliding.
    pub fn show(&mut self, board: Board, now: Millis, wants_motion: bool) -> bool {
        self.board = board;
        self.glide.show(places(&board), now, wants_motion)
    }

    pub fn drop_at(&mut self, vehicle: Vehicle, offset: Point, now: Millis) {
        self.glide.drop_at(identity(vehicle), offset, now);
    }

    pub fn shake(&mut self, vehicle: Vehicle, towards: Direction, now: Millis) {
        self.glide.shake(identity(vehicle), Point::unit(towards), now);
    }

    pub fn offset(&self, vehicle: Vehicle, now: Millis) -> Point {
        self.glide.offset(identity(vehicle), now)
    }

    pub fn tarmac(&self) -> Mark {
        self.ground.at(Point::default())
    }

    /// The lot and its planters.
    pub fn ground(&self) -> Vec<Mark> {
        [vec![self.tarmac()], lot::planters(&self.board, self.world)].concat()
    }

    /// A vehicle where its glide has got to, and then shifted `by`.
    pub fn vehicle(&self, vehicle: Vehicle, by: Point, now: Millis) -> Mark {
        lot::vehicle(vehicle, self.hero, self.offset(vehicle, now) + by)
    }

    /// A still of another position of the same vehicles.
    pub fn picture(&self, board: &Board) -> Scene {
        lot::picture(board, self.world, self.hero, &self.ground)
    }

    /// "Blue truck down 2".
    pub fn say(&self, slide: Move) -> Text {
        self.board
            .vehicle(slide.label)
            .map_or_else(Text::default, |vehicle| look::slide(vehicle, slide.steps))
    }
}
