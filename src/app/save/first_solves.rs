//! How each Daily went the first time, which is the result that is shared.

use super::document::{Document, Lines};
use super::format::Kind;
use crate::app::text::Choice;
use crate::core::coach::Strip;
use crate::core::progress::PuzzleId;

/// In order of how much each gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    None,
    MovesLeft,
    Hints,
    Solution,
}

impl Help {
    const ALL: [Self; 4] = [Self::None, Self::MovesLeft, Self::Hints, Self::Solution];
}

impl Choice for Help {
    fn key(self) -> &'static str {
        ["unaided", "moves-left", "hints", "solution"][self as usize]
    }
}

/// The figures of one solve. A `Record` has the best of many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solve {
    pub stamp: u64,
    pub stars: u8,
    pub moves: u32,
    pub ms: u32,
    pub help: Help,
    /// It comes a moment after the rest, when the solve has been judged.
    pub strip: Option<Strip>,
}

#[derive(Default)]
pub struct FirstSolves {
    solves: Vec<(PuzzleId, Solve)>,
    /// The help had so far on those not yet solved. Starting again does not clear it.
    helped: Vec<(PuzzleId, Help)>,
}

impl FirstSolves {
    pub fn get(&self, id: &PuzzleId) -> Option<Solve> {
        self.solves.iter().find(|(known, _)| known == id).map(|&(_, solve)| solve)
    }

    pub fn note_help(&mut self, id: PuzzleId, help: Help) {
        let help = help.max(self.take_help(&id));
        self.helped.push((id, help));
    }

    fn take_help(&mut self, id: &PuzzleId) -> Help {
        self.helped
            .extract_if(.., |(known, _)| known == id)
            .map(|(_, help)| help)
            .max()
            .unwrap_or(Help::None)
    }

    pub fn set(&mut self, id: PuzzleId, solve: Solve) {
        let help = Some(self.take_help(&id)).filter(|&noted| noted != Help::None);
        let solve = Solve { help: help.unwrap_or(solve.help), ..solve };
        self.solves.retain(|(known, _)| *known != id);
        self.solves.push((id, solve));
    }

    /// `moves` tells the first solve's strip from a replay's.
    pub fn note_strip(&mut self, id: &PuzzleId, moves: u32, strip: Strip) {
        for (_, solve) in
            self.solves.iter_mut().filter(|(known, it)| known == id && it.moves == moves)
        {
            solve.strip.get_or_insert(strip);
        }
    }

    /// Of two for one puzzle, the earlier stays.
    pub fn merge(&mut self, other: Self) {
        other.helped.into_iter().for_each(|(id, help)| self.note_help(id, help));
        for (id, solve) in other.solves {
            if self.get(&id).is_none_or(|known| solve.stamp < known.stamp) {
                self.take_help(&id);
                self.set(id, solve);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.solves.is_empty() && self.helped.is_empty()
    }
}

impl Document for FirstSolves {
    const KIND: Kind = Kind::FirstSolves;

    fn read_line(&mut self, line: &str) -> Option<()> {
        let (line, strip) = match line.split_once(" strip ") {
            Some((line, strip)) => (line, Some(strip.parse().ok()?)),
            None => (line, None),
        };
        let (line, help) = line.rsplit_once(' ')?;
        let help = Help::ALL.into_iter().find(|known| known.key() == help)?;
        let [id, stamp, stars, moves, ms] = line.split(' ').collect::<Vec<_>>()[..] else {
            return line.parse().ok().map(|id| self.helped.push((id, help)));
        };
        let solve = Solve {
            stamp: stamp.parse().ok()?,
            stars: stars.parse().ok().filter(|stars| (1..=3).contains(stars))?,
            moves: moves.parse().ok()?,
            ms: ms.parse().ok()?,
            help,
            strip,
        };
        self.solves.push((id.parse().ok()?, solve));
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        for (id, Solve { stamp, stars, moves, ms, help, strip }) in &self.solves {
            let strip = strip.map(|strip| format!(" strip {strip}")).unwrap_or_default();
            lines.add(format_args!("{id} {stamp} {stars} {moves} {ms} {}{strip}", help.key()));
        }
        for (id, help) in &self.helped {
            lines.add(format_args!("{id} {}", help.key()));
        }
    }
}
