//! What the coach points at on the board.

use super::game::{Coached, LotGame};
use super::ladder::GoalChange;
use super::marks;
use crate::app::board::DrawOptions;
use crate::app::contract::Context;
use crate::app::draw::Mark;
use crate::core::coach::Chain;
use crate::core::{Aim, Label, Vehicle};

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

pub fn draw(game: &LotGame<impl Coached>, options: &mut DrawOptions, cx: &Context) -> Vec<Mark> {
    let (board, coaching, mut marks) = (game.board.position(), Coaching::of(game), Vec::new());
    let shift = |vehicle: Vehicle| game.board.offset(vehicle, cx.now());
    let labels = board.traffic().vehicles().iter().map(|vehicle| vehicle.label());
    options.marked = coaching.chain.0.first().map(|link| link.journey.from.label());
    options.dimmed = labels.filter(|&label| coaching.is_bystander(label)).collect();
    if let Some(aim) = coaching.aim
        && let Some(vehicle) = board.traffic().vehicle(aim.label)
    {
        options.under = marks::bay(aim, board, cx.hero());
        marks.extend(marks::flag(aim, board, shift(vehicle)));
    }
    if game.demonstrated().is_none() {
        marks.extend(marks::chain(&coaching.chain, board));
    }
    if let Some(vehicle) = coaching.reached.and_then(|label| board.traffic().vehicle(label)) {
        marks.extend(marks::reached(vehicle, board, shift(vehicle)));
    }
    if let Some((hand, step)) = game.demonstrated() {
        marks.extend(marks::demonstration(hand, step, board, cx));
    }
    marks
}
