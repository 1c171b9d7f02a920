//! Every position that a start leads to, and how far each is from a win. Not all moves can be taken
//! back, so one breadth-first search finds the positions, and another goes backwards from the wins.

use rustc_hash::FxHashMap;

use super::position::{Street, StreetMove};
use crate::core::lot::Lot;
use crate::core::vehicle::Label;

/// The forward search, which can be done a little at a time.
pub struct Survey {
    positions: Vec<Street>,
    indices: FxHashMap<u128, u32>,
    /// For each position so far, its moves and the indices that they lead to. A win has none.
    moves: Vec<Vec<(StreetMove, u32)>>,
}

impl Survey {
    pub fn new(start: Street) -> Self {
        let indices = [(start.key(), 0)].into_iter().collect();
        Self { positions: vec![start], indices, moves: Vec::new() }
    }

    pub fn count_positions(&self) -> usize {
        self.positions.len()
    }

    /// Looks on from this many more positions, and tells whether none is left.
    pub fn advance(&mut self, count: usize) -> bool {
        for _ in 0..count {
            let Some(&position) = self.positions.get(self.moves.len()) else { break };
            let mut moves = Vec::with_capacity(16);
            if !position.is_solved() {
                position.for_each_move(|step, next| moves.push((step, self.index(next))));
            }
            self.moves.push(moves);
        }
        self.moves.len() == self.positions.len()
    }

    fn index(&mut self, position: &Street) -> u32 {
        *self.indices.entry(position.key()).or_insert_with(|| {
            self.positions.push(*position);
            self.positions.len() as u32 - 1
        })
    }

    pub fn finish(mut self) -> Map {
        self.advance(usize::MAX);
        let Self { positions, indices, moves } = self;
        let mut ways_in = vec![Vec::new(); positions.len()];
        for (from, moves) in moves.iter().enumerate() {
            for &(_, to) in moves {
                ways_in[to as usize].push(from);
            }
        }
        let mut moves_left: Vec<_> =
            positions.iter().map(|it| it.is_solved().then_some(0)).collect();
        let mut layer: Vec<_> =
            (0..positions.len()).filter(|&it| moves_left[it].is_some()).collect();
        let mut distance = 0;
        while !layer.is_empty() {
            distance += 1;
            for to in std::mem::take(&mut layer) {
                for &from in &ways_in[to] {
                    if moves_left[from].is_none() {
                        moves_left[from] = Some(distance);
                        layer.push(from);
                    }
                }
            }
        }
        Map { positions, indices, moves, moves_left }
    }
}

pub struct Map {
    /// The start is the first.
    pub(super) positions: Vec<Street>,
    indices: FxHashMap<u128, u32>,
    moves: Vec<Vec<(StreetMove, u32)>>,
    /// `None` where the game can no longer be won.
    pub(super) moves_left: Vec<Option<u32>>,
}

impl Map {
    pub fn of(start: Street) -> Self {
        Survey::new(start).finish()
    }

    pub fn count_positions(&self) -> usize {
        self.positions.len()
    }

    /// `None` if it cannot be won, or is not on the map.
    pub fn moves_left(&self, position: &Street) -> Option<u32> {
        self.moves_left[self.index_of(position)?]
    }

    /// A shortest one. On a tie it goes on with the vehicle last moved, and else takes the least slide.
    pub fn solution(&self, position: &Street, mut last_moved: Option<Label>) -> Vec<StreetMove> {
        let (mut solution, mut here) = (Vec::new(), self.index_of(position));
        while let Some(index) = here {
            let best = self.best_moves(index).min_by_key(|&(step, _)| {
                Street::slide_of(step).map(|it| (Some(it.label) != last_moved, it.steps.abs()))
            });
            solution.extend(best.map(|(step, _)| step));
            (here, last_moved) = (best.map(|(_, next)| next), None);
        }
        solution
    }

    pub(super) fn index_of(&self, position: &Street) -> Option<usize> {
        self.indices.get(&position.key()).map(|&index| index as usize)
    }

    pub(super) fn moves(&self, index: usize) -> impl Iterator<Item = (StreetMove, usize)> {
        self.moves[index].iter().map(|&(step, next)| (step, next as usize))
    }

    /// Those that lead nearer to a win.
    pub(super) fn best_moves(&self, index: usize) -> impl Iterator<Item = (StreetMove, usize)> {
        let nearer = self.moves_left[index].and_then(|left| left.checked_sub(1));
        self.moves(index)
            .filter(move |&(_, next)| nearer.is_some() && self.moves_left[next] == nearer)
    }
}

/// The fewest moves that win, if that is no more than `most`.
pub fn par_within(start: Street, most: u32) -> Option<u32> {
    let mut survey = Survey::new(start);
    for moves in 1..=most {
        let known = survey.positions.len();
        survey.advance(known - survey.moves.len());
        if survey.positions[known..].iter().any(Street::is_solved) {
            return Some(moves);
        }
    }
    None
}
