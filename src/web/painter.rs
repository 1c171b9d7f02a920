//! Keeps every canvas up to date: the stage, the pictures in a dialog, and the scenery.

use gridlock::app::App;
use gridlock::app::draw::Scene;
use gridlock::app::draw::world::Backdrop;
use gridlock::app::geometry::{Frame, Rect};
use gridlock::app::page::Page;
use web_sys::Element;

use super::canvas::Surface;
use super::js::element;

pub struct Painter {
    stage: Surface,
    /// By selector. They outlive their dialog, so that it opens again with nothing to paint.
    figures: Vec<(String, Surface)>,
    scenery: Surface,
    backdrop: Option<Backdrop>,
}

/// What the canvases may do at this moment.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    /// Between frames: nothing.
    Wait,
    /// After a resize: the stage, which would otherwise be shown stretched.
    Stage,
    Frame,
}

impl Painter {
    pub fn new() -> Self {
        Self {
            stage: Surface::new(element("#board")),
            figures: Vec::new(),
            scenery: Surface::new(element("#scenery")),
            backdrop: None,
        }
    }

    /// Paints what has changed, and tells whether another frame is needed. New sprites are slow,
    /// so a canvas that paints any ends the frame: together they would make one long task.
    pub fn paint(&mut self, app: &App, page: &Page, turn: Turn) -> bool {
        let (size, density) = (app.screen().stage, app.screen().density);
        let (scene, frame, backdrop) = (app.scene(), app.frame(), app.backdrop());
        let is_stage_stale = !self.stage.shows(&scene, frame, size, density);
        if is_stage_stale && (turn == Turn::Wait || self.stage.paint(scene, frame, size, density)) {
            return true;
        }
        // A figure's size is only asked for in a frame, when the page is laid out anyway.
        for (selector, scene) in page.figures() {
            if turn != Turn::Frame || self.paint_figure(selector, scene, app.figure_density()) {
                return true;
            }
        }
        if self.backdrop.as_ref() != Some(&backdrop) {
            if turn != Turn::Frame {
                return true;
            }
            let (marks, frame) = backdrop.draw();
            self.scenery.paint(marks, frame, backdrop.window, backdrop.density);
            self.backdrop = Some(backdrop);
        }
        false
    }

    fn paint_figure(&mut self, selector: &str, scene: &Scene, density: f32) -> bool {
        let known = self.figures.iter().position(|(known, _)| known == selector);
        let index = known.unwrap_or_else(|| {
            self.figures.push((selector.to_owned(), Surface::new(element(selector))));
            self.figures.len() - 1
        });
        let (canvas, surface) = (element::<Element>(selector), &mut self.figures[index].1);
        let size = Rect::new(0.0, 0.0, canvas.client_width() as f32, canvas.client_height() as f32);
        let frame = Frame::fit(scene.extent, size, density);
        // Help hides its picture in the other modes.
        size.width > 0.0
            && !surface.shows(&scene.marks, frame, size, density)
            && surface.paint(scene.marks.clone(), frame, size, density)
    }
}
