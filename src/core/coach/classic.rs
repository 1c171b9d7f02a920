//! Chooses the classic game's next goal: of the places that a shortest solution soon takes some
//! vehicle, the one that a person would call the idea.

use std::cmp::Reverse;

use super::goal::{FURTHEST, Goal, MOST_MOVES, with_reasons};
use super::guide::Guide;
use super::line::{self, Played};
use super::story::stretches;
use super::technique::Technique;
use super::weakness::Costs;
use crate::core::aim::Aim;
use crate::core::board::Board;
use crate::core::lot::Lot;
use crate::core::search::Distances;
use crate::core::vehicle::{Label, Move, TRUCK};

/// Some moves, and a shortest solution that begins with them.
struct Candidate {
    aim: Aim,
    length: usize,
    solution: Vec<Played<Move>>,
}

impl Candidate {
    fn new(board: &Board, moves: Vec<Move>, distances: &Distances) -> Option<Self> {
        let rest = distances.solution(&line::after(board, &moves), None);
        let (length, solution) = (moves.len(), line::replay(board, &[moves, rest].concat()));
        let last = solution.get(length.checked_sub(1)?)?;
        let (label, offset) = (last.step.label, last.journey.to.offset());
        let aim =
            Aim { label, offset, is_forwards: offset > board.vehicle(label)?.offset(), lane: None };
        Some(Self { aim, length, solution })
    }

    /// Whether the aim is met by its last move, and not before.
    fn is_first_arrival(&self, board: &Board) -> bool {
        let mut own = self.solution[..self.length - 1]
            .iter()
            .filter(|played| played.step.label == self.aim.label);
        !self.aim.is_met(board) && !own.any(|played| self.aim.is_met_at(played.journey.to.offset()))
    }

    fn travel(&self, board: &Board) -> u8 {
        board.vehicle(self.aim.label).map_or(0, |from| from.offset().abs_diff(self.aim.offset))
    }

    /// An idea is a large and lasting change that takes some preparing, to a place with a name.
    /// A shuffle of one cell that is soon taken back is only a means to one.
    fn appeal(&self, board: &Board) -> usize {
        let to = self.solution[self.length - 1].journey.to;
        let travel = self.travel(board);
        let later = &self.solution[self.length..];
        let moves_again = later.iter().position(|played| played.step.label == to.label());
        let is_passing =
            moves_again.is_some_and(|wait| (later[wait].step.steps > 0) == self.aim.is_forwards);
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
        let is_free = last_moved == Some(own[0].step.label);
        let mut moves = line::in_order_of_thought(own, is_free.into());
        moves.extend(rest.iter().map(|played| played.step));
        let mut steps = with_reasons(board, &moves);
        steps.truncate(self.length);
        Goal { aim: self.aim, is_forced, steps }
    }
}

impl Guide<Board> for Distances {
    fn moves_left(&self, board: &Board) -> Option<u32> {
        self.moves_left(board)
    }

    fn best_move(&self, board: &Board, last_moved: Option<Label>) -> Option<Move> {
        self.best_move(board, last_moved)
    }

    fn goal(&self, board: &Board, last_moved: Option<Label>) -> Option<Goal> {
        // "Get the red car out" is no help until nothing else is left.
        let most = MOST_MOVES.min(self.moves_left(board)?.checked_sub(1)?.max(1) as usize);
        let lines = self.approaches(board, last_moved, most).into_iter();
        let candidates = lines.filter_map(|moves| Candidate::new(board, moves, self));
        let mut ranked: Vec<(usize, Candidate)> = Vec::new();
        for candidate in candidates.filter(|candidate| candidate.is_first_arrival(board)) {
            let appeal = candidate.appeal(board);
            ranked
                .insert(ranked.partition_point(|(other, _)| *other >= appeal), (appeal, candidate));
        }
        let forced = ranked.iter().position(|(_, candidate)| self.is_forced(board, candidate.aim));
        // Where the player has a choice, a long slide is no idea: the plainest way is the one to show.
        let plainest = || {
            (0..ranked.len()).min_by_key(|&index| {
                (ranked[index].1.travel(board), Reverse(ranked[index].1.length))
            })
        };
        let (_, best) = ranked.swap_remove(forced.or_else(plainest)?);
        Some(best.into_goal(board, last_moved, forced.is_some()))
    }

    fn goal_towards(&self, aim: Aim, board: &Board, last_moved: Option<Label>) -> Option<Goal> {
        let mut lines = self.approaches(board, last_moved, FURTHEST).into_iter();
        let moves = lines
            .find(|moves| aim.is_met(line::after(board, moves).traffic()))
            .filter(|_| !aim.is_met(board))?;
        let candidate = Candidate { aim, ..Candidate::new(board, moves, self)? };
        Some(candidate.into_goal(board, last_moved, self.is_forced(board, aim)))
    }

    fn costs(&self, positions: &[Board]) -> Option<Costs> {
        let mut costs = Costs::default();
        for (technique, lost) in blame(positions, self) {
            if let Some(technique) = technique {
                costs.add(technique, lost);
            }
        }
        Some(costs)
    }
}

/// Each stretch of a solve: the technique that it began or ended by needing, and the moves lost in it.
pub fn blame(positions: &[Board], distances: &Distances) -> Vec<(Option<Technique>, usize)> {
    let moves_left: Vec<_> = positions.iter().map_while(|it| distances.moves_left(it)).collect();
    let needed = |index: usize| Technique::needed_at(&positions[index], distances);
    stretches(&moves_left)
        .into_iter()
        .map(|(from, to)| (needed(from).or_else(|| needed(to)), to - from))
        .collect()
}
