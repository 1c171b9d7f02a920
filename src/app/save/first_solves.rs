//! How each Daily went the first time, which is the result that is shared.

use super::document::{Document, Lines};
use super::format::Kind;
use crate::core::progress::PuzzleId;

/// The figures of one solve. A `Record` has the best of many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solve {
    pub stamp: u64,
    pub stars: u8,
    pub moves: u32,
    pub ms: u32,
    pub helped: bool,
}

#[derive(Default)]
pub struct FirstSolves(Vec<(PuzzleId, Solve)>);

impl FirstSolves {
    pub fn get(&self, id: &PuzzleId) -> Option<Solve> {
        self.0.iter().find(|(known, _)| known == id).map(|&(_, solve)| solve)
    }

    pub fn set(&mut self, id: PuzzleId, solve: Solve) {
        self.0.retain(|(known, _)| *known != id);
        self.0.push((id, solve));
    }

    /// Of two for one puzzle, the earlier stays.
    pub fn merge(&mut self, other: Self) {
        for (id, solve) in other.0 {
            if self.get(&id).is_none_or(|known| solve.stamp < known.stamp) {
                self.set(id, solve);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Document for FirstSolves {
    const KIND: Kind = Kind::FirstSolves;

    fn read_line(&mut self, line: &str) -> Option<()> {
        let [id, stamp, stars, moves, ms, help] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let solve = Solve {
            stamp: stamp.parse().ok()?,
            stars: stars.parse().ok().filter(|stars| (1..=3).contains(stars))?,
            moves: moves.parse().ok()?,
            ms: ms.parse().ok()?,
            helped: help != "unaided",
        };
        self.0.push((id.parse().ok()?, solve));
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        for (id, Solve { stamp, stars, moves, ms, helped }) in &self.0 {
            let help = if *helped { "helped" } else { "unaided" };
            lines.add(format_args!("{id} {stamp} {stars} {moves} {ms} {help}"));
        }
    }
}
