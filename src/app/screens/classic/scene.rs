//! The classic game on the canvas.

use super::game::Classic;
use super::ladder::GoalChange;
use super::{marks, traffic};
use crate::app::contract::Context;
use crate::app::draw::motion::progress;
use crate::app::draw::{Colour, Form, Mark, confetti, lot, sprite};
use crate::app::geometry::Point;
use crate::app::play::CELEBRATION;
use crate::core::aim::Aim;
use crate::core::coach::Chain;
use crate::core::geometry::Direction;
use crate::core::vehicle::{Label, Vehicle};

/// What the coach is pointing at.
struct Coaching {
    aim: Option<Aim>,
    chain: Chain,
    reached: Option<Label>,
}

impl Coaching {
    fn of(Classic { solution, ladder, shown, session, .. }: &Classic) -> Self {
        let chain = |moves: &[_]| Chain::of(shown.board(), moves);
        match solution {
            Some(solution) => Self {
                aim: solution.goal().map(|(goal, ..)| goal.aim),
                chain: chain(solution.coming().as_slice()),
                reached: solution.reached().map(|goal| goal.aim.label),
            },
            None => Self {
                aim: ladder.goal().map(|goal| goal.aim),
                chain: chain(&ladder.reason().map(|goal| goal.moves()).unwrap_or_default()),
                reached: match ladder.change() {
                    Some(GoalChange::Reached(aim)) if !session.is_won() => Some(aim.label),
                    _ => None,
                },
            },
        }
    }

    fn is_bystander(&self, label: Label) -> bool {
        let Chain(links) = &self.chain;
        let mut named =
            links.iter().map(|link| link.from.label()).chain(self.aim.map(|aim| aim.label));
        links.len() > 1 && named.all(|named| named != label)
    }
}

pub fn draw(game: &Classic, cx: &Context) -> Vec<Mark> {
    let Classic { shown, hand, session, .. } = game;
    let (board, now) = (shown.board(), cx.now());
    let age = session.celebration(cx).filter(|_| game.solution.is_none()).unwrap_or(0.0);
    let coaching = Coaching::of(game);
    let shift = |vehicle: Vehicle| shown.offset(vehicle, now) + hand.offset(vehicle);
    let mut marks = traffic::draw(game, age, |label| coaching.is_bystander(label), cx);
    let marked = coaching.chain.0.first().map(|link| link.from.label());
    let selected = hand.selected().filter(|&label| Some(label) != marked && !hand.is_holding());
    if let Some(vehicle) =
        selected.and_then(|label| board.vehicle(label)).filter(|_| game.takes_moves())
    {
        marks.extend(selection(game, vehicle, cx));
    }
    if let Some((aim, vehicle)) =
        coaching.aim.and_then(|aim| Some((aim, board.vehicle(aim.label)?)))
    {
        marks.extend(marks::ghost(aim, board, shown.hero));
        if marked.is_none() {
            marks.extend(marks::trail(aim, board, shift(vehicle)));
        }
    }
    marks.extend(marks::chain(&coaching.chain, board));
    let reached = coaching.reached.and_then(|label| board.vehicle(label));
    marks.extend(reached.map(|vehicle| marks::reached(vehicle, shift(vehicle))));
    marks.extend(
        game.demonstrated()
            .iter()
            .flat_map(|(shown, slide)| marks::demonstration(shown, *slide, board, cx)),
    );
    if let Some((piece, brightness, _)) = hand.flash(cx) {
        let outline = Form::Box(lot::piece_area(piece).grown(-6.0), 24.0);
        let flash =
            [outline.clone().fill(Colour::WHITE.opacity(45)), outline.stroke(Colour::WHITE, 7.0)];
        marks.extend(flash.map(|mark| mark.faded(brightness)));
    }
    let burst = |delay| progress(age, delay, CELEBRATION - delay);
    marks.extend(confetti::burst(
        Point::new(590.0, 250.0),
        Point::new(-150.0, -20.0),
        burst(140.0),
    ));
    if session.source().is_boss() {
        marks.extend(confetti::burst(Point::new(130.0, 110.0), Point::default(), burst(300.0)));
        marks.extend(confetti::burst(Point::new(240.0, 470.0), Point::default(), burst(460.0)));
    }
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
    let open = [*range.start(), *range.end()].into_iter().filter(|&s| s != 0);
    lot::selection(area).into_iter().chain(open.map(chevron)).collect()
}
