//! Which parts of a scene have changed, so that a frame repaints those alone.

use super::{Form, Ink, Mark};
use crate::app::geometry::Rect;

/// Stands for the bounds of something that could be anywhere.
const EVERYWHERE: Rect = Rect::new(-1e6, -1e6, 2e6, 2e6);
/// Each area is painted by itself, so beyond this many they cost more than they save.
const MOST_AREAS: usize = 8;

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
    areas.into_iter().fold(Vec::new(), joined)
}

/// Adds an area. It joins any that it mostly overlaps, and beyond the limit the two closest join.
fn joined(mut kept: Vec<Rect>, mut area: Rect) -> Vec<Rect> {
    let size = |area: Rect| area.width * area.height;
    let waste = |a, b| size(Rect::union([a, b])) - 1.15 * (size(a) + size(b));
    while let Some(index) = kept.iter().position(|&other| waste(other, area) <= 0.0) {
        area = Rect::union([kept.swap_remove(index), area]);
    }
    kept.push(area);
    let pairs = (0..kept.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let closest = || pairs.min_by_key(|&(a, b)| waste(kept[a], kept[b]) as i64);
    match (kept.len() > MOST_AREAS).then(closest).flatten() {
        Some((a, b)) => {
            let both = Rect::union([kept.swap_remove(b), kept.swap_remove(a)]);
            joined(kept, both)
        }
        None => kept,
    }
}

impl Mark {
    /// A rectangle that holds all of the mark.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Sprite(sprite, at) => sprite.0.0.shifted(*at),
            Self::Group { transform, marks, .. } => {
                transform.bounds(Rect::union(marks.iter().map(Self::bounds)))
            }
            Self::Clipped(window, marks) => {
                let all = Rect::union(marks.iter().map(Self::bounds));
                Rect::around(all.corners().map(|corner| window.nearest_to(corner)))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::draw::Colour;
    use crate::app::geometry::Point;

    #[test]
    fn a_crowd_and_one_far_mark_do_not_damage_what_lies_between() {
        let dot = |x: f32, y: f32| Form::disc(Point::new(x, y), 10.0).fill(Colour::RED);
        let scene = |shift: f32| -> Vec<Mark> {
            let crowd = (0..60_u8).map(|place| dot(f32::from(place) * 25.0 + shift, 0.0));
            crowd.chain([dot(shift, 900.0)]).collect()
        };
        let areas = between(&scene(0.0), &scene(3.0));
        let is_damaged = |x, y| areas.iter().any(|area| area.contains(Point::new(x, y)));
        assert!(areas.len() <= MOST_AREAS);
        assert!(is_damaged(1484.0, 0.0) && is_damaged(-9.0, 0.0) && is_damaged(12.0, 900.0));
        assert!(!is_damaged(700.0, 450.0));
    }
}
