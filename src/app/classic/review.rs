//! Looks back over a solve. Every position's distance from the exit is known, so each move either
//! closed that distance, kept it, or opened it.

use super::Classic;
use crate::app::context::Context;
use crate::app::dialogs::Dialog;
use crate::app::draw::{Colour, Form, Mark, Scene, lot};
use crate::app::geometry::{Point, Rect};
use crate::app::jobs::Step;
use crate::app::page::Page;
use crate::app::words;

const PLOT: Rect = Rect::new(0.0, 0.0, 600.0, 130.0);
const AXES: Colour = Colour::hex(0xa9b6d6);

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Progress,
    Neutral,
    StepBack,
}

impl Verdict {
    fn of(pair: &[Step]) -> Self {
        match pair[1].moves_left.cmp(&pair[0].moves_left) {
            std::cmp::Ordering::Less => Self::Progress,
            std::cmp::Ordering::Equal => Self::Neutral,
            std::cmp::Ordering::Greater => Self::StepBack,
        }
    }

    fn name(self) -> &'static str {
        ["progress", "neutral", "step back"][self as usize]
    }

    fn colour(self) -> Colour {
        [Colour::GO, Colour::GOLD, Colour::hex(0xff7a85)][self as usize]
    }
}

fn verdicts(game: &Classic) -> Vec<Verdict> {
    let steps = game.coach.advice().map_or(&[][..], |advice| &advice.steps);
    steps.windows(2).map(Verdict::of).collect()
}

fn first_slip(verdicts: &[Verdict]) -> Option<usize> {
    verdicts.iter().position(|&verdict| verdict != Verdict::Progress)
}

/// The index of the move on show: the one chosen, else the first that cost par.
fn chosen(verdicts: &[Verdict], cx: &Context) -> Option<usize> {
    let &Dialog::Review(choice) = cx.dialog()? else { return None };
    Some(choice.or(first_slip(verdicts)).unwrap_or(0).min(verdicts.len().checked_sub(1)?))
}

pub fn act(game: &mut Classic, action: &str, value: &str, cx: &mut Context) {
    if action == "review" {
        // The result is already recorded. This only matters if the player carries on.
        game.attempt.mark_helped(cx);
        cx.open(Dialog::Review(value.parse::<usize>().ok().map(|number| number.saturating_sub(1))));
    } else if let Some(index) = chosen(&verdicts(game), cx) {
        cx.close();
        game.attempt.rewind_to(index, cx);
    }
}

pub fn describe(game: &Classic, page: &mut Page, cx: &Context) -> Option<()> {
    let (verdicts, steps) = (verdicts(game), &game.coach.advice()?.steps);
    let index = chosen(&verdicts, cx)?;
    let history = game.attempt.history();
    let (board, played) = (history.positions().nth(index)?, *history.moves().get(index)?);
    let better = steps[index].best.filter(|_| verdicts[index] != Verdict::Progress);

    let mut picture = game.traffic.picture(board);
    picture.marks.extend(lot::suggestion(board, played, Colour::WHITE));
    picture.marks.extend(better.iter().flat_map(|&best| lot::suggestion(board, best, Colour::GO)));
    let summary = match first_slip(&verdicts) {
        Some(slip) => format!("Move {} was the first that cost par.", slip + 1),
        None => "Every move brought the exit nearer: a perfect solve.".into(),
    };
    let best = better.map_or("your move was a best one".into(), |best| game.traffic.say(best));
    let left = words::count(steps[index + 1].moves_left, "move");
    let verdict = format!("Move {}: {}, {left} left", index + 1, verdicts[index].name());
    let chip = |(verdict, number): (&Verdict, usize)| {
        Page::item(|chip| {
            chip.text("", &number)
                .attribute("", "data-value", &number)
                .attribute("", "data-verdict", &verdict.name())
                .flag("", "aria-current", number == index + 1)
                .label("", &format!("Move {number}: {}", verdict.name()))
        })
    };
    page.text("#review-summary", &summary)
        .figure("#review-board", picture)
        .figure("#review-chart", chart(steps, index))
        .attribute("#review-scrub", "max", &verdicts.len())
        .attribute("#review-scrub", "aria-valuetext", &verdict)
        .value("#review-scrub", &(index + 1))
        .text("#review-verdict", &verdict)
        .text("#review-played", &game.traffic.say(played))
        .text("#review-best", &best)
        .items("#review-moves", verdicts.iter().zip(1..).map(chip));
    Some(())
}

/// Moves left after each move, against the straight descent of a perfect solve.
fn chart(steps: &[Step], chosen: usize) -> Scene {
    let (par, made) = (steps[0].moves_left, steps.len() - 1);
    let highest = steps.iter().map(|step| step.moves_left).max().unwrap_or(0).max(1);
    let plot = |moves: usize, left: u32| {
        let x = PLOT.width * moves as f32 / made as f32;
        Point::new(x, PLOT.height * (1.0 - left as f32 / highest as f32))
    };
    let after = |moves: usize| plot(moves, steps[moves].moves_left);
    let label = |number: u32, at: Point| Form::Text(number.to_string(), at, 19.0).fill(AXES);
    let below = Point::new(0.0, 18.0);
    let band = Rect::around([plot(chosen, highest), plot(chosen + 1, 0)]);
    let mut marks: Vec<Mark> = vec![
        Form::Box(band.grown_by(0.0, 6.0), 4.0).fill(Colour::WHITE.opacity(14)),
        Form::line(vec![plot(0, highest), plot(0, 0), plot(made, 0)]).stroke(AXES.opacity(40), 2.0),
        Form::line(vec![plot(0, par), plot(par as usize, 0)]).dash(AXES, 3.0),
        label(highest, plot(0, highest) - Point::new(20.0, 0.0)),
        label(0, plot(0, 0) - Point::new(20.0, 0.0)),
        label(made as u32, plot(made, 0) + below),
    ];
    if (made - (par as usize).min(made)) * 15 > made {
        marks.push(label(par, plot(par as usize, 0) + below));
    }
    for (index, verdict) in steps.windows(2).map(Verdict::of).enumerate() {
        marks.push(Form::line(vec![after(index), after(index + 1)]).stroke(verdict.colour(), 5.0));
    }
    marks.push(Form::disc(after(chosen + 1), 8.0).fill(Colour::WHITE));
    Scene { extent: Rect::new(-40.0, -14.0, 660.0, 176.0), marks }
}
