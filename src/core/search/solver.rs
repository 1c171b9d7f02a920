//! The shortest way out. Positions are met in order of their distance from the start, so the first
//! solved one ends a shortest solution.

use super::outcome::{Counts, Outcome};
use super::queue::Queue;
use super::space::{Position, Space};
use super::visited::Visited;
use crate::core::board::Board;
use crate::core::vehicle::Move;

/// A shortest solution, or `None` if no sequence of moves frees the red car. Its length is the
/// board's par. A solved board has the empty solution.
pub fn solve(board: &Board) -> Option<Vec<Move>> {
    let mut solver = Solver::new(board);
    loop {
        match solver.advance(usize::MAX) {
            Some(Outcome::Solved(moves)) => return Some(moves),
            Some(Outcome::Unsolvable) => return None,
            None => {}
        }
    }
}

/// A breadth-first search that can be advanced a few steps at a time.
pub struct Solver {
    space: Space,
    visited: Visited,
    queue: Queue,
    /// For each expanded position, the queue's length before its neighbours joined. This stands in
    /// for a parent pointer on every position.
    first_child: Vec<u32>,
    layer_ends: Vec<usize>,
    /// The position from which one move wins, once it has been met.
    winner: Option<usize>,
}

impl Solver {
    pub fn new(board: &Board) -> Self {
        let space = Space::new(board);
        let (mut visited, mut queue) = (Visited::new(space.size), Queue::with_room_for(256));
        let start = space.start();
        visited.insert(start.rank);
        queue.push(start);
        Self { space, visited, queue, first_child: Vec::new(), layer_ends: vec![1], winner: None }
    }

    /// Expands up to `steps` positions, and gives the outcome once it is known.
    pub fn advance(&mut self, steps: usize) -> Option<Outcome> {
        if self.space.is_solved(self.queue.all()[0]) {
            return Some(Outcome::Solved(Vec::new()));
        }
        for _ in 0..steps {
            let (index, queued) = (self.first_child.len(), self.queue.all().len());
            let Some(&position) = self.queue.all().get(index) else { break };
            if index == self.reach() {
                self.layer_ends.push(queued);
            }
            let slides = self.space.slides(position);
            if let Some(solved) = self.space.win(position, slides) {
                self.winner = Some(index);
                return Some(Outcome::Solved(self.moves_to(solved)));
            }
            self.first_child.push(queued as u32);
            let visited = &mut self.visited;
            self.queue.push_neighbours(&self.space, position, slides, |rank| visited.insert(rank));
        }
        (self.first_child.len() == self.queue.all().len()).then_some(Outcome::Unsolvable)
    }

    /// How many positions lie no further from the start than the one last looked at. Unlike the
    /// count of those expanded, this does not depend on the order of moves.
    pub fn reach(&self) -> usize {
        self.layer_ends[self.layer_ends.len() - 1]
    }

    pub fn counts(&self) -> Counts {
        Counts {
            explored: self.first_child.len() + usize::from(self.winner.is_some()),
            deepest: self.layer_ends.len() - 1 + usize::from(self.winner.is_some()),
        }
    }

    /// Where each layer ends among the positions found. The last layer may still be growing.
    pub fn layers(&self) -> Vec<usize> {
        let found = self.queue.all().len();
        self.layer_ends.iter().copied().chain((found > self.reach()).then_some(found)).collect()
    }

    /// The position found `index`th.
    pub fn board_at(&self, index: usize) -> Option<Board> {
        self.queue.all().get(index).map(|&position| self.space.unpack(position))
    }

    /// The positions on the shortest path by index, up to the one before the last move.
    pub fn path(&self) -> Vec<usize> {
        let parent = |&index: &usize| {
            self.first_child.partition_point(|&first| first as usize <= index).checked_sub(1)
        };
        let mut path: Vec<_> = std::iter::successors(self.winner, parent).collect();
        path.reverse();
        path
    }

    fn moves_to(&self, solved: Position) -> Vec<Move> {
        let path = self.path().into_iter().map(|index| self.queue.all()[index]);
        self.space.moves_along(&path.chain([solved]).collect::<Vec<_>>())
    }
}
