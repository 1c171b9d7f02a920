//! A position on the lot as it appears on the stage: its world, its paint, and its vehicles in motion.

use super::glide::Glide;
use super::hero::Hero;
use super::lot;
use super::mark::{Mark, Sprite};
use super::world::World;
use crate::app::geometry::Point;
use crate::app::time::Millis;
use crate::core::{Axis, Board, Direction, Label, Lot, Traffic, Vehicle};

/// In the editor a letter may pass to a vehicle of another shape, which should not glide.
type Identity = (Label, Axis, u8);

fn identity(vehicle: Vehicle) -> Identity {
    (vehicle.label(), vehicle.axis(), vehicle.length())
}

fn places(traffic: &Traffic) -> impl Iterator<Item = (Identity, Point)> {
    traffic.vehicles().iter().map(|&vehicle| (identity(vehicle), lot::area(vehicle).origin()))
}

pub struct AnimatedBoard<R = Board> {
    pub hero: Hero,
    board: R,
    world: &'static World,
    ground: Sprite,
    glide: Glide<Identity>,
}

impl<R: Lot> AnimatedBoard<R> {
    pub fn new(board: R, world: &'static World, hero: Hero) -> Self {
        let glide = Glide::new(places(board.traffic()));
        Self { hero, board, world, ground: lot::ground(world), glide }
    }

    pub fn board(&self) -> &R {
        &self.board
    }

    pub fn world(&self) -> &'static World {
        self.world
    }

    /// Moves on to a position, and tells whether anything is still gliding.
    pub fn show(&mut self, board: R, now: Millis, wants_motion: bool) -> bool {
        let before = std::mem::replace(&mut self.board, board);
        // Its place jumps as it passes through a tunnel, but it is to glide the way that it went.
        for &from in before.traffic().vehicles().iter().filter(|&&it| before.joins_ends(it)) {
            let Some(to) = board.traffic().vehicle(from.label()).filter(|&to| to != from) else {
                continue;
            };
            let ways = before.reach(from).filter(|&steps| from.carried(steps) == to);
            let ways = ways.map(|steps| lot::travel(from, steps));
            if let Some(way) =
                ways.min_by_key(|&way| (self.offset(from, now) - way).length() as u32)
            {
                self.drop_at(from, lot::area(to).origin() - lot::area(from).origin() - way, now);
            }
        }
        self.glide.show(places(board.traffic()), now, wants_motion)
    }

    /// Shows another puzzle, whose vehicles are not these.
    pub fn jump_to(&mut self, board: R) {
        (self.board, self.glide) = (board, Glide::new(places(board.traffic())));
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
        [vec![self.tarmac()], lot::planters(self.board.traffic(), self.world)].concat()
    }

    /// A vehicle where its glide has got to, and then shifted `by`.
    pub fn vehicle(&self, vehicle: Vehicle, by: Point, now: Millis) -> Mark {
        lot::vehicle(vehicle, self.hero, self.offset(vehicle, now) + by)
    }
}
