//! The best of every solve, and the count of erasures that keeps erased results erased.

use super::document::{Document, Lines};
use super::format::Kind;
use crate::core::daily::Tier;
use crate::core::progress::{Best, Record, Results};

const ON_THE_DAY: &str = "on-the-day";

#[derive(Default)]
pub struct SavedResults {
    /// How many times progress had been erased when these were written.
    pub epoch: Option<u32>,
    pub results: Results,
}

impl SavedResults {
    /// Those that the first release can read, and the rest.
    pub fn parted(&self) -> [Self; 2] {
        let mut parts = [(); 2].map(|()| Self { epoch: self.epoch, results: Results::default() });
        for (id, record) in self.results.iter() {
            let is_newer = id.as_daily().is_some_and(|daily| daily.tier != Tier::Classic)
                || id.as_bus().is_some_and(|(_, pick)| pick > 0);
            parts[usize::from(is_newer)].results.add(id.clone(), *record);
        }
        parts
    }
}

impl Document for SavedResults {
    const KIND: Kind = Kind::Results;

    fn read_line(&mut self, line: &str) -> Option<()> {
        let number = |word: &str| word.parse::<u32>().ok();
        let words: Vec<_> = line.split(' ').collect();
        let (words, on_the_day) = match words.split_last() {
            Some((&ON_THE_DAY, rest)) => (rest, true),
            _ => (&words[..], false),
        };
        let (id, stars, moves, unaided) = match *words {
            ["epoch", epoch] => return number(epoch).map(|epoch| self.epoch = Some(epoch)),
            [id, stars, moves, "-", "-"] => (id, stars, moves, None),
            [id, stars, moves, best, ms] => {
                (id, stars, moves, Some(Best { moves: number(best)?, ms: number(ms)? }))
            }
            _ => return None,
        };
        let stars = number(stars).filter(|stars| (1..=3).contains(stars))? as u8;
        let moves =
            number(moves).filter(|&n| n > 0 && unaided.is_none_or(|best| best.moves >= n))?;
        self.results.add(id.parse().ok()?, Record { stars, moves, unaided, on_the_day });
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        if let Some(epoch) = self.epoch {
            lines.add(format_args!("epoch {epoch}"));
        }
        for (id, Record { stars, moves, unaided, on_the_day }) in self.results.iter() {
            let best = unaided.map_or("- -".into(), |Best { moves, ms }| format!("{moves} {ms}"));
            let (space, day) = if *on_the_day { (" ", ON_THE_DAY) } else { ("", "") };
            lines.add(format_args!("{id} {stars} {moves} {best}{space}{day}"));
        }
    }
}

#[derive(Default)]
pub struct Epoch(pub u32);

impl Document for Epoch {
    const KIND: Kind = Kind::Epoch;

    fn read_line(&mut self, line: &str) -> Option<()> {
        line.parse().ok().map(|epoch| self.0 = epoch)
    }

    fn write_lines(&self, lines: &mut Lines) {
        lines.add(format_args!("{}", self.0));
    }
}
