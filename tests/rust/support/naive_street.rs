//! Side streets' rules a second time, on a string, one cell at a time. It shares no code with the game.

use std::collections::{HashMap, HashSet, VecDeque};

const BALE: u8 = b'*';
const EMPTY: u8 = b'o';

/// The lot in line notation, with its bales.
pub type Grid = [u8; 36];

#[derive(Debug, Default)]
pub struct NaiveStreet {
    pub start: Vec<u8>,
    ambulance: Option<u8>,
    ice: Vec<usize>,
    turntable: Option<usize>,
    plate_and_barrier: Option<(usize, usize)>,
    /// Its two ends.
    tunnel: Option<(usize, usize)>,
}

fn cells(grid: &Grid, letter: u8) -> Vec<usize> {
    (0..36).filter(|&cell| grid[cell] == letter).collect()
}

impl NaiveStreet {
    /// From a line of `levels/streets.txt`, less its par.
    pub fn read(line: &str) -> Self {
        let mut words = line.split(' ');
        let mut street = Self { start: words.next().unwrap().into(), ..Self::default() };
        for (rule, at) in words.map(|word| word.split_once(':').unwrap()) {
            let at: Vec<usize> = at.split(',').map(|it| it.parse().unwrap()).collect();
            match rule {
                "ambulance" => {
                    let mut upwards = (1..6).rev().map(|row| 6 * row + at[0] % 6);
                    let grid = &street.start;
                    let lowest = upwards
                        .find(|&it| grid[it].is_ascii_uppercase() && grid[it] == grid[it - 6]);
                    street.ambulance = lowest.map(|cell| grid[cell]);
                }
                "ice" => street.ice = at,
                "turntable" => street.turntable = Some(at[0]),
                "barrier" => street.plate_and_barrier = Some((at[0], at[1])),
                "tunnel" => street.tunnel = Some((at[0], at[1])),
                _ => at.into_iter().for_each(|cell| street.start[cell] = BALE),
            }
        }
        street
    }

    pub fn grid(&self) -> Grid {
        self.start[..].try_into().unwrap()
    }

    pub fn is_won(&self, grid: &Grid) -> bool {
        match self.ambulance {
            Some(letter) => !grid.contains(&b'A') && !grid.contains(&letter),
            None => cells(grid, b'A') == [16, 17],
        }
    }

    fn beside(&self, cell: usize, stride: usize, is_forwards: bool) -> Option<usize> {
        let place = if stride == 1 { cell % 6 } else { cell / 6 };
        let tunnel = self.tunnel.filter(|(first, last)| last - first == 5 * stride);
        match (is_forwards, place) {
            (true, 5) => tunnel.filter(|it| it.1 == cell).map(|it| it.0),
            (false, 0) => tunnel.filter(|it| it.0 == cell).map(|it| it.1),
            (true, _) => Some(cell + stride),
            (false, _) => Some(cell - stride),
        }
    }

    fn one_cell_on(
        &self,
        grid: &Grid,
        letter: u8,
        is_forwards: bool,
        is_open: bool,
    ) -> Option<Grid> {
        let own = cells(grid, letter);
        let stride = if own[0] / 6 == own[1] / 6 { 1 } else { 6 };
        let mut next = grid.map(|it| if it == letter { EMPTY } else { it });
        for &cell in &own {
            let to = self.beside(cell, stride, is_forwards)?;
            if next[to] == BALE {
                let beyond =
                    self.beside(to, stride, is_forwards).filter(|&it| next[it] == EMPTY)?;
                next.swap(to, beyond);
            }
            let is_barred = !is_open && self.plate_and_barrier.is_some_and(|it| it.1 == to);
            if next[to] != EMPTY || is_barred {
                return None;
            }
            next[to] = letter;
        }
        Some(next)
    }

    fn turned(&self, grid: &Grid) -> Option<Grid> {
        let clockwise = [0, 1, 7, 6].map(|it| it + self.turntable.unwrap_or(0));
        let on_it: Vec<_> =
            clockwise.iter().map(|&it| grid[it]).filter(|&it| it != EMPTY).collect();
        let is_wholly_on =
            |&letter: &u8| cells(grid, letter).iter().all(|it| clockwise.contains(it));
        let mut next = *grid;
        for index in 0..4 {
            next[clockwise[(index + 1) % 4]] = grid[clockwise[index]];
        }
        (self.turntable.is_some() && !on_it.is_empty() && on_it.iter().all(is_wholly_on))
            .then_some(next)
    }

    /// Each legal move by name, and where it leads.
    pub fn moves(&self, grid: &Grid) -> Vec<(String, Grid)> {
        let mut moves: Vec<_> =
            self.turned(grid).map(|next| ("turn".into(), next)).into_iter().collect();
        for letter in (b'A'..=b'Z').filter(|letter| grid.contains(letter)) {
            let is_open = self.plate_and_barrier.is_some_and(|(plate, barrier)| {
                grid[barrier] == letter || grid[plate] != EMPTY && grid[plate] != letter
            });
            for (sign, is_forwards) in [('+', true), ('-', false)] {
                let mut here = *grid;
                for distance in 1..=5 {
                    let Some(next) = self.one_cell_on(&here, letter, is_forwards, is_open) else {
                        break;
                    };
                    here = next;
                    let own = cells(&here, letter);
                    let has_left = self.ambulance.is_some()
                        && (letter == b'A' && own == [16, 17]
                            || self.ambulance == Some(letter) && own[0] / 6 == 4);
                    if !own.iter().any(|cell| self.ice.contains(cell)) {
                        let after =
                            here.map(|it| if has_left && it == letter { EMPTY } else { it });
                        moves.push((format!("{}{sign}{distance}", letter as char), after));
                    }
                }
            }
        }
        moves
    }

    /// Every position, with its distance from the start. `None` if there are more than `most`.
    pub fn distances(&self, start: Grid, most: usize) -> Option<HashMap<Grid, u32>> {
        let (mut seen, mut waiting) = (HashMap::from([(start, 0)]), VecDeque::from([start]));
        while let Some(here) = waiting.pop_front() {
            for (_, next) in self.moves(&here).into_iter().filter(|_| !self.is_won(&here)) {
                if !seen.contains_key(&next) {
                    seen.insert(next, seen[&here] + 1);
                    waiting.push_back(next);
                }
            }
            if seen.len() > most {
                return None;
            }
        }
        Some(seen)
    }

    /// Whether some play wins in which no move is forbidden.
    pub fn can_win(&self, start: Grid, is_forbidden: impl Fn(&Grid, &str, &Grid) -> bool) -> bool {
        let (mut seen, mut waiting) = (HashSet::from([start]), vec![start]);
        while let Some(here) = waiting.pop() {
            if self.is_won(&here) {
                return true;
            }
            let allowed = self
                .moves(&here)
                .into_iter()
                .filter(|(name, next)| !is_forbidden(&here, name, next));
            waiting.extend(allowed.map(|(_, next)| next).filter(|&next| seen.insert(next)));
        }
        false
    }
}
