//! What the coach needs to know of a puzzle.

use super::goal::{Goal, with_reasons};
use super::weakness::Costs;
use crate::core::aim::Aim;
use crate::core::lot::Lot;
use crate::core::vehicle::Label;

/// It knows the way from every position of one puzzle. `last_moved` can go on at no cost.
pub trait Guide<R: Lot> {
    /// `None` if it cannot be won.
    fn moves_left(&self, position: &R) -> Option<u32>;

    fn best_move(&self, position: &R, last_moved: Option<Label>) -> Option<R::Move>;

    /// The idea in a position, or `None` if it is solved or cannot be.
    fn goal(&self, position: &R, last_moved: Option<Label>) -> Option<Goal<R::Move>>;

    /// The way to an aim that was set earlier, unless no shortest solution meets it soon.
    fn goal_towards(
        &self,
        aim: Aim,
        position: &R,
        last_moved: Option<Label>,
    ) -> Option<Goal<R::Move>>;

    /// The moves that each technique cost in a solve, in a game that has the techniques.
    fn costs(&self, _positions: &[R]) -> Option<Costs> {
        None
    }
}

/// A whole shortest solution, goal by goal. `tick` is called after each, since they can be slow.
pub fn explain<R: Lot>(
    start: &R,
    guide: &impl Guide<R>,
    mut tick: impl FnMut(),
) -> Vec<Goal<R::Move>> {
    let (mut goals, mut position) = (Vec::new(), *start);
    while let Some(goal) = guide.goal(&position, None) {
        position = goal.outcome(&position);
        goals.push(goal);
        tick();
    }
    // Each goal could only guess how the solution would go on.
    let moves: Vec<_> = goals.iter().flat_map(Goal::moves).collect();
    let steps = goals.iter_mut().flat_map(|goal| &mut goal.steps);
    for (guess, known) in steps.zip(with_reasons(start, &moves)) {
        *guess = known;
    }
    goals
}
