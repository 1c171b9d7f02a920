//! Paints marks on a canvas, at exact device pixels.

use std::f64::consts::TAU;
use std::rc::Rc;

use super::js::document;
use gridlock::app::draw::painter::Repaint;
use gridlock::app::draw::{Colour, Form, Ink, Mark, Shape, Sprite, Theme};
use gridlock::app::geometry::{Affine, Point, Rect};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasGradient, CanvasRenderingContext2d as Context, HtmlCanvasElement, Path2d};

/// Beyond this many pixels of sprites for one canvas, those longest unused are dropped.
const MOST_PIXELS: u32 = 10_000_000;

/// Safari counts a canvas's memory against a cap until it is collected, so one that is done with is shrunk.
struct OwnedCanvas(HtmlCanvasElement);

impl Drop for OwnedCanvas {
    fn drop(&mut self) {
        self.0.set_width(0);
        self.0.set_height(0);
    }
}

struct Painted {
    sprite: Sprite,
    canvas: OwnedCanvas,
    pixels: u32,
    /// The number of the last painting that it was in.
    last_used: u32,
    /// From the sprite's origin to the canvas's corner, in device pixels.
    corner: Point,
}

/// The sprites that have been painted for one canvas.
#[derive(Default)]
pub struct Surface {
    /// Device pixels to a unit.
    scale: f32,
    theme: Theme,
    painted: Vec<Painted>,
    paintings: u32,
    /// A dialog's is another one each time that it opens.
    canvas: Option<OwnedCanvas>,
}

fn context(canvas: &HtmlCanvasElement) -> Option<Context> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

fn resize(canvas: &HtmlCanvasElement, width: f32, height: f32) {
    let (width, height) = (width.round().max(1.0) as u32, height.round().max(1.0) as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
}

fn set_transform(context: &Context, transform: Affine) {
    let [a, b, c, d, x, y] = transform.0.map(f64::from);
    context.set_transform(a, b, c, d, x, y).ok();
}

fn clip(context: &Context, area: Rect) {
    context.begin_path();
    context.rect(area.x.into(), area.y.into(), area.width.into(), area.height.into());
    context.clip();
}

impl Surface {
    pub fn is_on_the_page(&self) -> bool {
        self.canvas.as_ref().is_some_and(|it| it.0.is_connected())
    }

    /// Tells whether it took any new sprites.
    pub fn paint(&mut self, canvas: &HtmlCanvasElement, repaint: &Repaint) -> bool {
        self.canvas.take_if(|last| last.0 != *canvas);
        self.canvas.get_or_insert_with(|| OwnedCanvas(canvas.clone()));
        self.paintings = self.paintings.wrapping_add(1);
        let Some(context) = context(canvas) else { return false };
        resize(canvas, repaint.size.width, repaint.size.height);
        if (self.scale, self.theme) != (repaint.scale, repaint.theme) {
            (self.painted, self.scale, self.theme) = (Vec::new(), repaint.scale, repaint.theme);
        }
        let known = self.painted.len();
        for (area, marks) in &repaint.patches {
            context.save();
            clip(&context, *area);
            context.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
            for &mark in marks {
                self.marks(&context, std::slice::from_ref(mark), repaint.to_pixels, 1.0);
            }
            context.restore();
        }
        let took_sprites = self.painted.len() > known;
        self.painted.retain(|painted| Rc::strong_count(&painted.sprite.0) > 1);
        while self.painted.iter().map(|it| it.pixels).sum::<u32>() > MOST_PIXELS
            && let Some(oldest) =
                self.painted.iter().map(|it| it.last_used).min().filter(|&it| it != self.paintings)
        {
            self.painted.retain(|it| it.last_used != oldest);
        }
        took_sprites
    }

    fn marks(&mut self, context: &Context, marks: &[Mark], transform: Affine, opacity: f32) {
        for mark in marks {
            match mark {
                // So the sprites of vehicles yet to arrive are painted in later frames.
                Mark::Group { opacity: 0.0, .. } => {}
                Mark::Group { transform: inner, opacity: own, marks } => {
                    self.marks(context, marks, transform.around(*inner), opacity * own);
                }
                Mark::Sprite(sprite, at) => {
                    self.sprite(context, sprite, transform.around(Affine::at(*at)), opacity);
                }
                Mark::Clipped(window, marks) => {
                    context.save();
                    set_transform(context, transform);
                    clip(context, *window);
                    self.marks(context, marks, transform, opacity);
                    context.restore();
                }
                Mark::Shape(shape) if shape.colour.rgba(self.theme)[3] == 0 => {}
                Mark::Shape(shape) => {
                    context.set_global_alpha(opacity.into());
                    set_transform(context, transform);
                    paint_shape(context, shape, self.scale, self.theme);
                }
            }
        }
    }

    fn sprite(
        &mut self,
        context: &Context,
        sprite: &Sprite,
        transform: Affine,
        opacity: f32,
    ) -> Option<()> {
        let known = self.painted.iter().position(|painted| painted.sprite == *sprite);
        let Some(index) = known.or_else(|| self.paint_sprite(sprite)) else {
            // The browser has no room for another canvas. This is slower, but it shows.
            self.marks(context, &sprite.0.1, transform, opacity);
            return Some(());
        };
        let Painted { canvas, corner, last_used, .. } = &mut self.painted[index];
        *last_used = self.paintings;
        // On whole pixels and unscaled, a copy is sharp and fast.
        let mut placed = transform.scaled(1.0 / self.scale).around(Affine::at(*corner));
        if (placed.0[0] - 1.0).abs() < 1e-4 && placed.0[1].abs() < 1e-4 {
            placed = Affine::at(Point::new(placed.0[4].round(), placed.0[5].round()));
        }
        set_transform(context, placed);
        context.set_global_alpha(opacity.into());
        context.draw_image_with_html_canvas_element(&canvas.0, 0.0, 0.0).ok()
    }

    fn paint_sprite(&mut self, sprite: &Sprite) -> Option<usize> {
        let (bounds, marks) = &*sprite.0;
        let canvas = OwnedCanvas(document().create_element("canvas").ok()?.unchecked_into());
        let corner = Point::new((bounds.x * self.scale).floor(), (bounds.y * self.scale).floor());
        resize(&canvas.0, bounds.width * self.scale + 1.0, bounds.height * self.scale + 1.0);
        self.marks(&context(&canvas.0)?, marks, Affine::at(corner * -1.0).scaled(self.scale), 1.0);
        let pixels = canvas.0.width() * canvas.0.height();
        self.painted.push(Painted {
            sprite: sprite.clone(),
            canvas,
            corner,
            pixels,
            last_used: self.paintings,
        });
        Some(self.painted.len() - 1)
    }
}

fn paint_shape(
    context: &Context,
    Shape { form, ink, colour, glow }: &Shape,
    scale: f32,
    theme: Theme,
) -> Option<()> {
    let css = colour.css(theme);
    match *ink {
        Ink::Fill => context.set_fill_style_str(&css),
        Ink::Line { width, dashed } => {
            let dashes: &[f32] = if dashed { &[2.4, 2.6] } else { &[] };
            let dashes = dashes.iter().map(|share| JsValue::from(share * width));
            context.set_line_dash(&dashes.collect::<js_sys::Array>()).ok();
            context.set_stroke_style_str(&css);
            context.set_line_width(width.into());
            context.set_line_cap(if dashed { "butt" } else { "round" });
            context.set_line_join("round");
        }
        Ink::Sheen { middle, reach } => {
            let gradient = context.create_linear_gradient(0.0, (-reach).into(), 0.0, reach.into());
            fill_with(
                context,
                &gradient,
                theme,
                &[(0.0, *colour), (0.3, middle), (0.7, middle), (1.0, *colour)],
            );
        }
        Ink::Pool { centre, radius } => {
            let (x, y) = (centre.x.into(), centre.y.into());
            let gradient = context.create_radial_gradient(x, y, 0.0, x, y, radius.into()).ok()?;
            fill_with(context, &gradient, theme, &[(0.0, *colour), (1.0, colour.opacity(0))]);
        }
    }
    // Nothing glows in the sun.
    let has_glow = *glow > 0.0 && theme == Theme::Night;
    if has_glow {
        context.set_shadow_color(&css);
        context.set_shadow_blur((glow * scale).into());
    }
    if let Form::Text(text, centre, height) = form {
        context.set_font(&format!("700 {}px system-ui,sans-serif", *height as u32));
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.fill_text(text, centre.x.into(), centre.y.into()).ok();
    } else if matches!(ink, Ink::Line { .. }) {
        context.stroke_with_path(&path(form)?);
    } else {
        context.fill_with_path_2d(&path(form)?);
    }
    if has_glow {
        context.set_shadow_blur(0.0);
    }
    Some(())
}

fn fill_with(context: &Context, gradient: &CanvasGradient, theme: Theme, stops: &[(f32, Colour)]) {
    for (at, colour) in stops {
        gradient.add_color_stop(*at, &colour.css(theme)).ok();
    }
    context.set_fill_style_canvas_gradient(gradient);
}

fn path(form: &Form) -> Option<Path2d> {
    let path =
        Path2d::new_with_path_string(if let Form::Path(data) = form { data } else { "" }).ok()?;
    let pair = |point: Point| (f64::from(point.x), f64::from(point.y));
    match form {
        Form::Box(rect, radius) => {
            let corners = rect.corners().map(pair);
            path.move_to(rect.centre().x.into(), rect.y.into());
            for index in 1..=4 {
                let ((x, y), (next_x, next_y)) = (corners[index % 4], corners[(index + 1) % 4]);
                path.arc_to(x, y, next_x, next_y, (*radius).into()).ok()?;
            }
            path.close_path();
        }
        Form::Oval(centre, radii) => {
            let ((x, y), (across, down)) = (pair(*centre), pair(*radii));
            path.ellipse(x, y, across, down, 0.0, 0.0, TAU).ok()?;
        }
        Form::Lines(runs) => {
            for (index, (x, y)) in
                runs.iter().flat_map(|run| run.iter().copied().map(pair).enumerate())
            {
                if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
            }
        }
        Form::Path(_) | Form::Text(..) => {}
    }
    Some(path)
}
