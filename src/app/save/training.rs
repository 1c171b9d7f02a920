//! Training's log, as it is saved.

use super::document::{Document, Lines};
use super::format::Kind;
use crate::core::packed::Packed;
use crate::core::training::{Deal, End, Log, Steer};

const FLAGS: [&str; 4] = ["again", "helped", "easier", "harder"];
const ENDS: [(End, &str); 3] =
    [(End::Open, "open"), (End::Passed, "passed"), (End::Skipped, "skipped")];

#[derive(Clone, Default)]
pub struct SavedTraining {
    /// How many times progress had been erased when it was written.
    pub epoch: Option<u32>,
    pub log: Log,
}

fn read_deal(line: &str) -> Option<Deal> {
    let words: Vec<_> = line.split(' ').collect();
    let (&[stamp, day, board, par, level, end], flags) = words.split_first_chunk()?;
    let small = |word: &str| word.parse::<u8>().ok().filter(|&n| n > 0).map(u32::from);
    let board = board.parse::<Packed>().ok()?.board()?;
    let named = ENDS.iter().find(|(_, name)| *name == end).map(|&(end, _)| end);
    let [is_return, is_helped, is_easier, is_harder] = FLAGS.map(|flag| flags.contains(&flag));
    flags.iter().all(|flag| FLAGS.contains(flag)).then_some(Deal {
        is_return,
        is_helped,
        end: named.or_else(|| end.parse().ok().map(End::Solved))?,
        steer: is_harder.then_some(Steer::Harder).or(is_easier.then_some(Steer::Easier)),
        ..Deal::new(stamp.parse().ok()?, day.parse().ok()?, board, small(par)?, small(level)?)
    })
}

fn write_deal(deal: &Deal) -> String {
    let Deal { stamp, day, board, par, level, is_return, is_helped, end, steer } = *deal;
    let end = match end {
        End::Solved(moves) => moves.to_string(),
        _ => ENDS.iter().filter(|(known, _)| *known == end).map(|&(_, name)| name).collect(),
    };
    let flags = [is_return, is_helped, steer == Some(Steer::Easier), steer == Some(Steer::Harder)];
    let set = FLAGS.into_iter().zip(flags).filter(|&(_, is_set)| is_set);
    let line = format!("{stamp} {day} {} {par} {level} {end}", Packed::of(&board));
    set.fold(line, |line, (flag, _)| line + " " + flag)
}

impl Document for SavedTraining {
    const KIND: Kind = Kind::Training;

    fn read_line(&mut self, line: &str) -> Option<()> {
        match line.split_once(' ') {
            Some(("epoch", epoch)) => self.epoch = Some(epoch.parse().ok()?),
            Some(_) => _ = self.log.add(read_deal(line)?),
            None => {
                let (stars, board) = line.split_at_checked(1)?;
                self.log.meet(board.parse().ok()?, stars.parse().ok().filter(|&stars| stars <= 3)?);
            }
        }
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        self.epoch.iter().for_each(|epoch| lines.add(format_args!("epoch {epoch}")));
        self.log.met().iter().for_each(|met| lines.add(format_args!("{}{}", met.stars, met.board)));
        self.log.deals().iter().for_each(|deal| lines.add(write_deal(deal)));
    }
}
