//! What to draw, as plain data. The browser layer only follows these lists.
//!
//! Drawings are measured in units, a hundred to a cell.

pub mod confetti;
pub mod damage;
pub mod lot;
pub mod motion;
pub mod paintwork;
mod sheet;
pub mod world;

use std::rc::Rc;

pub use sheet::{art, path_of, sprite};

use super::geometry::{Affine, Point, Rect};

pub const CELL: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour([u8; 4]);

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const NIGHT: Self = Self::hex(0x0a0e1a);
    pub const RED: Self = Self::hex(0xff4757);
    pub const GOLD: Self = Self::hex(0xffe066);
    pub const GO: Self = Self::hex(0x5dffb0);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub const fn opacity(self, percent: u32) -> Self {
        let [r, g, b, _] = self.0;
        Self([r, g, b, (percent * 255 / 100) as u8])
    }

    pub fn towards(self, other: Self, percent: u32) -> Self {
        let mix = |a: u8, b: u8| (u32::from(a) * (100 - percent) + u32::from(b) * percent) / 100;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }

    pub fn css(self) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.0))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A rectangle and its corner radius.
    Box(Rect, f32),
    /// A centre and two radii.
    Oval(Point, Point),
    /// SVG path data.
    Path(&'static str),
    /// Runs of joined points.
    Lines(Vec<Vec<Point>>),
    /// Bold text, with its centre and height.
    Text(String, Point, f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Fill,
    Line {
        width: f32,
        dashed: bool,
    },
    /// Blends to a second colour along y = 0, from `reach` either side.
    Sheen {
        middle: Colour,
        reach: f32,
    },
    /// Fades from a centre to nothing, like a pool of light.
    Pool {
        centre: Point,
        radius: f32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub form: Form,
    pub ink: Ink,
    pub colour: Colour,
    pub glow: f32,
}

/// A drawing that is worth painting once and copying, since glows are slow.
#[derive(Clone, Debug)]
pub struct Sprite(pub Rc<(Rect, Vec<Mark>)>);

impl PartialEq for Sprite {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Shape(Shape),
    /// A sprite, and where its origin goes.
    Sprite(Sprite, Point),
    Group {
        transform: Affine,
        opacity: f32,
        marks: Vec<Mark>,
    },
}

/// A drawing, and the part of it that must be in view.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub extent: Rect,
    pub marks: Vec<Mark>,
}

impl Form {
    pub fn disc(centre: Point, radius: f32) -> Self {
        Self::Oval(centre, Point::new(radius, radius))
    }

    pub fn line(points: Vec<Point>) -> Self {
        Self::Lines(vec![points])
    }

    pub fn fill(self, colour: Colour) -> Mark {
        self.inked(Ink::Fill, colour, 0.0)
    }

    pub fn stroke(self, colour: Colour, width: f32) -> Mark {
        self.inked(Ink::Line { width, dashed: false }, colour, 0.0)
    }

    pub fn dash(self, colour: Colour, width: f32) -> Mark {
        self.inked(Ink::Line { width, dashed: true }, colour, 0.0)
    }

    pub fn inked(self, ink: Ink, colour: Colour, glow: f32) -> Mark {
        Mark::Shape(Shape { form: self, ink, colour, glow })
    }
}

impl Sprite {
    pub fn new(bounds: Rect, marks: Vec<Mark>) -> Self {
        Self(Rc::new((bounds, marks)))
    }

    pub fn at(&self, origin: Point) -> Mark {
        Mark::Sprite(self.clone(), origin)
    }
}

impl Mark {
    pub fn group(transform: Affine, marks: Vec<Self>) -> Self {
        Self::Group { transform, opacity: 1.0, marks }
    }

    pub fn moved(self, transform: Affine) -> Self {
        Self::group(transform, vec![self])
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self::Group { transform: Affine::IDENTITY, opacity, marks: vec![self] }
    }
}

/// A well-mixed fraction from 0 to 1, the same for the same input. Scenery needs no better.
pub fn noise(a: u32, b: u32) -> f32 {
    let mixed =
        (a.wrapping_mul(0x9E37_79B1) ^ b.wrapping_mul(0x85EB_CA6B)).wrapping_add(0x27D4_EB2F);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D);
    let mixed = (mixed ^ mixed >> 13).wrapping_mul(0x297A_2D39);
    (mixed >> 16) as f32 / 65_536.0
}
