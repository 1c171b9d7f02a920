//! A solve as a chart. Every position's distance from the exit is known, so each move either
//! closed that distance, kept it, or opened it.

use std::ops::Range;

use crate::app::draw::{Colour, Form, Mark, Scene};
use crate::app::geometry::{Point, Rect};
use crate::app::text::Choice;

const PLOT: Rect = Rect::new(0.0, 0.0, 600.0, 130.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Progress,
    Neutral,
    StepBack,
}

impl Verdict {
    pub fn of_each(moves_left: &[u32]) -> impl Iterator<Item = Self> {
        moves_left.windows(2).map(|pair| match pair[1].cmp(&pair[0]) {
            std::cmp::Ordering::Less => Self::Progress,
            std::cmp::Ordering::Equal => Self::Neutral,
            std::cmp::Ordering::Greater => Self::StepBack,
        })
    }

    pub fn colour(self) -> Colour {
        [Colour::GO, Colour::GOLD, Colour::BAD][self as usize]
    }
}

impl Choice for Verdict {
    fn key(self) -> &'static str {
        ["progress", "neutral", "back"][self as usize]
    }
}

/// Moves left after each move, against the straight descent of a perfect solve.
pub fn draw(moves_left: &[u32], chosen: Range<usize>) -> Scene {
    let (par, made) = (moves_left[0], moves_left.len() - 1);
    let highest = moves_left.iter().copied().max().unwrap_or(0).max(1);
    let plot = |moves: usize, left: u32| {
        let x = PLOT.width * moves as f32 / made as f32;
        Point::new(x, PLOT.height * (1.0 - left as f32 / highest as f32))
    };
    let after = |moves: usize| plot(moves, moves_left[moves]);
    let label =
        |number: u32, at: Point| Form::Text(number.to_string(), at, 19.0).fill(Colour::MUTED);
    let below = Point::new(0.0, 18.0);
    let band = Rect::around([plot(chosen.start, highest), plot(chosen.end, 0)]);
    let mut marks: Vec<Mark> = vec![
        Form::Box(band.grown_by(0.0, 6.0), 4.0).fill(Colour::POINTER.opacity(14)),
        Form::line(vec![plot(0, highest), plot(0, 0), plot(made, 0)])
            .stroke(Colour::MUTED.opacity(40), 2.0),
        Form::line(vec![plot(0, par), plot(par as usize, 0)]).dash(Colour::MUTED, 3.0),
        label(highest, plot(0, highest) - Point::new(20.0, 0.0)),
        label(0, plot(0, 0) - Point::new(20.0, 0.0)),
        label(made as u32, plot(made, 0) + below),
    ];
    if (made - (par as usize).min(made)) * 15 > made {
        marks.push(label(par, plot(par as usize, 0) + below));
    }
    for (index, verdict) in Verdict::of_each(moves_left).enumerate() {
        marks.push(Form::line(vec![after(index), after(index + 1)]).stroke(verdict.colour(), 5.0));
    }
    marks.push(Form::disc(after(chosen.start), 8.0).fill(Colour::POINTER));
    Scene { extent: Rect::new(-40.0, -14.0, 660.0, 176.0), marks }
}
