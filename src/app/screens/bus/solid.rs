//! Buses and garages as boxes. Each face is a flat drawing, set in its place for the heading.
//!
//! All are of one height, so no wall can hide a roof: a scene draws every wall, the furthest
//! first, and then every roof.

use std::cell::RefCell;

use super::layout::{HEIGHT, HIGH, TILT, UP};
use super::livery;
use crate::app::draw::{CELL, Colour, Mark, Sprite, art, sprite};
use crate::app::geometry::{Affine, Point, Rect};
use crate::core::bus::Bus;

const HALF_WIDTH: f32 = 39.0;
const SHADOW: Point = Point::new(9.0, 7.0);
const MOST_STILLS: usize = 120;

thread_local! {
    /// Each solid at rest, at the origin, with its walls and its roof.
    static STILLS: RefCell<Vec<(Solid, [Sprite; 2])>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone, Copy, PartialEq)]
pub struct Solid {
    /// In cells. A garage has one.
    length: u8,
    livery: Option<u8>,
    /// On the ground, under its middle.
    pub at: Point,
    /// One unit along the ground.
    facing: Point,
    scale: f32,
    /// Whether its heading and size will last, so that it is worth painting whole.
    is_steady: bool,
}

impl Solid {
    pub fn bus(bus: Bus, at: Point, facing: Point, scale: f32) -> Self {
        Self { length: bus.length, livery: Some(bus.colour), at, facing, scale, is_steady: true }
    }

    pub fn garage(at: Point, facing: Point, scale: f32) -> Self {
        Self { length: 1, livery: None, at, facing, scale, is_steady: true }
    }

    pub fn turning(self) -> Self {
        Self { is_steady: false, ..self }
    }

    /// On a straight stretch it is as good as at rest, and much quicker to paint.
    pub fn cruising(self) -> Self {
        let facing = Point::new(self.facing.x.round(), self.facing.y.round());
        if (facing - self.facing).length() < 0.01 {
            Self { facing, ..self }
        } else {
            self.turning()
        }
    }

    /// From a drawing that faces right to a level at some height.
    fn level(&self, height: f32) -> Affine {
        let Point { x, y } = self.facing;
        Affine::at(self.at).scaled(self.scale).around(Affine([
            x,
            y * TILT,
            -y,
            x * TILT,
            HIGH.x * height,
            HIGH.y * height,
        ]))
    }

    pub fn to_roof(self) -> Affine {
        self.level(HEIGHT)
    }

    /// A symbol stays upright whichever way the roof turns.
    pub fn upright(&self, along_roof: f32) -> Affine {
        Affine::at(self.to_roof().apply(Point::new(along_roof, 0.0))).scaled(self.scale)
    }

    pub fn half_length(&self) -> f32 {
        f32::from(self.length) * CELL / 2.0 - 7.0
    }

    /// Its walls with its shadow, and its roof.
    pub fn layers(&self) -> [Mark; 2] {
        if !self.is_steady {
            let painted = |name: &str, tint| vec![sprite(name, tint, 0).at(Point::default())];
            return self.faces(&painted).map(|faces| Mark::group(Affine::IDENTITY, faces));
        }
        let still = Self { at: Point::default(), ..*self };
        STILLS.with_borrow_mut(|stills| {
            let index = stills.iter().position(|(known, _)| *known == still).unwrap_or_else(|| {
                stills.drain(..stills.len().saturating_sub(MOST_STILLS));
                stills.push((still, still.sprites()));
                stills.len() - 1
            });
            stills[index].1.each_ref().map(|sprite| sprite.at(self.at))
        })
    }

    fn sprites(&self) -> [Sprite; 2] {
        let plan = Rect::default()
            .grown_by(self.half_length() + if self.livery.is_some() { 3.0 } else { 17.0 }, 50.0);
        let (roof, ground) = (self.to_roof().bounds(plan), self.level(0.0).bounds(plan));
        let whole = Rect::union([roof, ground.shifted(SHADOW * self.scale), ground]);
        let [walls, top] = self.faces(&art);
        [Sprite::new(whole, walls), Sprite::new(roof, top)]
    }

    fn faces(&self, drawing: &dyn Fn(&str, Colour) -> Vec<Mark>) -> [Vec<Mark>; 2] {
        let tint = self.livery.map_or(Colour::GARAGE, livery::colour);
        let face = |part: &str, place: Affine| {
            Mark::group(place, drawing(&format!("box{}.{part}", self.length), tint))
        };
        let shadow = Affine::at(SHADOW * self.scale).around(self.level(0.0));
        // These fill the rounded corners between the walls. On a bend one passes for both.
        let floors = if self.is_steady { &[7.0, 24.0][..] } else { &[14.0] };
        let mut walls = vec![face("shadow", shadow)];
        walls.extend(floors.iter().map(|&height| face("floor", self.level(height))));
        let (ahead, beside) = (self.facing, Point::new(-self.facing.y, self.facing.x));
        let half_width = if self.livery.is_some() { HALF_WIDTH } else { self.half_length() };
        for (part, outwards, reach, along) in [
            ("side", beside, half_width, ahead),
            ("side", beside * -1.0, half_width, ahead),
            ("front", ahead, self.half_length(), beside),
            ("back", ahead * -1.0, self.half_length(), beside),
        ] {
            if outwards.y - outwards.x * HIGH.x * TILT > 0.05 {
                let foot = outwards * reach;
                let wall =
                    Affine([along.x, along.y * TILT, -HIGH.x, -HIGH.y, foot.x, foot.y * TILT]);
                walls.push(face(part, Affine::at(self.at).scaled(self.scale).around(wall)));
            }
        }
        let symbol = |livery| drawing(&livery::drawing(livery), Colour::DARK);
        let badge =
            self.livery.map(|it| Mark::group(self.upright(46.0 - self.half_length()), symbol(it)));
        [walls, [face("roof", self.to_roof())].into_iter().chain(badge).collect()]
    }

    /// The same in the air, with no claim to a place among the others.
    pub fn raised(self, height: f32) -> Self {
        Self { at: self.at + UP * height, ..self }
    }

    /// On its own, walls and roof together.
    pub fn whole(&self) -> Mark {
        Mark::group(Affine::IDENTITY, self.layers().into())
    }
}

/// Some solids in the right order, each with whatever lies on its roof.
pub fn stack(solids: Vec<(Solid, Vec<Mark>)>) -> Vec<Mark> {
    let mut sorted: Vec<&(Solid, Vec<Mark>)> = Vec::new();
    for solid in &solids {
        sorted.insert(sorted.partition_point(|other| other.0.at.y <= solid.0.at.y), solid);
    }
    let (mut walls, mut roofs) = (Vec::new(), Vec::new());
    for (solid, extras) in sorted {
        let [wall, roof] = solid.layers();
        walls.push(wall);
        roofs.push(roof);
        roofs.extend_from_slice(extras);
    }
    [walls, roofs].concat()
}
