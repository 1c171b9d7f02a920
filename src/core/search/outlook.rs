//! What lies ahead of a position: where shortest solutions can take each vehicle, and where every
//! solution must.

use super::distances::Distances;
use super::space::Position;
use super::visited::Visited;
use crate::core::aim::Aim;
use crate::core::board::Board;
use crate::core::geometry::SIDE;
use crate::core::vehicle::{Label, Move};

impl Distances {
    /// For each place that a vehicle can come to within `most` moves of a shortest solution, the
    /// fewest such moves that bring it there. The shortest lines come first.
    ///
    /// If the vehicle last moved can go on towards the exit they all begin with that, since it is free.
    pub fn approaches(
        &self,
        board: &Board,
        last_moved: Option<Label>,
        most: usize,
    ) -> Vec<Vec<Move>> {
        let Some((start, left)) = self.space.pack(board).zip(self.moves_left(board)) else {
            return Vec::new();
        };
        let free = self
            .best_move(board, last_moved)
            .map(|best| best.label)
            .filter(|&label| Some(label) == last_moved);
        let (mut lines, mut found) = (Vec::new(), [[false; SIDE as usize]; Label::COUNT]);
        // Each position, with the index of the one before it.
        let (mut tree, mut visited) = (vec![(start, 0)], Visited::new(self.space.size));
        let mut layer = 0..1;
        for nearer in (0..left).rev().take(most) {
            for index in layer.clone() {
                let here = tree[index].0;
                self.space.for_each_neighbour(here, self.space.slides(here), |next| {
                    if self.at(next) != Some(nearer) {
                        return;
                    }
                    let (label, offset) = self.space.arrival(here, next);
                    if index == 0 && free.is_some_and(|free| free != label) {
                        return;
                    }
                    if !std::mem::replace(&mut found[label.index()][usize::from(offset)], true) {
                        lines.push(self.space.moves_along(&path(&tree, index, next)));
                    }
                    if visited.insert(next.rank) {
                        tree.push((next, index));
                    }
                });
            }
            layer = layer.end..tree.len();
        }
        lines
    }

    /// Whether every solution of `board` meets an aim, which a search that forbids it proves.
    pub fn is_forced(&self, board: &Board, aim: Aim) -> bool {
        let (Some(start), Some(vehicle)) = (self.space.pack(board), board.vehicle(aim.label))
        else {
            return false;
        };
        let offset_at = self.space.offsets_of(board, vehicle);
        // By distance. Trying the nearest first soon finds a way round, where there is one.
        let mut waiting: Vec<Vec<Position>> = vec![Vec::new(); usize::from(u8::MAX)];
        let (mut visited, mut nearest) = (Visited::new(self.space.size), waiting.len());
        let mut here = start;
        while !self.space.is_solved(here) {
            self.space.for_each_neighbour(here, self.space.slides(here), |next| {
                if !aim.is_met_at(offset_at(next))
                    && visited.insert(next.rank)
                    && let Some(left) = self.at(next)
                {
                    waiting[left as usize].push(next);
                    nearest = nearest.min(left as usize);
                }
            });
            let next = waiting
                .iter_mut()
                .enumerate()
                .skip(nearest)
                .find_map(|(left, all)| Some((left, all.pop()?)));
            let Some(next) = next else { return true };
            (nearest, here) = next;
        }
        false
    }
}

fn path(tree: &[(Position, usize)], last: usize, end: Position) -> Vec<Position> {
    let indices = std::iter::successors(Some(last), |&index| (index > 0).then(|| tree[index].1));
    let mut path: Vec<_> = std::iter::once(end).chain(indices.map(|index| tree[index].0)).collect();
    path.reverse();
    path
}
