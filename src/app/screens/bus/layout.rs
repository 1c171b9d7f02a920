//! Where the lot, the stalls and the line lie. The lot's middle is the origin, so turning it is only
//! a view transform.

use crate::app::geometry::{Affine, Point, Rect};
use crate::core::bus::Level;
use crate::core::bus::grid::{self, Cells};
use crate::core::geometry::Direction;

const STATION_WIDTH: f32 = 860.0;
const STATION_HEIGHT: f32 = 412.0;
const QUEUE_HEIGHT: f32 = 122.0;
const STALL_WIDTH: f32 = 132.0;
const STALL_LENGTH: f32 = 222.0;
/// From the lot's edge to the middle of the road around it.
const VERGE: f32 = 46.0;

pub struct Layout {
    pub degrees: i32,
    /// From the lot's own units, whose origin is its top left.
    pub to_scene: Affine,
    /// The road around the lot.
    pub ring: Rect,
    /// The line, the stalls, and the road along their foot.
    pub station: Rect,
    pub extent: Rect,
    stalls: u8,
}

impl Layout {
    /// The station stands above the lot or beside it, whichever makes the cells larger.
    pub fn new(level: &Level, stage: Rect) -> Self {
        let degrees = if level.is_turned { 45 } else { 0 };
        let lot = Self::area(level.grid);
        let to_scene =
            Affine::IDENTITY.turned(degrees as f32).around(Affine::at(lot.centre() * -1.0));
        let ring = to_scene.bounds(lot).grown(if level.is_turned { 20.0 } else { VERGE });
        let above = Rect::new(
            -STATION_WIDTH / 2.0,
            ring.y - STATION_HEIGHT + 28.0,
            STATION_WIDTH,
            STATION_HEIGHT,
        );
        let beside = Rect { x: ring.x - STATION_WIDTH - 10.0, y: -STATION_HEIGHT * 0.6, ..above };
        let extent = |station: Rect| {
            Rect::around(ring.grown_by(34.0, 2.0).corners().into_iter().chain(station.corners()))
        };
        let scale = |extent: Rect| (stage.width / extent.width).min(stage.height / extent.height);
        let station = if scale(extent(beside)) > scale(extent(above)) { beside } else { above };
        Self { degrees, to_scene, ring, station, extent: extent(station), stalls: level.stalls }
    }

    /// The rectangle around some cells, in the lot's own units.
    pub fn area(cells: Cells) -> Rect {
        Rect::union(grid::spots(cells).map(Rect::of_square))
    }

    pub fn centre(&self, cells: Cells) -> Point {
        self.to_scene.apply(Self::area(cells).centre())
    }

    pub fn turn(&self, vector: Point) -> Point {
        Affine::IDENTITY.turned(self.degrees as f32).apply(vector)
    }

    pub fn unturn(&self, vector: Point) -> Point {
        Affine::IDENTITY.turned(-self.degrees as f32).apply(vector)
    }

    pub fn to_lot(&self, point: Point) -> Point {
        self.unturn(point - self.to_scene.apply(Point::default()))
    }

    pub fn heading(&self, direction: Direction) -> Point {
        self.turn(Point::unit(direction))
    }

    pub fn queue(&self) -> Rect {
        Rect { height: QUEUE_HEIGHT, ..self.station }
    }

    /// Where a passenger stands, by distance from the head of the line.
    pub fn place_in_line(&self, behind: f32) -> Point {
        self.station.origin() + Point::new(52.0 + behind * 48.0, 70.0)
    }

    /// The spare stall is the last.
    pub fn stall(&self, index: u8) -> Rect {
        let from_middle = (f32::from(index) - f32::from(self.stalls + 1) / 2.0) * STALL_WIDTH;
        Rect::new(
            self.station.centre().x + from_middle,
            self.station.y + QUEUE_HEIGHT + 6.0,
            STALL_WIDTH,
            STALL_LENGTH,
        )
    }

    /// The point on the road at a stall's foot.
    pub fn mouth(&self, index: u8) -> Point {
        Point::new(self.stall(index).centre().x, self.station.bottom() - 28.0)
    }

    /// A bus's way to a stall: straight off the lot, round the ring the shorter way, and in.
    pub fn route(&self, from: Point, heading: Direction, stall: u8) -> Vec<Point> {
        let mut exit = from;
        while self.ring.contains(exit) {
            exit = exit + self.heading(heading) * 10.0;
        }
        let (exit, mouth) = (self.ring.nearest_to(exit), self.mouth(stall));
        let gate = self.ring.nearest_to(mouth - Point::new(0.0, 1.0));
        let corners = self.ring.corners();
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
            [&[from, exit], &round[..], &[gate, mouth, self.stall(stall).centre()]].concat()
        };
        let (a, b) = (whole(clockwise.collect()), whole(anticlockwise.collect()));
        if length(&a) <= length(&b) { a } else { b }
    }
}

pub fn length(path: &[Point]) -> f32 {
    path.windows(2).map(|leg| (leg[1] - leg[0]).length()).sum()
}

/// The point some distance along a path, held at its ends.
pub fn along(path: &[Point], mut distance: f32) -> Point {
    for leg in path.windows(2) {
        let length = (leg[1] - leg[0]).length();
        if distance < length {
            return leg[0].towards(leg[1], distance.max(0.0) / length.max(1.0));
        }
        distance -= length;
    }
    path.last().copied().unwrap_or_default()
}
