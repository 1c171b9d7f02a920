//! Chooses the next goal: of the places that a shortest solution soon takes some vehicle, the one
//! that a person would call the idea.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::line::{self, Played};
use crate::core::aim::Aim;
use crate::core::board::Board;
use crate::core::search::Distances;
use crate::core::vehicle::{Label, Move, TRUCK, Vehicle};

/// A new goal is at most this many moves away. One that the player is working on is kept until it
/// is further than `FURTHEST`.
pub const MOST_MOVES: usize = 8;
const FURTHEST: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub aim: Aim,
    /// Whether every solution meets the aim, and not only the shortest.
    pub is_forced: bool,
    /// The start of a shortest solution. Its last move is the first to meet the aim.
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub slide: Move,
    /// A vehicle whose later move crosses a cell that this one leaves.
    pub makes_room_for: Option<Label>,
    /// Where that move ends, in cells along its lane.
    pub other_goes_to: u8,
}

/// Some moves, and a shortest solution that begins with them.
struct Candidate {
    aim: Aim,
    length: usize,
    solution: Vec<Played>,
}

impl Candidate {
    fn new(board: &Board, moves: Vec<Move>, distances: &Distances) -> Option<Self> {
        let rest = distances.solution(&line::after(board, &moves), None);
        let (length, solution) = (moves.len(), line::replay(board, &[moves, rest].concat()));
        let last = solution.get(length.checked_sub(1)?)?;
        let (label, offset) = (last.slide.label, last.to.offset());
        let aim = Aim { label, offset, is_forwards: offset > board.vehicle(label)?.offset() };
        Some(Self { aim, length, solution })
    }

    /// Whether the aim is met by its last move, and not before.
    fn is_first_arrival(&self, board: &Board) -> bool {
        let mut own = self.solution[..self.length - 1]
            .iter()
            .filter(|played| played.slide.label == self.aim.label);
        !self.aim.is_met(board) && !own.any(|played| self.aim.is_met_at(played.to.offset()))
    }

    fn travel(&self, board: &Board) -> u8 {
        board.vehicle(self.aim.label).map_or(0, |from| from.offset().abs_diff(self.aim.offset))
    }

    /// An idea is a large and lasting change that takes some preparing, to a place with a name.
    /// A shuffle of one cell that is soon taken back is only a means to one.
    fn appeal(&self, board: &Board) -> usize {
        let Played { to, .. } = self.solution[self.length - 1];
        let travel = self.travel(board);
        let later = &self.solution[self.length..];
        let moves_again = later.iter().position(|played| played.slide.label == to.label());
        let is_passing =
            moves_again.is_some_and(|wait| (later[wait].slide.steps > 0) == self.aim.is_forwards);
        usize::from(travel * (travel + 1))
            + 2 * self.length.min(6)
            + moves_again.unwrap_or(9).min(9) / 2
            + 3 * usize::from(to.is_at_kerb())
            + 2 * usize::from(to.is_in_a_corner())
            + 3 * usize::from(to.length() == TRUCK)
            + 3 * usize::from(!is_passing)
    }

    fn into_goal(self, board: &Board, last_moved: Option<Label>, is_forced: bool) -> Goal {
        let (own, rest) = self.solution.split_at(self.length);
        let is_free = last_moved == Some(own[0].slide.label);
        let mut moves = line::in_order_of_thought(own, is_free.into());
        moves.extend(rest.iter().map(|played| played.slide));
        let mut steps = with_reasons(board, &moves);
        steps.truncate(self.length);
        Goal { aim: self.aim, is_forced, steps }
    }
}

fn with_reasons(board: &Board, moves: &[Move]) -> Vec<Step> {
    let played = line::replay(board, moves);
    let step = |index: usize| {
        let other = line::beneficiary(&played, index).map(|later| played[later].to);
        Step {
            slide: played[index].slide,
            makes_room_for: other.map(Vehicle::label),
            other_goes_to: other.map_or(0, Vehicle::offset),
        }
    };
    (0..played.len()).map(step).collect()
}

impl Goal {
    /// The idea in a position, or `None` if it is solved or cannot be.
    pub fn of(board: &Board, last_moved: Option<Label>, distances: &Distances) -> Option<Self> {
        // "Get the red car out" is no help until nothing else is left.
        let most = MOST_MOVES.min(distances.moves_left(board)?.checked_sub(1)?.max(1) as usize);
        let lines = distances.approaches(board, last_moved, most).into_iter();
        let candidates = lines.filter_map(|moves| Candidate::new(board, moves, distances));
        let mut ranked: Vec<(usize, Candidate)> = Vec::new();
        for candidate in candidates.filter(|candidate| candidate.is_first_arrival(board)) {
            let appeal = candidate.appeal(board);
            ranked
                .insert(ranked.partition_point(|(other, _)| *other >= appeal), (appeal, candidate));
        }
        let forced =
            ranked.iter().position(|(_, candidate)| distances.is_forced(board, candidate.aim));
        // Where the player has a choice, a long slide is no idea: the plainest way is the one to show.
        let plainest = || {
            (0..ranked.len()).min_by_key(|&index| {
                (ranked[index].1.travel(board), Reverse(ranked[index].1.length))
            })
        };
        let (_, best) = ranked.swap_remove(forced.or_else(plainest)?);
        Some(best.into_goal(board, last_moved, forced.is_some()))
    }

    /// The way to an aim that was set earlier, unless no shortest solution meets it soon.
    pub fn towards(
        aim: Aim,
        board: &Board,
        last_moved: Option<Label>,
        distances: &Distances,
    ) -> Option<Self> {
        let mut lines = distances.approaches(board, last_moved, FURTHEST).into_iter();
        let moves = lines
            .find(|moves| aim.is_met(&line::after(board, moves)))
            .filter(|_| !aim.is_met(board))?;
        let candidate = Candidate { aim, ..Candidate::new(board, moves, distances)? };
        Some(candidate.into_goal(board, last_moved, distances.is_forced(board, aim)))
    }

    /// Driving out is no idea, and nor is a shuffle of one cell to nowhere in particular.
    pub fn is_worth_naming(&self, board: &Board) -> bool {
        let (Some(from), Some(to)) = (board.vehicle(self.aim.label), self.aim.place(board)) else {
            return false;
        };
        let is_exit = to.is_red() && to.is_at_far_end();
        !is_exit && (to.is_at_kerb() || from.offset().abs_diff(to.offset()) > 1)
    }

    pub fn moves(&self) -> Vec<Move> {
        self.steps.iter().map(|step| step.slide).collect()
    }

    /// The position once its moves are made.
    pub fn outcome(&self, board: &Board) -> Board {
        line::after(board, &self.moves())
    }
}

/// A whole shortest solution, goal by goal. `tick` is called after each, since they can be slow.
pub fn explain(board: &Board, distances: &Distances, mut tick: impl FnMut()) -> Vec<Goal> {
    let (mut goals, mut position) = (Vec::new(), *board);
    while let Some(goal) = Goal::of(&position, None, distances) {
        position = goal.outcome(&position);
        goals.push(goal);
        tick();
    }
    // Each goal could only guess how the solution would go on.
    let moves: Vec<_> = goals.iter().flat_map(Goal::moves).collect();
    let steps = goals.iter_mut().flat_map(|goal| &mut goal.steps);
    for (guess, known) in steps.zip(with_reasons(board, &moves)) {
        *guess = known;
    }
    goals
}
