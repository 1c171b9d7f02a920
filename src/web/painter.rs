//! Finds the canvases that the app paints on.

use super::canvas::Surface;
use super::js::element;
use gridlock::app::draw::painter::{Canvases, Repaint};
use gridlock::app::geometry::Rect;
use web_sys::Element;

/// By id. They outlive their dialog, so that it opens again with its sprites painted.
#[derive(Default)]
pub struct Surfaces(Vec<(&'static str, Surface)>);

impl Canvases for Surfaces {
    fn size(&self, id: &str) -> Rect {
        let canvas: Element = element(&format!("#{id}"));
        Rect::new(0.0, 0.0, canvas.client_width() as f32, canvas.client_height() as f32)
    }

    fn is_replaced(&self, id: &str) -> bool {
        self.0.iter().any(|(known, surface)| *known == id && !surface.is_on_the_page())
    }

    fn paint(&mut self, id: &'static str, repaint: &Repaint) -> bool {
        let known = self.0.iter().position(|(known, _)| *known == id);
        let index = known.unwrap_or_else(|| {
            self.0.push((id, Surface::default()));
            self.0.len() - 1
        });
        self.0[index].1.paint(&element(&format!("#{id}")), repaint)
    }
}
