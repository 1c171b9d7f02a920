//! Chooses a street's next goal: the next thing that a shortest solution does with the rule, with
//! just the moves that this needs. Where that is far off, it is a place for a vehicle.

use std::cmp::Reverse;

use super::map::Map;
use super::position::{Street, StreetMove};
use super::rules::RuleKind;
use crate::core::aim::Aim;
use crate::core::coach::{FURTHEST, Goal, Guide, MOST_MOVES, line, with_reasons};
use crate::core::deed::Deed;
use crate::core::journey::Journey;
use crate::core::lot::Lot;
use crate::core::vehicle::Label;

impl Guide<Street> for Map {
    fn moves_left(&self, position: &Street) -> Option<u32> {
        self.moves_left(position)
    }

    fn best_move(&self, position: &Street, last_moved: Option<Label>) -> Option<StreetMove> {
        self.solution(position, last_moved).first().copied()
    }

    fn goal(&self, position: &Street, last_moved: Option<Label>) -> Option<Goal<StreetMove>> {
        let solution = self.solution(position, last_moved);
        // The last move is no help until nothing else is left.
        let lengths = 1..solution.len().max(2).min(solution.len() + 1);
        let mut goals: Vec<_> =
            lengths.filter_map(|it| goal_at(it, &solution, position, last_moved, None)).collect();
        goals.retain(|goal| goal.steps.len() <= MOST_MOVES);
        if let Some(index) = goals.iter().position(|goal| goal.deed().is_some()) {
            return Some(self.proved(goals.swap_remove(index), position));
        }
        let appeal = |goal: &Goal<StreetMove>| {
            (goal.is_forced, goal.is_worth_naming(position), goal.steps.len().min(4))
        };
        let nearest = goals.into_iter().take(MOST_MOVES).map(|goal| self.proved(goal, position));
        nearest.min_by_key(|goal| Reverse(appeal(goal)))
    }

    fn goal_towards(
        &self,
        aim: Aim,
        position: &Street,
        last_moved: Option<Label>,
    ) -> Option<Goal<StreetMove>> {
        let mover = |step| Street::slide_of(step).map(|it| it.label);
        let is_free = |step| last_moved.is_some() && mover(step) == last_moved;
        let start = self.index_of(position)?;
        let can_go_on = self.best_moves(start).any(|(step, _)| is_free(step));
        let (mut layer, mut is_seen) =
            (vec![(start, Vec::new())], vec![false; self.count_positions()]);
        for length in 1..=FURTHEST {
            for (here, way) in std::mem::take(&mut layer) {
                for (step, next) in self.best_moves(here) {
                    if is_seen[next] || length == 1 && can_go_on && !is_free(step) {
                        continue;
                    }
                    let (way, there) = ([&way[..], &[step]].concat(), &self.positions[next]);
                    if aim.is_met(there.traffic()) {
                        let solution = [way, self.solution(there, None)].concat();
                        let goal = goal_at(length, &solution, position, last_moved, Some(aim))?;
                        return Some(self.proved(goal, position));
                    }
                    is_seen[next] = true;
                    layer.push((next, way));
                }
            }
        }
        None
    }
}

/// The goal that ends with move number `length` of a solution, if that can be put into words.
fn goal_at(
    length: usize,
    solution: &[StreetMove],
    position: &Street,
    last_moved: Option<Label>,
    aim: Option<Aim>,
) -> Option<Goal<StreetMove>> {
    let own = line::replay(position, &solution[..length]);
    let (first, last) = (own.first()?, own.last()?);
    let fixed =
        usize::from(first.journey.steps != 0 && Some(first.journey.from.label()) == last_moved);
    let moves = [&line::in_order_of_thought(&own, fixed), &solution[length..]].concat();
    let mut steps = with_reasons(position, &moves);
    steps.truncate(line::count_needed(&own, fixed));
    let goal =
        Goal { aim: aim.or(aim_of(last.journey, last.deed, position))?, is_forced: false, steps };

    let moves = goal.moves();
    let is_met = |made: usize| goal.aim.is_met(line::after(position, &moves[..made]).traffic());
    let is_first_arrival = (0..=moves.len()).find(|&made| is_met(made)) == Some(moves.len());
    let has_a_name = goal.deed().is_some() || goal.aim.journey(position)?.steps != 0;
    let is_its_own = goal.aim.label == last.journey.to.label();
    (is_first_arrival && has_a_name && is_its_own).then_some(goal)
}

fn aim_of(
    Journey { to, steps, .. }: Journey,
    deed: Option<Deed>,
    position: &Street,
) -> Option<Aim> {
    let (now, is_round) = (position.traffic().vehicle(to.label())?, position.joins_ends(to));
    // "Further" means nothing to a vehicle that can go round or change lanes, and is too far for a bale.
    let can_turn = position.kinds().contains(&RuleKind::Turntable);
    let is_exact = is_round || can_turn || deed == Some(Deed::PushesBale);
    Some(Aim {
        label: to.label(),
        offset: to.offset(),
        is_forwards: if is_round { steps > 0 } else { to.offset() > now.offset() },
        lane: is_exact.then_some((to.axis(), to.lane())),
    })
}

impl Map {
    /// It is forced if a search that forbids its deed, or else its aim, finds no win. That has to
    /// stay true as the player follows its moves, so none but the last may be forbidden.
    fn proved(&self, goal: Goal<StreetMove>, position: &Street) -> Goal<StreetMove> {
        let is_forbidden = |from: &Street, step, to: &Street| match goal.deed() {
            Some(deed) => from
                .journey(step)
                .is_some_and(|it| it.from.label() == goal.aim.label && from.deed(it) == Some(deed)),
            None => goal.aim.is_met(to.traffic()),
        };
        let played = line::replay(position, &goal.moves());
        let doing = played
            .iter()
            .filter(|it| it.journey.from.label() == goal.aim.label && it.deed == goal.deed());
        let is_done_once = goal.deed().is_none() || doing.count() == 1;
        Goal { is_forced: is_done_once && !self.can_win_without(position, is_forbidden), ..goal }
    }

    fn can_win_without(
        &self,
        position: &Street,
        is_forbidden: impl Fn(&Street, StreetMove, &Street) -> bool,
    ) -> bool {
        let mut waiting: Vec<_> = self.index_of(position).into_iter().collect();
        let mut is_seen = vec![false; self.count_positions()];
        while let Some(here) = waiting.pop() {
            if self.moves_left[here] == Some(0) {
                return true;
            }
            for (step, next) in self.moves(here) {
                if !is_seen[next]
                    && !is_forbidden(&self.positions[here], step, &self.positions[next])
                {
                    is_seen[next] = true;
                    waiting.push(next);
                }
            }
        }
        false
    }
}
