//! The shortest way out. Positions are met in order of their distance from the start, so the first
//! solved one ends a shortest solution.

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Solved(Vec<Move>),
    Unsolvable,
}

/// A breadth-first search that can be advanced a few steps at a time.
pub struct Solver {
    space: Space,
    visited: Visited,
    queue: Queue,
    /// For each expanded position, the queue's length before its neighbours joined. This stands in
    /// for a parent pointer on every position.
    first_child: Vec<u32>,
    layer_end: usize,
}

impl Solver {
    pub fn new(board: &Board) -> Self {
        let space = Space::new(board);
        let (mut visited, mut queue) = (Visited::new(space.size), Queue::with_room_for(256));
        let start = space.start();
        visited.insert(start.rank);
        queue.push(start);
        Self { space, visited, queue, first_child: Vec::new(), layer_end: 1 }
    }

    /// Expands up to `steps` positions, and gives the outcome once it is known.
    pub fn advance(&mut self, steps: usize) -> Option<Outcome> {
        if self.space.is_solved(self.queue.all()[0]) {
            return Some(Outcome::Solved(Vec::new()));
        }
        for _ in 0..steps {
            let (index, queued) = (self.first_child.len(), self.queue.all().len());
            let Some(&position) = self.queue.all().get(index) else { break };
            if index == self.layer_end {
                self.layer_end = queued;
            }
            let slides = self.space.slides(position);
            if let Some(solved) = self.space.win(position, slides) {
                return Some(Outcome::Solved(self.moves_to(index, solved)));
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
        self.layer_end
    }

    fn moves_to(&self, mut index: usize, solved: Position) -> Vec<Move> {
        let mut path = vec![self.space.unpack(solved)];
        loop {
            path.push(self.space.unpack(self.queue.all()[index]));
            if index == 0 {
                break;
            }
            index = self.first_child.partition_point(|&first| first as usize <= index) - 1;
        }
        path.windows(2).rev().filter_map(|pair| move_between(&pair[1], &pair[0])).collect()
    }
}

fn move_between(before: &Board, after: &Board) -> Option<Move> {
    let (from, to) = before.vehicles().iter().zip(after.vehicles()).find(|(a, b)| a != b)?;
    Some(Move { label: from.label(), steps: to.offset() as i8 - from.offset() as i8 })
}
