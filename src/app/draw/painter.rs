//! Decides what to paint on which canvas, and in which frame.

use super::damage;
use super::mark::{Mark, Scene};
use super::theme::Theme;
use crate::app::geometry::{Affine, Frame, Rect};

const STAGE: &str = "board";
/// A dialog's pictures are painted whole, which at a greater density would make a noticeable pause.
const MOST_DENSITY_OF_FIGURES: f32 = 2.0;

/// The page's canvases, by id.
pub trait Canvases {
    /// In CSS pixels.
    fn size(&self, id: &str) -> Rect;

    /// Whether the page has put another element in the place of the one last painted.
    fn is_replaced(&self, id: &str) -> bool;

    /// Tells whether that took any sprite that had not been painted before.
    fn paint(&mut self, id: &'static str, repaint: &Repaint) -> bool;
}

/// One canvas's work. Rectangles are in device pixels.
pub struct Repaint<'a> {
    pub size: Rect,
    /// Each area to wipe, with the marks to paint within it. A clip of one rectangle is much the quickest.
    pub patches: Vec<(Rect, Vec<&'a Mark>)>,
    pub to_pixels: Affine,
    /// Device pixels to a unit.
    pub scale: f32,
    pub theme: Theme,
}

/// A drawing, and how it lies on its canvas.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub marks: Vec<Mark>,
    pub frame: Frame,
    /// In CSS pixels.
    pub size: Rect,
    pub density: f32,
    pub theme: Theme,
}

/// A still picture on a dialog's canvas.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub id: &'static str,
    pub scene: Scene,
}

/// What the canvases may do at this moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Between frames: nothing.
    Wait,
    /// After a resize: the stage, which would otherwise be shown stretched.
    Stage,
    Frame,
}

/// Remembers what each canvas shows.
#[derive(Default)]
pub struct Painter {
    shown: Vec<(&'static str, Picture)>,
}

impl Painter {
    /// Paints what has changed, and tells whether another frame is needed. New sprites are slow,
    /// so a canvas that paints any ends the frame: together they would make one long task.
    pub fn paint(
        &mut self,
        canvases: &mut dyn Canvases,
        turn: Turn,
        stage: Picture,
        figures: &[Figure],
    ) -> bool {
        // A figure's canvas goes with its dialog.
        let is_there = |id: &str| id == STAGE || figures.iter().any(|f| f.id == id);
        self.shown.retain(|(id, _)| is_there(id));
        let (density, theme) = (stage.density.min(MOST_DENSITY_OF_FIGURES), stage.theme);
        if !self.shows(STAGE, &stage) && (turn == Turn::Wait || self.put(canvases, STAGE, stage)) {
            return true;
        }
        // A figure's size is only asked for in a frame, when the page is laid out anyway.
        if turn != Turn::Frame {
            return !figures.is_empty();
        }
        for Figure { id, scene } in figures {
            self.shown.retain(|(known, _)| known != id || !canvases.is_replaced(id));
            let size = canvases.size(id);
            let frame = Frame::fit(scene.extent, size, density);
            let picture = Picture { marks: scene.marks.clone(), frame, size, density, theme };
            if !self.shows(id, &picture) && self.put(canvases, id, picture) {
                return true;
            }
        }

        false
    }

    fn shows(&self, id: &str, picture: &Picture) -> bool {
        self.shown.iter().any(|(known, shown)| *known == id && shown == picture)
    }

    /// Repaints whatever differs from last time, and tells whether that took any new sprites.
    fn put(&mut self, canvases: &mut dyn Canvases, id: &'static str, picture: Picture) -> bool {
        let Picture { ref marks, frame, size, density, theme } = picture;
        let before = self.shown.extract_if(.., |(known, _)| *known == id).next();
        let whole = Rect { x: 0.0, y: 0.0, ..size };
        let damage = match before {
            Some((_, old))
                if (old.frame, old.size, old.density, old.theme)
                    == (frame, size, density, theme) =>
            {
                damage::between(&old.marks, marks)
            }
            _ => vec![frame.rect_to_units(whole)],
        };
        let (to_device, scale) = (Affine::IDENTITY.scaled(density), frame.scale * density);
        let to_pixels = to_device.around(frame.transform());
        let bounds: Vec<_> = marks.iter().map(|mark| mark.bounds().grown(4.0 / scale)).collect();
        let within = |area: &Rect| {
            marks.iter().zip(&bounds).filter(|(_, it)| area.overlaps(**it)).map(|it| it.0).collect()
        };
        // Whole pixels keep the clip's edge from showing.
        let snapped = |area: &Rect| {
            let Rect { x, y, width, height } = to_pixels.bounds(*area).grown(2.0);
            Rect::new(x.floor(), y.floor(), width.ceil(), height.ceil())
        };
        let repaint = Repaint {
            size: to_device.bounds(whole),
            patches: damage.iter().map(|area| (snapped(area), within(area))).collect(),
            to_pixels,
            scale,
            theme,
        };
        let took_sprites = canvases.paint(id, &repaint);
        self.shown.push((id, picture));
        took_sprites
    }
}
