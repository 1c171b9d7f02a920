//! A search's queue. Whether a neighbour is new is a coin toss to the processor, so the queue
//! takes every neighbour and keeps the new ones without a branch.

use super::space::{Position, Slides, Space};

/// No position has more moves: at most four in each of twelve lanes.
const MOST_MOVES: usize = 64;

pub struct Queue {
    /// Longer than `len`: the tail is scratch space.
    slots: Vec<Position>,
    len: usize,
}

impl Queue {
    pub fn with_room_for(positions: usize) -> Self {
        Self { slots: vec![Position::default(); positions + MOST_MOVES], len: 0 }
    }

    /// Every position ever queued, in order.
    #[inline(always)]
    pub fn all(&self) -> &[Position] {
        &self.slots[..self.len]
    }

    pub fn push(&mut self, position: Position) {
        self.scratch()[0] = position;
        self.len += 1;
    }

    /// Queues the neighbours of `position` whose rank is `wanted`. Positions must come in the queue's order.
    #[inline(always)]
    pub fn push_neighbours(
        &mut self,
        space: &Space,
        position: Position,
        slides: Slides,
        mut wanted: impl FnMut(u32) -> bool,
    ) {
        let scratch = self.scratch();
        let mut kept = 0;
        space.for_each_neighbour(position, space.untried(position, slides), |neighbour| {
            scratch[kept % MOST_MOVES] = neighbour;
            kept += usize::from(wanted(neighbour.rank));
        });
        self.len += kept;
    }

    #[inline(always)]
    fn scratch(&mut self) -> &mut [Position; MOST_MOVES] {
        if self.slots.len() < self.len + MOST_MOVES {
            self.grow();
        }
        self.slots[self.len..].first_chunk_mut().expect("room was just made")
    }

    #[cold]
    fn grow(&mut self) {
        self.slots.resize(self.len + 4 * MOST_MOVES, Position::default());
    }
}
