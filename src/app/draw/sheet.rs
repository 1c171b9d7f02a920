//! Reads the drawings in `art/`. They ship as they are written, so `art/README.md` has the comments.
//!
//! A drawing opens with `NAME X Y WIDTH HEIGHT`, its bounds with room for glow. Indented lines
//! follow, painted in order. All numbers are whole.
//!
//! | Line | Paints |
//! | --- | --- |
//! | `fill COLOUR [GLOW] : FORM` | the inside |
//! | `line COLOUR WIDTH [GLOW] : FORM`, `dash …` | the outline |
//! | `rim : FORM` | a vehicle's edge: lit by night, and dark by day, when the ground is as pale as the paint |
//! | `sheen EDGE MIDDLE REACH : FORM` | the inside, shaded like a curved roof |
//! | `pool COLOUR : oval …` | a pool of light |
//! | `use NAME X Y [DEGREES] [PERCENT]` | another drawing |
//! | `both NAME` | another drawing, and its mirror image across y = 0 |
//! | `scatter NAME COUNT` | copies strewn within the bounds |
//!
//! A form is `box X Y WIDTH HEIGHT RADIUS`, `oval X Y RX RY`, or SVG path data. A colour is
//! `#rrggbb`, `none`, or `tint`, the caller's colour; `+20` or `-20` lightens or darkens it, and `/50` sets
//! its opacity. `NIGHT|DAY` gives it a colour for each look.

use std::cell::RefCell;

use super::{Colour, Form, Ink, Mark, Shape, Sprite, noise};
use crate::app::geometry::{Affine, Point, Rect};

/// Those that the first puzzle needs.
const SHEETS: [&str; 4] = [
    include_str!("../../../art/heroes.txt"),
    include_str!("../../../art/vehicles.txt"),
    include_str!("../../../art/lot.txt"),
    include_str!("../../../art/worlds.txt"),
];

struct Drawing {
    name: &'static str,
    bounds: Rect,
    lines: Vec<&'static str>,
}

thread_local! {
    static DRAWINGS: RefCell<Vec<Drawing>> = RefCell::new(SHEETS.into_iter().flat_map(index).collect());
    static SPRITES: RefCell<Vec<(String, Colour, Affine, Sprite)>> = const { RefCell::new(Vec::new()) };
}

/// Makes a game's own drawings known. They are downloaded with the part that calls this.
pub fn add_sheet(sheet: &'static str) {
    DRAWINGS.with_borrow_mut(|known| {
        let mut new = index(sheet);
        new.retain(|drawing| known.iter().all(|it| it.name != drawing.name));
        known.append(&mut new);
    });
}

/// The marks of a drawing.
pub fn art(name: &str, tint: Colour) -> Vec<Mark> {
    let marks = read(name, tint).map(|(_, marks)| marks);
    debug_assert!(marks.is_some(), "the drawing {name} is missing or malformed");
    marks.unwrap_or_default()
}

/// The SVG path of a drawing that is one path, for the page to show too.
pub fn path_of(name: &str) -> &'static str {
    match art(name, Colour::WHITE).first() {
        Some(&Mark::Shape(Shape { form: Form::Path(path), .. })) => path,
        _ => "",
    }
}

/// A drawing turned clockwise about its origin.
pub fn sprite(name: &str, tint: Colour, degrees: i32) -> Sprite {
    posed_sprite(name, tint, Affine::IDENTITY.turned(degrees as f32))
}

/// Equal requests share one sprite.
pub fn posed_sprite(name: &str, tint: Colour, pose: Affine) -> Sprite {
    SPRITES.with_borrow_mut(|sprites| {
        let known = sprites.iter().find(|(n, t, p, _)| *t == tint && *p == pose && n == name);
        if let Some((.., sprite)) = known {
            return sprite.clone();
        }
        let bounds = read(name, tint).map(|(bounds, _)| pose.bounds(bounds)).unwrap_or_default();
        let sprite = Sprite::new(bounds, vec![Mark::group(pose, art(name, tint))]);
        sprites.push((name.to_owned(), tint, pose, sprite.clone()));
        sprite
    })
}

fn index(sheet: &'static str) -> Vec<Drawing> {
    let mut drawings: Vec<Drawing> = Vec::new();
    for line in sheet.lines() {
        match (line.split_once(' '), drawings.last_mut()) {
            (Some(("", _)), Some(drawing)) => drawing.lines.push(line.trim_ascii()),
            (Some((name, bounds)), _) => {
                let [x, y, width, height, _] = numbers(bounds);
                let bounds = Rect::new(x, y, width, height);
                drawings.push(Drawing { name, bounds, lines: vec![] });
            }
            (None, _) => {}
        }
    }
    drawings
}

fn read(name: &str, tint: Colour) -> Option<(Rect, Vec<Mark>)> {
    DRAWINGS.with_borrow(|drawings| {
        let Drawing { bounds, lines, .. } = drawings.iter().find(|drawing| drawing.name == name)?;
        let marks = lines.iter().map(|line| mark(line, *bounds, tint)).collect::<Option<_>>()?;
        Some((*bounds, marks))
    })
}

/// The first five numbers among some words, padded with zeros.
fn numbers(words: &str) -> [f32; 5] {
    let mut numbers = words.split(' ').filter_map(|word| word.parse::<i32>().ok());
    std::array::from_fn(|_| numbers.next().unwrap_or(0) as f32)
}

fn mark(line: &'static str, bounds: Rect, tint: Colour) -> Option<Mark> {
    let (head, form_text) = line.split_once(':').unwrap_or((line, ""));
    let mut words = head.split(' ');
    let (command, first) = (words.next()?, words.next()?);
    let [a, b, c, d, _] = numbers(head);
    let other = |transform| Some(Mark::group(transform, read(first, tint)?.1));
    let all = |marks: Option<Vec<_>>| Some(Mark::group(Affine::IDENTITY, marks?));
    let form = form(form_text.trim_ascii());
    let (ink, glow) = match (command, &form) {
        ("use", _) => {
            let scale = if d == 0.0 { 1.0 } else { d / 100.0 };
            return other(Affine::at(Point::new(a, b)).turned(c).scaled(scale));
        }
        ("both", _) => {
            return all([Affine::IDENTITY, Affine::MIRROR].map(other).into_iter().collect());
        }
        ("scatter", _) => {
            let marks = read(first, tint)?.1;
            let salt = first.bytes().map(u32::from).sum();
            let copy = |index| Mark::group(strewn(bounds.grown(-24.0), index, salt), marks.clone());
            return all(Some((0..a as u32).map(copy).collect()));
        }
        ("rim", _) => {
            let lit = tint.towards(Colour::WHITE, 45).opacity(70).by_day(Colour::NONE);
            let dark = Colour::NONE.by_day(tint.towards(Colour::DARK, 70));
            return all(Some(vec![form.clone().stroke(lit, 2.0), form.stroke(dark, 3.5)]));
        }
        ("fill", _) => (Ink::Fill, a),
        ("line" | "dash", _) => (Ink::Line { width: a, dashed: command == "dash" }, b),
        ("sheen", _) => (Ink::Sheen { middle: colour(words.next()?, tint)?, reach: a }, 0.0),
        ("pool", &Form::Oval(centre, radii)) => (Ink::Pool { centre, radius: radii.x }, 0.0),
        _ => return None,
    };
    Some(form.inked(ink, colour(first, tint)?, glow))
}

fn strewn(within: Rect, index: u32, salt: u32) -> Affine {
    let random = |part| noise(index * 4 + part, salt);
    let at = Point::new(within.x + random(0) * within.width, within.y + random(1) * within.height);
    Affine::at(at).turned(random(2) * 360.0).scaled(0.7 + random(3) * 0.5)
}

fn form(text: &'static str) -> Form {
    match text.split_once(' ').map(|(kind, rest)| (kind, numbers(rest))) {
        Some(("box", [x, y, width, height, radius])) => {
            Form::Box(Rect::new(x, y, width, height), radius)
        }
        Some(("oval", [x, y, rx, ry, _])) => Form::Oval(Point::new(x, y), Point::new(rx, ry)),
        _ => Form::Path(text),
    }
}

fn colour(text: &str, tint: Colour) -> Option<Colour> {
    if let Some((night, day)) = text.split_once('|') {
        return Some(colour(night, tint)?.by_day(colour(day, tint)?));
    }
    let (base, opacity) = text.split_once('/').unwrap_or((text, "100"));
    let colour = match base.strip_prefix("tint") {
        Some("") => tint,
        Some(shade) => match shade.parse::<i32>().ok()? {
            lighter @ 0.. => tint.towards(Colour::WHITE, lighter.unsigned_abs()),
            darker => tint.towards(Colour::DARK, darker.unsigned_abs()),
        },
        None if base == "none" => Colour::NONE,
        None => {
            let rgba = u32::from_str_radix(base.strip_prefix('#')?, 16).ok()? << 8 | 0xff;
            Colour::new(rgba, rgba)
        }
    };
    Some(colour.opacity(opacity.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::draw::Theme;

    #[test]
    fn every_drawing_reads() {
        let own = [include_str!("../../../art/bus.txt"), include_str!("../../../art/streets.txt")];
        own.into_iter().for_each(add_sheet);
        let drawings: Vec<_> = SHEETS.into_iter().chain(own).flat_map(index).collect();
        assert!(drawings.len() > 50);
        let names: std::collections::HashSet<_> =
            drawings.iter().map(|drawing| drawing.name).collect();
        assert_eq!(names.len(), drawings.len(), "two drawings share a name");
        for drawing in drawings {
            let marks = read(drawing.name, Colour::RED).map(|(_, marks)| marks.len());
            assert_eq!(marks, Some(drawing.lines.len()), "{}", drawing.name);
        }
    }

    #[test]
    fn colours_shade_and_fade() {
        let by = |theme, text| colour(text, Colour::new(0xff, 0xff)).map(|it| it.css(theme));
        let read = |text| by(Theme::Night, text);
        assert_eq!(read("#102030|none").as_deref(), Some("#102030ff"));
        assert_eq!(by(Theme::Day, "#102030|tint/20").as_deref(), Some("#00000033"));
        assert_eq!(read("#102030/20").as_deref(), Some("#10203033"));
        assert_eq!(read("tint+50").as_deref(), Some("#7f7f7fff"));
        assert_eq!(read("blue"), None);
    }
}
