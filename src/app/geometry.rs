//! Points, rectangles, and the fit between a drawing's units and the screen's pixels.

use std::ops::{Add, Mul, Sub};

use crate::core::Direction;
use crate::core::geometry::Square;

/// The side of a cell, in the units that drawings are measured in.
pub const CELL: f32 = 100.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// One unit in a direction.
    pub fn unit(direction: Direction) -> Self {
        let (x, y) = direction.step();
        Self::new(x.into(), y.into())
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn towards(self, other: Self, fraction: f32) -> Self {
        self + (other - self) * fraction
    }

    /// The nearest of eight directions, in eighths of a turn clockwise from the right.
    pub fn octant(self) -> i32 {
        let sign = |a: f32, b: f32| if a.abs() * 2.4 < b.abs() { 0 } else { a.signum() as i32 };
        let signs = (sign(self.x, self.y), sign(self.y, self.x));
        let all = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];
        all.iter().position(|&octant| octant == signs).unwrap_or(0) as i32
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// A square of either game's grid, whose top left is the origin.
    pub fn of_square<const R: u8, const C: u8, const S: u8>(square: Square<R, C, S>) -> Self {
        Self::new(f32::from(square.column()) * CELL, f32::from(square.row()) * CELL, CELL, CELL)
    }

    /// The smallest rectangle that holds the others.
    pub fn union(areas: impl IntoIterator<Item = Self>) -> Self {
        Self::around(areas.into_iter().flat_map(Self::corners))
    }

    /// The smallest rectangle that holds the points.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let (mut low, mut high) = (Point::new(f32::MAX, f32::MAX), Point::new(f32::MIN, f32::MIN));
        for point in points {
            low = Point::new(low.x.min(point.x), low.y.min(point.y));
            high = Point::new(high.x.max(point.x), high.y.max(point.y));
        }
        if low.x > high.x {
            Self::default()
        } else {
            Self::new(low.x, low.y, high.x - low.x, high.y - low.y)
        }
    }

    /// For a window, whether the styles put the controls beside the stage.
    pub fn is_wide(self) -> bool {
        4.0 * self.width >= 5.0 * self.height
    }

    pub fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let (right, bottom) = (self.right(), self.bottom());
        [(self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)]
            .map(|(x, y)| Point::new(x, y))
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn nearest_to(self, point: Point) -> Point {
        // Not `clamp`, which panics on a rectangle that has been shrunk inside out.
        Point::new(point.x.max(self.x).min(self.right()), point.y.max(self.y).min(self.bottom()))
    }

    pub fn distance_to(self, point: Point) -> f32 {
        (self.nearest_to(point) - point).length()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    pub fn grown(self, margin: f32) -> Self {
        self.grown_by(margin, margin)
    }

    pub fn grown_by(self, x: f32, y: f32) -> Self {
        Self::new(self.x - x, self.y - y, self.width + 2.0 * x, self.height + 2.0 * y)
    }

    pub fn shifted(self, by: Point) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }
}

/// A transform as the canvas takes it: `[a, b, c, d, e, f]`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Affine(pub [f32; 6]);

impl Affine {
    pub const IDENTITY: Self = Self::at(Point::new(0.0, 0.0));
    pub const MIRROR: Self = Self([1.0, 0.0, 0.0, -1.0, 0.0, 0.0]);

    pub const fn at(origin: Point) -> Self {
        Self([1.0, 0.0, 0.0, 1.0, origin.x, origin.y])
    }

    /// The transform that applies `inner` first, and then this.
    pub fn around(self, inner: Self) -> Self {
        let ([a, b, c, d, ..], [g, h, i, j, x, y]) = (self.0, inner.0);
        let origin = self.apply(Point::new(x, y));
        Self([a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, origin.x, origin.y])
    }

    pub fn turned(self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        self.around(Self([cos, sin, -sin, cos, 0.0, 0.0]))
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.around(Self([factor, 0.0, 0.0, factor, 0.0, 0.0]))
    }

    pub fn apply(self, point: Point) -> Point {
        let [a, b, c, d, x, y] = self.0;
        Point::new(a * point.x + c * point.y + x, b * point.x + d * point.y + y)
    }

    pub fn bounds(self, rect: Rect) -> Rect {
        Rect::around(rect.corners().map(|corner| self.apply(corner)))
    }
}

/// Where a drawing's origin lies on a canvas, and how many CSS pixels make a unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub origin: Point,
    pub scale: f32,
}

impl Frame {
    /// The largest centred fit whose cells and origin fall on whole device pixels.
    pub fn fit(extent: Rect, canvas: Rect, density: f32) -> Self {
        Self::leaning(extent, canvas, density, Point::new(0.5, 0.5), f32::MAX)
    }

    /// The same, up to a scale, with these shares of the spare room to its left and above it.
    pub fn leaning(extent: Rect, canvas: Rect, density: f32, lean: Point, most_scale: f32) -> Self {
        // An exact fit is not to lose a pixel to rounding.
        let snap = |pixels: f32| (pixels * density + 0.01).floor() / density;
        let largest =
            (canvas.width / extent.width).min(canvas.height / extent.height).min(most_scale);
        let scale = (snap(largest * CELL) / CELL).max(0.01);
        let spare =
            Point::new(canvas.width - extent.width * scale, canvas.height - extent.height * scale);
        let origin = Point::new(spare.x * lean.x, spare.y * lean.y) - extent.origin() * scale;
        Self { origin: Point::new(snap(origin.x), snap(origin.y)), scale }
    }

    pub fn to_units(self, pixels: Point) -> Point {
        (pixels - self.origin) * (1.0 / self.scale)
    }

    pub fn rect_to_units(self, pixels: Rect) -> Rect {
        Rect::around(pixels.corners().map(|corner| self.to_units(corner)))
    }

    pub fn transform(self) -> Affine {
        Affine::at(self.origin).scaled(self.scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fit_is_centred_and_on_whole_device_pixels() {
        let frame =
            Frame::fit(Rect::new(0.0, 0.0, 600.0, 600.0), Rect::new(9.0, 9.0, 391.0, 700.0), 2.0);
        assert_eq!(frame, Frame { origin: Point::new(0.5, 155.0), scale: 0.65 });
    }
}
