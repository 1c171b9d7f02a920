//! The vocabulary of drawings: shapes, sprites and groups.

use std::rc::Rc;

use super::colour::Colour;
use crate::app::geometry::{Affine, Point, Rect};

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
    /// Only what lies within the rectangle shows.
    Clipped(Rect, Vec<Mark>),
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

    /// Clockwise, about a point.
    pub fn spun(self, centre: Point, degrees: f32) -> Self {
        if degrees == 0.0 {
            return self;
        }
        self.moved(Affine::at(centre).turned(degrees).around(Affine::at(centre * -1.0)))
    }

    pub fn faded(self, opacity: f32) -> Self {
        if opacity < 1.0 {
            Self::Group { transform: Affine::IDENTITY, opacity, marks: vec![self] }
        } else {
            self
        }
    }
}
