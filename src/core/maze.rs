//! A maze for showing search on a map that anyone can read. Carving and searching both advance a
//! step at a time.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::geometry::Direction;

pub const COLUMNS: usize = 25;
pub const ROWS: usize = 15;
pub const ROOMS: usize = COLUMNS * ROWS;
/// Cells are numbered row by row, so the run is from the first to the last.
pub const START: usize = 0;
pub const GOAL: usize = ROOMS - 1;

pub fn neighbour(room: usize, direction: Direction) -> Option<usize> {
    let (across, down) = direction.step();
    let column =
        (room % COLUMNS).checked_add_signed(across.into()).filter(|&column| column < COLUMNS)?;
    let row = (room / COLUMNS).checked_add_signed(down.into()).filter(|&row| row < ROWS)?;
    Some(row * COLUMNS + column)
}

/// Recursive backtracking, on an explicit stack. It enters each cell once, so the passages form a
/// spanning tree.
pub struct Maze {
    /// The cell that each carved cell was entered from. The start is its own.
    entered_from: Vec<Option<usize>>,
    trail: Vec<usize>,
    rng: Pcg32,
}

impl Maze {
    /// Fully walled, with the cursor at the start.
    pub fn new(seed: u64) -> Self {
        let mut entered_from = vec![None; ROOMS];
        entered_from[START] = Some(START);
        Self { entered_from, trail: vec![START], rng: Pcg32::seed_from_u64(seed) }
    }

    /// Opens one wall, or backs up one cell.
    pub fn carve(&mut self) {
        let Some(room) = self.cursor() else { return };
        let around = Direction::ALL.into_iter().filter_map(|direction| neighbour(room, direction));
        let uncarved: Vec<_> = around.filter(|&next| self.entered_from[next].is_none()).collect();
        if uncarved.is_empty() {
            self.trail.pop();
        } else {
            let next = uncarved[self.rng.random_range(0..uncarved.len() as u32) as usize];
            self.entered_from[next] = Some(room);
            self.trail.push(next);
        }
    }

    /// Where the carving has got to, until it is done.
    pub fn cursor(&self) -> Option<usize> {
        self.trail.last().copied()
    }

    /// Each carved cell, with the cell that it was entered from.
    pub fn carved(&self) -> impl Iterator<Item = (usize, usize)> {
        self.entered_from.iter().enumerate().filter_map(|(room, &from)| Some((room, from?)))
    }

    /// The next cell in a direction, unless a wall is in the way.
    pub fn through(&self, room: usize, direction: Direction) -> Option<usize> {
        neighbour(room, direction).filter(|&next| {
            self.entered_from[next] == Some(room) || self.entered_from[room] == Some(next)
        })
    }
}

/// Breadth-first search takes the open cell nearest the start. A* also counts the distance left as
/// the crow would walk it.
pub struct Walk {
    is_a_star: bool,
    /// Each cell's predecessor and its distance from the start.
    met: Vec<Option<(usize, usize)>>,
    open: Vec<usize>,
    explored: Vec<usize>,
}

impl Walk {
    pub fn new(is_a_star: bool) -> Self {
        let mut met = vec![None; ROOMS];
        met[START] = Some((START, 0));
        Self { is_a_star, met, open: vec![START], explored: Vec::new() }
    }

    /// Explores one cell.
    pub fn step(&mut self, maze: &Maze) {
        let distance = |room: usize| self.met[room].map_or(0, |(_, distance)| distance);
        let guess = |room: usize| {
            if self.is_a_star { COLUMNS - room % COLUMNS + ROWS - room / COLUMNS } else { 0 }
        };
        let best = (0..self.open.len())
            .min_by_key(|&index| distance(self.open[index]) + guess(self.open[index]));
        let Some(best) = best.filter(|_| !self.has_arrived()) else { return };
        let further = distance(self.open[best]) + 1;
        let room = self.open.remove(best);
        self.explored.push(room);
        for next in Direction::ALL.into_iter().filter_map(|direction| maze.through(room, direction))
        {
            if self.met[next].is_none() {
                self.met[next] = Some((room, further));
                self.open.push(next);
            }
        }
    }

    pub fn explored(&self) -> &[usize] {
        &self.explored
    }

    pub fn has_arrived(&self) -> bool {
        self.explored.last() == Some(&GOAL)
    }

    /// The cells from the goal back to the start, once it has been reached.
    pub fn path(&self) -> Vec<usize> {
        let back = |&room: &usize| self.met[room].map(|(from, _)| from).filter(|_| room != START);
        std::iter::successors(self.has_arrived().then_some(GOAL), back).collect()
    }
}
