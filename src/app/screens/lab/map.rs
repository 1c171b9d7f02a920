//! Pictures of a search in progress. Their cost never grows with the search: a crowded layer becomes
//! a bar, and a long trace is thinned.

use std::ops::Range;

use crate::app::draw::{Colour, Form, Mark};
use crate::app::geometry::{Point, Rect};
use crate::app::text::{Text, msg};
use crate::core::{Axis, Direction};

const MOST_SAMPLES: usize = 300;

/// The map lies beside the board or below it, as the stage allows.
pub fn area(stage: Rect) -> Rect {
    if stage.width > stage.height * 1.15 {
        Rect::new(720.0, 10.0, 520.0, 580.0)
    } else {
        Rect::new(0.0, 690.0, 600.0, 330.0)
    }
}

fn panel(area: Rect, title: Text) -> Vec<Mark> {
    let title =
        Form::Text(title.to_string(), Point::new(area.centre().x, area.bottom() - 4.0), 27.0);
    vec![Form::Box(area.grown(22.0), 24.0).fill(Colour::SHEET), title.fill(Colour::MUTED)]
}

/// Breadth-first search: a column for each distance from the start.
pub struct Layers {
    ends: Vec<usize>,
    area: Rect,
    /// The room for each column, and for each position within one.
    pitch: Point,
}

impl Layers {
    pub fn new(ends: Vec<usize>, area: Rect) -> Self {
        let mut layers = Self { ends, area, pitch: Point::default() };
        let widest =
            (0..layers.ends.len()).map(|layer| layers.range(layer).len()).max().unwrap_or(1);
        layers.pitch = Point::new(
            area.width / layers.ends.len().max(6) as f32,
            ((area.height - 40.0) / widest as f32).min(26.0),
        );
        layers
    }

    fn range(&self, layer: usize) -> Range<usize> {
        layer.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[layer]
    }

    pub fn layer_of(&self, index: usize) -> usize {
        self.ends.partition_point(|&end| end <= index).min(self.ends.len() - 1)
    }

    fn point(&self, index: usize) -> Point {
        let layer = self.layer_of(index);
        let from_middle =
            index as f32 - (self.range(layer).start + self.range(layer).end - 1) as f32 / 2.0;
        Point::new(
            self.area.x + (layer as f32 + 0.5) * self.pitch.x,
            self.area.centre().y - 20.0 + from_middle * self.pitch.y,
        )
    }

    pub fn nearest(&self, point: Point) -> usize {
        let range = self
            .range((((point.x - self.area.x) / self.pitch.x) as usize).min(self.ends.len() - 1));
        let down = ((point.y - self.point(range.start).y) / self.pitch.y).round();
        range.start + (down as usize).min(range.len() - 1)
    }

    pub fn beside(&self, index: usize, direction: Direction) -> usize {
        let step = if direction.axis() == Axis::Horizontal {
            Point::new(self.pitch.x, 0.0)
        } else {
            Point::new(0.0, self.pitch.y.max(2.0))
        };
        self.nearest(self.point(index) + step * f32::from(direction.sign()))
    }

    pub fn draw(&self, explored: usize, path: &[usize], marked: usize) -> Vec<Mark> {
        let has_dots = self.pitch.y >= 14.0;
        let room =
            if has_dots { self.pitch.y.min(self.pitch.x) * 0.72 } else { self.pitch.x * 0.6 };
        let size = room.clamp(3.0, 22.0);
        let mut marks = panel(self.area, msg::MAP_LAYERS);
        for (colour, wanted) in
            [(Colour::WAITING, explored..usize::MAX), (Colour::EXPLORED, 0..explored)]
        {
            let mut runs = Vec::new();
            for range in (0..self.ends.len()).map(|layer| self.range(layer)) {
                let range = range.start.max(wanted.start)..range.end.min(wanted.end);
                let run = |first: usize| {
                    vec![
                        self.point(first),
                        self.point(if has_dots { first } else { range.end - 1 }),
                    ]
                };
                runs.extend(range.clone().take(if has_dots { usize::MAX } else { 1 }).map(run));
            }
            marks.push(Form::Lines(runs).stroke(colour, size));
        }
        // The search stops one move short, as soon as it sees that the way is clear.
        let mut lit: Vec<_> = path.iter().map(|&index| self.point(index)).collect();
        let exit = lit.last().map(|&last| {
            last + Point::new(self.pitch.x.min(self.area.right() + 10.0 - last.x), 0.0)
        });
        lit.extend(exit);
        marks.push(Form::line(lit).stroke(Colour::STAR, 7.0));
        marks.extend(exit.map(|exit| Form::disc(exit, 11.0).fill(Colour::RED)));
        marks.push(Form::disc(self.point(marked), 15.0).stroke(Colour::POINTER, 5.0));
        marks
    }
}

/// Backtracking: the depth of the stack over time. It falls as moves are taken back.
#[derive(Default)]
pub struct Trace {
    depths: Vec<usize>,
    steps: usize,
    /// One step in two to this power is kept.
    thinning: u32,
}

impl Trace {
    pub fn record(&mut self, depth: usize) {
        if self.steps.is_multiple_of(1 << self.thinning) {
            self.depths.push(depth);
        }
        self.steps += 1;
        if self.depths.len() == MOST_SAMPLES {
            self.depths = self.depths.chunks(2).map(|pair| pair[0]).collect();
            self.thinning += 1;
        }
    }

    pub fn draw(&self, area: Rect) -> Vec<Mark> {
        let (longest, deepest) = (
            self.depths.len().max(30),
            self.depths.iter().fold(12, |most, &depth| depth.max(most)),
        );
        let point = |time: usize| {
            let depth = time.checked_sub(1).map_or(0, |sample| self.depths[sample]);
            let height = (area.height - 44.0) * (1.0 - depth as f32 / deepest as f32);
            Point::new(area.x + area.width * time as f32 / longest as f32, area.y + height)
        };
        let mut marks = panel(area, msg::MAP_STACK);
        for (colour, goes_back) in [(Colour::EXPLORED, false), (Colour::RED, true)] {
            let legs = (0..self.depths.len()).map(|time| vec![point(time), point(time + 1)]);
            marks.push(
                Form::Lines(legs.filter(|leg| (leg[1].y > leg[0].y) == goes_back).collect())
                    .stroke(colour, 6.0),
            );
        }
        marks.push(Form::disc(point(self.depths.len()), 12.0).stroke(Colour::POINTER, 5.0));
        marks
    }
}
