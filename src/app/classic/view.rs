//! The classic game on the canvas and on the page.

use super::{Classic, review};
use crate::app::context::Context;
use crate::app::draw::motion::{ease_out, progress};
use crate::app::draw::{Colour, Mark, confetti, lot, sprite};
use crate::app::geometry::{Frame, Point};
use crate::app::page::Page;
use crate::app::route::Route;
use crate::app::victory::CELEBRATION;
use crate::app::words;
use crate::core::geometry::Direction;
use crate::core::levels::campaign::FIRST_WITH_PLANTERS;
use crate::core::levels::is_boss;
use crate::core::levels::lessons::lesson_at;
use crate::core::vehicle::Vehicle;

const DRIVE_OUT: f32 = 420.0;

pub fn draw(game: &Classic, cx: &Context) -> Vec<Mark> {
    let Classic { traffic, hand, .. } = game;
    let board = traffic.board();
    let age = game.attempt.victory().map_or(0.0, |victory| victory.age(cx));
    let gone = progress(age, 90.0, 560.0);
    let offset = |vehicle: Vehicle| {
        let held = hand.held().filter(|&(label, _)| label == vehicle.label());
        traffic.offset(vehicle.label(), cx) + held.map_or(Point::default(), |(_, offset)| offset)
    };

    let mut marks = traffic.ground();
    marks.extend(board.vehicles()[1..].iter().map(|&v| traffic.vehicle(v, offset(v))));
    let red = traffic
        .vehicle(board.red(), offset(board.red()) + Point::new(DRIVE_OUT * gone * gone, 0.0));
    marks.push(red.faded(1.0 - progress(age, 480.0, 170.0)));
    marks.push(lot::barrier(ease_out(progress(age, 0.0, 240.0))));

    let suggested =
        game.solution.as_ref().map_or(game.attempt.hint(), |solution| solution.coming());
    let selected =
        hand.selected().filter(|&label| suggested.is_none_or(|hint| hint.label != label));
    if let Some(vehicle) =
        selected.and_then(|label| board.vehicle(label)).filter(|_| game.takes_moves())
    {
        let area = lot::area(vehicle).shifted(offset(vehicle));
        marks.extend(lot::selection(area));
        let range = board.slide_range(vehicle);
        for steps in
            [*range.start(), *range.end()].into_iter().filter(|&s| s != 0 && hand.held().is_none())
        {
            let direction = Direction::along(vehicle.axis(), steps);
            let at = area.nearest_to(area.centre() + Point::unit(direction) * 200.0)
                + Point::unit(direction) * 18.0;
            marks.push(sprite("chevron", Colour::WHITE, direction as i32 * 90).at(at));
        }
    }
    marks.extend(suggested.iter().flat_map(|&slide| lot::suggestion(board, slide, Colour::WHITE)));
    let burst = progress(age, 140.0, CELEBRATION - 140.0);
    marks.extend(confetti::burst(Point::new(590.0, 250.0), Point::new(-150.0, -20.0), burst));
    marks
}

pub fn describe(game: &Classic, page: &mut Page, frame: Frame, cx: &Context) {
    let Classic { traffic, coach, attempt, .. } = game;
    let (title, text) = caption(game);
    page.text("#par", &words::or_none(coach.par()))
        .show("#left-stat", cx.store.setting(crate::app::save::settings::MOVES_LEFT))
        .enable("#hint", true)
        .text("#caption-title", &title)
        .text("#caption-text", &text);
    // The figure stands until the next arrives, so that it does not flicker between moves.
    if coach.advice().is_some() {
        page.text("#left", &words::or_none(coach.moves_left()));
    }
    traffic.describe(page, frame);
    attempt.describe(page, cx);
    if let Some(solution) = &game.solution {
        solution.describe(page, traffic);
    }
    review::describe(game, page, cx);
    if let Some(positions) = coach.positions().filter(|_| cx.debug) {
        let start = attempt.history().start();
        let statistics = format!(
            "{} · {} · {} · {} left\n{start}",
            words::count(positions, "position"),
            words::count(start.vehicles().len(), "vehicle"),
            words::count(start.planters().count(), "planter"),
            words::or_none(coach.moves_left()),
        );
        page.note("#debug", &statistics);
    }
}

fn caption(game: &Classic) -> (&'static str, String) {
    if let Some(slide) = game.attempt.hint() {
        return ("Hint", format!("{}. Press Hint again to play it.", game.traffic.say(slide)));
    }
    let (title, text) = match game.attempt.route() {
        _ if game.coach.is_unsolvable() => ("No way out", "This board is unsolvable."),
        Route::Level(level) if let Some(lesson) = lesson_at(level) => {
            (lesson.title, lesson.caption)
        }
        Route::Daily(_) if !game.attempt.is_on_the_day() => {
            ("Practice", "A Daily adds to the streak only if begun on its date.")
        }
        Route::Level(FIRST_WITH_PLANTERS) => ("Planters", "They never move. Plan around them."),
        Route::Level(level) | Route::Endless(level) if is_boss(level) => {
            ("Boss", "The hardest jam of these ten.")
        }
        _ => ("", ""),
    };
    (title, text.to_owned())
}
