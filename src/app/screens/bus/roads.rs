//! The ways that buses and passengers take across the scene.

use super::layout::{Layout, ROAD, TILT};
use crate::app::draw::motion::{along, length};
use crate::app::geometry::{Point, Rect};
use crate::app::view::Scenery;
use crate::core::Direction;

impl Layout {
    /// Where a bus of some length stands in a stall: nose in, with room for its door on the right.
    pub fn berth(&self, stall: u8, cells: u8) -> Point {
        let bay = self.stall(stall);
        Point::new(bay.centre().x - 22.0, bay.y + 44.0 + 31.0 * f32::from(cells))
    }

    /// The point on the road at a stall's foot.
    fn mouth(&self, stall: u8) -> Point {
        Point::new(self.berth(stall, 0).x, self.station.bottom() + ROAD / 2.0)
    }

    /// Where the ring meets the road that leads out of the place.
    pub fn junction(&self) -> Point {
        let y = Scenery::road_beside(self.extent);
        self.ring.nearest_to(Point::new(self.ring.right(), y))
    }

    /// Straight off the lot, round the ring the shorter way, and into a stall.
    pub fn way_in(&self, from: Point, heading: Direction, stall: u8, cells: u8) -> Vec<Point> {
        let (mut exit, step) = (from, self.turn(Point::unit(heading)) * 10.0);
        while self.ring.contains(exit) {
            exit = exit + step;
        }
        let (exit, mouth) = (self.ring.nearest_to(exit), self.mouth(stall));
        let (gate, corners) = (self.ring.nearest_to(mouth), self.ring.corners());
        let side = |point: Point| {
            let off = |side: &usize| {
                Rect::around([corners[*side], corners[(side + 1) % 4]]).distance_to(point) as u32
            };
            (0..4).min_by_key(off).unwrap_or(0)
        };
        let (start, end) = (side(exit), side(gate));
        let clockwise = (1..=(end + 4 - start) % 4).map(|turn| corners[(start + turn) % 4]);
        let anticlockwise = (0..(start + 4 - end) % 4).map(|turn| corners[(start + 4 - turn) % 4]);
        let whole = |round: Vec<Point>| {
            [&[from, exit], &round[..], &[gate, mouth, self.berth(stall, cells)]].concat()
        };
        let (a, b) = (whole(clockwise.collect()), whole(anticlockwise.collect()));
        if length(&a) <= length(&b) { a } else { b }
    }

    /// Backwards on to the road, and then forwards out of the place.
    pub fn way_out(&self, stall: u8, cells: u8) -> [Vec<Point>; 2] {
        let (mouth, junction) = (self.mouth(stall), self.junction());
        let turn = mouth - Point::new(90.0, 0.0);
        let corner = Point::new(junction.x, mouth.y);
        [
            vec![self.berth(stall, cells), mouth, turn],
            vec![turn, corner, junction, junction + Point::new(700.0, 0.0)],
        ]
    }

    /// From the head of the line, along the platform, to a bus's door.
    pub fn way_aboard(&self, stall: u8) -> [Point; 5] {
        let (head, bay) = (self.place_in_line(0), self.stall(stall));
        let (platform, beside) = (bay.y + 26.0, bay.centre().x + 34.0);
        let door = Point::new(beside, bay.y + 74.0);
        [
            head,
            Point::new(head.x + 20.0, platform),
            Point::new(beside, platform),
            door,
            door - Point::new(40.0, 0.0),
        ]
    }
}

/// Where a bus is that has come some share of a way, and the way that it faces along the ground.
/// Its two ends each keep to the road, so it cuts corners as a real one does.
pub fn travelling(way: &[Point], share: f32) -> (Point, Point) {
    const REACH: f32 = 64.0;
    let (whole, far) = (length(way), length(way) * share);
    let ends = |reach: f32| (along(way, far - reach), along(way, far + reach));
    let ((tail, nose), (behind, ahead)) = (ends(REACH.min(far).min(whole - far)), ends(REACH));
    (tail.towards(nose, 0.5), on_the_ground(ahead - behind))
}

/// One unit along the ground, the way that a distance on the screen points.
pub fn on_the_ground(shown: Point) -> Point {
    let flat = Point::new(shown.x, shown.y / TILT);
    if flat.length() > 0.001 { flat * (1.0 / flat.length()) } else { Point::new(0.0, -1.0) }
}
