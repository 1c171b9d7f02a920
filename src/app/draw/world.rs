//! The six settings that every mode is drawn in. Their drawings are in `art/worlds.txt`.

use super::{CELL, Colour, Form, Mark, art, noise, sprite};
use crate::app::geometry::{Affine, Frame, Point, Rect};
use crate::core::levels::block_of;

#[derive(Debug, PartialEq)]
pub struct World {
    pub name: &'static str,
    pub neon: Colour,
    pub ground: Colour,
    pub tarmac: Colour,
}

const fn world(name: &'static str, neon: u32, ground: u32, tarmac: u32) -> World {
    World {
        name,
        neon: Colour::hex(neon),
        ground: Colour::hex(ground),
        tarmac: Colour::hex(tarmac),
    }
}

pub static WORLDS: [World; 6] = [
    world("city", 0x38bdf8, 0x0a0e1a, 0x151c30),
    world("snow", 0xbae6fd, 0x0e1a2e, 0x1a2a45),
    world("beach", 0x2dd4bf, 0x061a22, 0x24272e),
    world("night", 0xa78bfa, 0x090718, 0x171334),
    world("desert", 0xfb923c, 0x190e10, 0x2b1c1c),
    world("autumn", 0xfbbf24, 0x12110d, 0x1f1f22),
];

const TILE: f32 = 4.0 * CELL;
const SCENERY_SPACING: f32 = 165.0;

impl World {
    /// The worlds take turns.
    pub fn nth(turn: u32) -> &'static Self {
        &WORLDS[turn as usize % WORLDS.len()]
    }

    pub fn of_level(level: u32) -> &'static Self {
        Self::nth(block_of(level))
    }

    /// The texture of a lot, six cells square.
    pub fn surface(&self) -> Vec<Mark> {
        art(&format!("{}.surface", self.name), self.neon)
    }

    pub fn planter(&self, centre: Point) -> Mark {
        self.piece("planter", centre)
    }

    fn piece(&self, name: &str, at: Point) -> Mark {
        sprite(&format!("{}.{name}", self.name), self.neon, 0).at(at)
    }
}

/// The land around the stage, which fills the window. All its rectangles are in CSS pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Backdrop {
    pub world: &'static World,
    pub window: Rect,
    /// Where scenery would be in the way: the board, and the panels of text.
    pub clearings: Vec<Rect>,
    pub road: Option<Rect>,
    /// Device pixels to paint for each CSS pixel.
    pub density: f32,
}

impl Backdrop {
    pub fn draw(&self) -> (Vec<Mark>, Frame) {
        let pixels_a_unit = (self.window.width.min(self.window.height) / 900.0).max(0.42);
        let frame = Frame { origin: Point::default(), scale: pixels_a_unit };
        let extent = frame.rect_to_units(self.window);
        let mut marks = vec![Form::Box(extent.grown(CELL), 0.0).fill(self.world.ground)];
        marks.extend(grid(extent, TILE).map(|(_, at)| self.world.piece("ground", at)));

        let road = self.road.map(|road| frame.rect_to_units(road));
        let clearings = self.clearings.iter().map(|&clearing| frame.rect_to_units(clearing));
        let taken: Vec<_> = clearings.chain(road).map(|rect| rect.grown(46.0)).collect();
        for ((column, row), corner) in grid(extent, SCENERY_SPACING) {
            let jitter = Point::new(noise(column, row), noise(row + 99, column)) * 40.0;
            let at = corner + jitter + Point::new((row % 2) as f32 * SCENERY_SPACING / 2.0, 0.0);
            if !taken.iter().any(|rect| rect.contains(at)) {
                // Stepping through the pieces keeps twins from standing side by side.
                let piece = [1, 2, 1, 3, 4][(column + row * 2 + row / 2) as usize % 5];
                marks.push(self.world.piece(&format!("scenery{piece}"), at).faded(0.55));
            }
        }
        marks.extend(road.map(|road| self.road(road)));
        (marks, frame)
    }

    fn road(&self, road: Rect) -> Mark {
        let edge = |y| vec![Point::new(road.x, y), Point::new(road.right(), y)];
        let edges = Form::Lines(vec![edge(road.y), edge(road.bottom())]);
        let middle = Form::line(edge(road.centre().y));
        let marks = vec![
            Form::Box(road, 0.0).fill(self.world.tarmac),
            edges.stroke(self.world.neon.opacity(40), 3.0),
            middle.dash(Colour::WHITE.opacity(8), 5.0),
        ];
        Mark::group(Affine::IDENTITY, marks)
    }
}

fn grid(extent: Rect, spacing: f32) -> impl Iterator<Item = ((u32, u32), Point)> {
    let (columns, rows) = ((extent.width / spacing) as u32, (extent.height / spacing) as u32);
    (0..=rows).flat_map(move |row| {
        (0..=columns)
            .map(move |column| ((column, row), Point::new(column as f32, row as f32) * spacing))
    })
}
