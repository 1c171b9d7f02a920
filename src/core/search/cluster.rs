//! Every position's distance from the exit, in two passes. The first lists all that can be reached.
//! Moves are reversible, so the second can walk outward from the solved positions.

use super::distances::Distances;
use super::queue::Queue;
use super::space::{Position, Space};
use super::visited::Visited;
use crate::core::board::Board;

/// Every position that can be reached from a board, those beyond a solved one included.
pub struct Cluster {
    space: Space,
    positions: usize,
    /// The positions, nearest to the exit first. Empty if none is solved.
    by_distance: Queue,
    /// Where each distance's positions end in `by_distance`.
    layer_ends: Vec<usize>,
}

impl Cluster {
    /// Explores the whole cluster of `board`.
    pub fn of(board: &Board) -> Self {
        Self::within(board, usize::MAX).expect("no cluster is that large")
    }

    /// How many positions there are.
    pub fn positions(&self) -> usize {
        self.positions
    }

    /// The length of a shortest solution of the board, or `None` if it has none.
    pub fn par(&self) -> Option<u32> {
        let start = self.space.start().rank;
        let distance = self.layers().position(|layer| layer.iter().any(|p| p.rank == start))?;
        Some(distance as u32)
    }

    /// The position furthest from a solved one, lettered in reading order, or `None` if there is
    /// no solution. Of several, it is the one with the smallest line.
    pub fn hardest_start(&self) -> Option<Board> {
        first_in_line(&self.space, self.layers().last()?)
    }

    /// The par of [`Cluster::hardest_start`].
    pub fn hardest_par(&self) -> Option<u32> {
        self.layer_ends.len().checked_sub(1).map(|par| par as u32)
    }
}

#[doc(hidden)]
impl Cluster {
    /// The cluster, or `None` if it has more than `limit` positions.
    pub fn within(board: &Board, limit: usize) -> Option<Self> {
        let space = Space::new(board);
        let (reached, visited) = list_reachable(&space, limit);
        if reached.all().len() > limit {
            return None;
        }
        let (by_distance, layer_ends) = order_by_distance(&space, reached.all(), visited);
        Some(Self { space, positions: reached.all().len(), by_distance, layer_ends })
    }

    /// The positions this many moves from the exit.
    pub fn boards_at(&self, distance: u32) -> Vec<Board> {
        let layer = self.layers().nth(distance as usize).unwrap_or_default();
        layer.iter().map(|&position| self.space.unpack(position)).collect()
    }

    pub fn into_distances(self) -> Distances {
        let (mut distances, mut distance) = (Distances::new(self.space, self.positions), 0);
        for (index, position) in self.by_distance.all().iter().enumerate() {
            distance += u8::from(index == self.layer_ends[usize::from(distance)]);
            distances.insert(position.rank, distance);
        }
        distances
    }

    fn layers(&self) -> impl Iterator<Item = &[Position]> {
        let starts = std::iter::once(&0).chain(&self.layer_ends);
        starts.zip(&self.layer_ends).map(|(&start, &end)| &self.by_distance.all()[start..end])
    }
}

pub(super) fn first_in_line(space: &Space, positions: &[Position]) -> Option<Board> {
    positions
        .iter()
        .map(|&position| space.unpack(position).lettered())
        .min_by_key(|board| board.line())
}

/// It stops short once it has more than `limit` positions.
pub(super) fn list_reachable(space: &Space, limit: usize) -> (Queue, Visited) {
    let (mut queue, mut visited) = (Queue::with_room_for(256), Visited::new(space.size));
    let start = space.start();
    visited.insert(start.rank);
    queue.push(start);
    let mut next = 0;
    while let Some(&position) = queue.all().get(next) {
        queue.push_neighbours(space, position, space.slides(position), |rank| visited.insert(rank));
        if queue.all().len() > limit {
            break;
        }
        next += 1;
    }
    (queue, visited)
}

/// `unmet` starts as the whole cluster, so the first pass's set serves again.
pub(super) fn order_by_distance(
    space: &Space,
    all: &[Position],
    mut unmet: Visited,
) -> (Queue, Vec<usize>) {
    let mut queue = Queue::with_room_for(all.len());
    for &position in all.iter().filter(|&&position| space.is_solved(position)) {
        unmet.remove(position.rank);
        queue.push(position.as_start());
    }
    let mut layer_ends = Vec::new();
    let mut layer = 0..queue.all().len();
    while !layer.is_empty() {
        layer_ends.push(layer.end);
        for index in layer.clone() {
            let position = queue.all()[index];
            queue.push_neighbours(space, position, space.slides(position), |r| unmet.remove(r));
        }
        layer = layer.end..queue.all().len();
    }
    (queue, layer_ends)
}
