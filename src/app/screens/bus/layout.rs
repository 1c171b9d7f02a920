//! Where the lot, its ring road and the station lie, as the tilted view shows them. The lot's
//! middle is the origin. The station's size follows the screen, and the lot is made to fit. Only on
//! a short phone does the station give way to a large lot.

use crate::app::geometry::{Affine, Point, Rect};
use crate::core::Direction;
use crate::core::bus::BusLevel;
use crate::core::bus::grid::{self, Cells};

/// How much the view shortens whatever runs away from the viewer. `play.css` has it too.
pub const TILT: f32 = 0.85;
pub const UP: Point = Point::new(0.0, -1.0);
/// One unit of height, as it shows. The viewer stands a little to the right, so that a bus that
/// points up the screen shows a side too.
pub const HIGH: Point = Point::new(-0.34, -1.0);
/// A bus's roof, above the ground.
pub const HEIGHT: f32 = 40.0;
pub const ROAD: f32 = 76.0;

const TALLEST_LOT: f32 = 935.0;
const TALLEST_ON_A_SHORT_PHONE: f32 = 1220.0;
const LARGEST_SCALE: f32 = 1.3;
/// The height of the ring road, and of a station whose line has one row.
const AROUND_THE_LOT: f32 = 500.0;
const STALL: Point = Point::new(136.0, 212.0);
/// From one passenger to the next in a row, and from row to row.
const PITCH: Point = Point::new(47.0, 60.0);
const HEADROOM: f32 = 44.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    degrees: f32,
    /// Of the lot and the buses on it.
    pub scale: f32,
    /// From the lot's own units, whose origin is its top left.
    pub to_scene: Affine,
    /// The middle of the road around the lot.
    pub ring: Rect,
    /// The line and the stalls. A road runs along its foot.
    pub station: Rect,
    pub extent: Rect,
    /// Whether the place shows on either side, where its road meets the ring.
    pub is_flanked: bool,
    rows: usize,
    stalls: u8,
}

impl Layout {
    /// The station stands above the lot, or beside it on a phone that is on its side.
    pub fn new(level: &BusLevel, stage: Rect) -> Self {
        let aspect = stage.width / stage.height.max(1.0);
        let is_beside = stage.height < 500.0 && aspect > 1.15;
        let (degrees, lot) = (if level.is_turned { 45.0 } else { 0.0 }, Self::area(level.grid));
        let turn = Affine::IDENTITY.turned(degrees).around(Affine::at(lot.centre() * -1.0));
        // The tips of a turned lot may touch the road.
        let size = turn.bounds(lot).grown(if level.is_turned { -28.0 } else { 0.0 });
        let is_short = stage.height < 560.0 && stage.width < 560.0 && !is_beside;
        let is_flanked = aspect > 0.95 && !is_beside && !is_short;
        let tallest = (size.height * TILT * LARGEST_SCALE).min(if is_short {
            TALLEST_ON_A_SHORT_PHONE
        } else {
            TALLEST_LOT
        });
        let width = if is_short {
            ((tallest + AROUND_THE_LOT) * aspect).max(960.0)
        } else if aspect > 0.95 {
            980.0
        } else {
            (1540.0 * aspect).clamp(960.0, 1260.0)
        };
        let scale = ((width - 2.0 * ROAD - 16.0) / size.width).min(tallest / (size.height * TILT));
        let depth = size.height * TILT * scale / 2.0 + ROAD / 2.0 + 6.0;
        let ring = Rect::around([Point::default()]).grown_by((width - ROAD) / 2.0, depth);
        // Roofs rise over what is behind them.
        let ring = Rect { y: ring.y - 16.0, height: ring.height + 16.0, ..ring };
        let outside = ring.grown(ROAD / 2.0);
        let rows: u8 = if is_beside {
            5
        } else if width > 1300.0 {
            1
        } else if width > 1150.0 {
            2
        } else {
            3
        };
        let height = HEADROOM + f32::from(rows) * PITCH.y + STALL.y;
        let station = match is_beside {
            true => {
                let height = height.max(outside.height - ROAD);
                Rect::new(outside.x - 860.0, outside.bottom() - ROAD - height, 860.0, height)
            }
            false => Rect::new(outside.x, outside.y - height, width, height),
        };
        let to_scene = Affine([scale, 0.0, 0.0, scale * TILT, 0.0, 0.0]).around(turn);
        let extent = Rect::union([outside, station]).grown_by(6.0, 0.0);
        Self {
            degrees,
            scale,
            to_scene,
            ring,
            station,
            extent,
            is_flanked,
            rows: rows.into(),
            stalls: level.stalls,
        }
    }

    /// The rectangle around some cells, in the lot's own units.
    pub fn area(cells: Cells) -> Rect {
        Rect::union(grid::spots(cells).map(Rect::of_square))
    }

    /// On the ground.
    pub fn centre(&self, cells: Cells) -> Point {
        self.to_scene.apply(Self::area(cells).centre())
    }

    /// From the ground to a roof on the lot.
    pub fn rise(&self) -> Point {
        HIGH * (HEIGHT * self.scale)
    }

    /// From the lot's own units to the level of the roofs.
    pub fn to_roofs(self) -> Affine {
        Affine::at(self.rise()).around(self.to_scene)
    }

    /// A distance on the lot, as it shows.
    pub fn turn(&self, vector: Point) -> Point {
        self.to_scene.apply(vector) - self.to_scene.apply(Point::default())
    }

    pub fn unturn(&self, vector: Point) -> Point {
        Affine::IDENTITY.turned(-self.degrees).apply(Point::new(vector.x, vector.y / TILT))
            * (1.0 / self.scale)
    }

    pub fn to_lot(self, point: Point) -> Point {
        self.unturn(point - self.to_scene.apply(Point::default()))
    }

    /// One unit along the ground, before the tilt.
    pub fn heading(&self, direction: Direction) -> Point {
        Affine::IDENTITY.turned(self.degrees).apply(Point::unit(direction))
    }

    pub fn queue(&self) -> Rect {
        let height = HEADROOM + self.rows as f32 * PITCH.y;
        Rect { y: self.station.bottom() - STALL.y - height, height, ..self.station }
    }

    fn row_length(&self) -> usize {
        ((self.station.width - 110.0) / PITCH.x) as usize
    }

    /// The line winds back and forth, from its head at the front left. Two places at its far end
    /// are kept for the count of the rest.
    pub fn places_in_line(&self) -> usize {
        // With an even number of rows that end is by the head, and the count must not seem to be theirs.
        self.rows * self.row_length() - if self.rows.is_multiple_of(2) { 6 } else { 2 }
    }

    /// Where a passenger's feet are, by how many stand ahead.
    pub fn place_in_line(&self, ahead: usize) -> Point {
        let (row, step) = (ahead / self.row_length(), ahead % self.row_length());
        let column = if row % 2 == 0 { step } else { self.row_length() - 1 - step };
        // The head stands apart, at the gate.
        let x = if ahead == 0 { 56.0 } else { 84.0 + column as f32 * PITCH.x };
        Point::new(self.station.x + x, self.queue().bottom() - 22.0 - row as f32 * PITCH.y)
    }

    /// The way that the line winds, from its head.
    pub fn walkway(&self) -> Vec<Point> {
        let ends = (0..self.rows)
            .flat_map(|row| [row * self.row_length(), (row + 1) * self.row_length() - 1]);
        let outwards = |(index, ahead): (usize, usize)| {
            let bend = if index == 0 {
                0.0
            } else if index.div_ceil(2) % 2 == 1 {
                30.0
            } else {
                -30.0
            };
            self.place_in_line(ahead) + Point::new(bend, -6.0)
        };
        ends.enumerate().map(outwards).collect()
    }

    /// The spare stall is the last.
    pub fn stall(&self, index: u8) -> Rect {
        let from_middle = (f32::from(index) - f32::from(self.stalls + 1) / 2.0) * STALL.x;
        Rect::new(self.station.centre().x + from_middle, self.queue().bottom(), STALL.x, STALL.y)
    }
}
