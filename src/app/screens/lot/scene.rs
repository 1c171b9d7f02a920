//! The game on the canvas.

use super::coached::Coached;
use super::game::LotGame;
use super::ladder::GoalChange;
use super::marks;
use crate::app::board::DrawOptions;
use crate::app::contract::Context;
use crate::app::draw::{Mark, confetti, progress};
use crate::app::geometry::Point;
use crate::app::play::CELEBRATION;
use crate::core::coach::Chain;
use crate::core::{Aim, Label, Vehicle};

/// What the coach is pointing at.
struct Coaching {
    aim: Option<Aim>,
    chain: Chain,
    reached: Option<Label>,
}

impl Coaching {
    fn of(game: &LotGame<impl Coached>) -> Self {
        let LotGame { solution, ladder, board, session, .. } = game;
        match solution {
            Some(solution) => Self {
                aim: solution.goal().map(|(goal, ..)| goal.aim),
                chain: Chain::of(board.shown.board(), &solution.coming_steps()),
                reached: solution.reached().map(|goal| goal.aim.label),
            },
            None => Self {
                // The moves have the board to themselves.
                aim: game.shown_goal().filter(|_| ladder.reason().is_none()).map(|goal| goal.aim),
                chain: game.chain(),
                reached: match ladder.change() {
                    Some(GoalChange::Reached(aim))
                        if !session.is_won() && !session.brief.is_wordless =>
                    {
                        Some(aim.label)
                    }
                    _ => None,
                },
            },
        }
    }

    fn is_bystander(&self, label: Label) -> bool {
        let Chain(links) = &self.chain;
        let mut named =
            links.iter().flat_map(|link| [Some(link.journey.from), link.makes_room_for]).flatten();
        links.len() > 1 && label != Label::RED && named.all(|named| named.label() != label)
    }
}

pub fn draw(game: &LotGame<impl Coached>, cx: &Context) -> Vec<Mark> {
    let (shown, session) = (&game.board.shown, &game.session);
    let (board, now) = (shown.board(), cx.now());
    let age = session.celebration(cx).filter(|_| game.solution.is_none()).unwrap_or(0.0);
    let coaching = Coaching::of(game);
    let shift = |vehicle: Vehicle| game.board.offset(vehicle, now);
    let marked = coaching.chain.0.first().map(|link| link.journey.from.label());
    let labels = board.traffic().vehicles().iter().map(|vehicle| vehicle.label());
    let options = DrawOptions {
        since_win: age,
        is_boss: session.brief.bar.heading.is_boss,
        takes_moves: game.takes_moves(),
        marked,
        dimmed: labels.filter(|&label| coaching.is_bystander(label)).collect(),
        under: coaching.aim.map(|aim| marks::bay(aim, board, shown.hero)).unwrap_or_default(),
    };
    let mut marks = game.board.draw(&options, cx);
    if let Some((aim, vehicle)) =
        coaching.aim.and_then(|aim| Some((aim, board.traffic().vehicle(aim.label)?)))
    {
        marks.extend(marks::flag(aim, board, shift(vehicle)));
    }
    if game.demonstrated().is_none() {
        marks.extend(marks::chain(&coaching.chain, board));
    }
    let reached = coaching.reached.and_then(|label| board.traffic().vehicle(label));
    marks.extend(reached.map(|it| marks::reached(it, board, shift(it))).unwrap_or_default());
    if let Some((hand, step)) = game.demonstrated() {
        marks.extend(marks::demonstration(hand, step, board, cx));
    }
    let burst = |delay| progress(age, delay, CELEBRATION - delay);
    let (gate, drift) = (Point::new(590.0, 250.0), Point::new(-150.0, -20.0));
    marks.extend(confetti::burst(gate, drift, burst(140.0)));
    if options.is_boss {
        marks.extend(confetti::burst(Point::new(130.0, 110.0), Point::default(), burst(300.0)));
        marks.extend(confetti::burst(Point::new(240.0, 470.0), Point::default(), burst(460.0)));
    }
    marks
}
