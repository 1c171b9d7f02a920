//! The classic game on the canvas.

use super::game::Classic;
use crate::app::draw::motion::{ease_out, progress};
use crate::app::draw::{Colour, Mark, confetti, lot, sprite};
use crate::app::geometry::Point;
use crate::app::play::CELEBRATION;
use crate::app::screen::Context;
use crate::core::geometry::Direction;
use crate::core::vehicle::Vehicle;

const DRIVE_OUT: f32 = 420.0;

pub fn draw(game: &Classic, cx: &Context) -> Vec<Mark> {
    let Classic { shown, hand, session, .. } = game;
    let (board, now) = (shown.board(), cx.now());
    let age = session.celebration(cx).unwrap_or(0.0);
    let gone = progress(age, 90.0, 560.0);

    let mut marks = shown.ground();
    marks.extend(board.vehicles()[1..].iter().map(|&v| shown.vehicle(v, hand.offset(v), now)));
    let driven = hand.offset(board.red()) + Point::new(DRIVE_OUT * gone * gone, 0.0);
    marks.push(shown.vehicle(board.red(), driven, now).faded(1.0 - progress(age, 480.0, 170.0)));
    marks.push(lot::barrier(ease_out(progress(age, 0.0, 240.0))));

    let suggested =
        game.solution.as_ref().map_or(session.coach.shown(), |solution| solution.coming());
    let selected =
        hand.selected().filter(|&label| suggested.is_none_or(|hint| hint.label != label));
    if let Some(vehicle) =
        selected.and_then(|label| board.vehicle(label)).filter(|_| game.takes_moves())
    {
        marks.extend(selection(game, vehicle, cx));
    }
    marks.extend(suggested.iter().flat_map(|&slide| lot::suggestion(board, slide, Colour::WHITE)));
    let burst = progress(age, 140.0, CELEBRATION - 140.0);
    marks.extend(confetti::burst(Point::new(590.0, 250.0), Point::new(-150.0, -20.0), burst));
    marks
}

/// Brackets, and a chevron each way that the vehicle can go.
fn selection(Classic { shown, hand, .. }: &Classic, vehicle: Vehicle, cx: &Context) -> Vec<Mark> {
    let area = lot::area(vehicle).shifted(shown.offset(vehicle, cx.now()) + hand.offset(vehicle));
    let range = shown.board().slide_range(vehicle);
    let chevron = |steps: i8| {
        let direction = Direction::along(vehicle.axis(), steps);
        let way = Point::unit(direction);
        let at = area.nearest_to(area.centre() + way * 200.0) + way * 18.0;
        sprite("chevron", Colour::WHITE, direction as i32 * 90).at(at)
    };
    let open = [*range.start(), *range.end()].into_iter().filter(|&s| s != 0 && !hand.is_holding());
    lot::selection(area).into_iter().chain(open.map(chevron)).collect()
}
