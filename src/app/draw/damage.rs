//! Which parts of a scene have changed, so that a frame repaints those alone.

use super::{Form, Ink, Mark};
use crate::app::geometry::Rect;

/// Stands for the bounds of something that could be anywhere.
const EVERYWHERE: Rect = Rect::new(-1e6, -1e6, 2e6, 2e6);
/// Beyond this many areas, clipping to them costs more than it saves.
const MOST_AREAS: usize = 90;

/// The bounds of every mark that is in only one of two scenes.
pub fn between(before: &[Mark], after: &[Mark]) -> Vec<Rect> {
    let mut areas = Vec::new();
    // Marks are matched in order, so one that moves to the front counts as changed.
    let mut rest = before;
    for mark in after {
        match rest.iter().position(|old| old == mark) {
            Some(index) => {
                areas.extend(rest[..index].iter().map(Mark::bounds));
                rest = &rest[index + 1..];
            }
            None => areas.push(mark.bounds()),
        }
    }
    areas.extend(rest.iter().map(Mark::bounds));
    if areas.len() > MOST_AREAS { vec![Rect::union(areas)] } else { joined(areas) }
}

/// Joins areas that mostly overlap, since a clip of one rectangle is much the quickest.
fn joined(areas: Vec<Rect>) -> Vec<Rect> {
    let size = |area: Rect| area.width * area.height;
    areas.into_iter().fold(Vec::new(), |mut kept: Vec<Rect>, mut area| {
        let is_near = |a, b| size(Rect::union([a, b])) <= 1.15 * (size(a) + size(b));
        while let Some(index) = kept.iter().position(|&other| is_near(other, area)) {
            area = Rect::union([kept.swap_remove(index), area]);
        }
        kept.push(area);
        kept
    })
}

impl Mark {
    /// A rectangle that holds all of the mark.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Sprite(sprite, at) => sprite.0.0.shifted(*at),
            Self::Group { transform, marks, .. } => {
                transform.bounds(Rect::union(marks.iter().map(Self::bounds)))
            }
            Self::Shape(shape) => {
                let inside = match &shape.form {
                    Form::Box(rect, _) => *rect,
                    Form::Oval(centre, radii) => Rect::around([*centre - *radii, *centre + *radii]),
                    Form::Text(text, centre, height) => {
                        Rect::around([*centre]).grown_by(text.len() as f32 * height / 2.0, *height)
                    }
                    Form::Lines(runs) => Rect::around(runs.iter().flatten().copied()),
                    Form::Path(_) => EVERYWHERE,
                };
                let width = if let Ink::Line { width, .. } = shape.ink { width } else { 0.0 };
                inside.grown(width / 2.0 + 2.0 * shape.glow)
            }
        }
    }
}
