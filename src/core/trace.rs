//! All that a player did, and when: undos and resets too, which a list of moves forgets.

use std::fmt;
use std::str::FromStr;

use super::history::{History, Rules};
use super::street::StreetMove;

/// A longer attempt is known only by its totals.
pub const MOST_ACTS: usize = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Any classic move is one of these too.
    Play(StreetMove),
    Undo,
    Redo,
    Reset,
    Skip,
}

const WORDS: [(Act, &str); 4] =
    [(Act::Undo, "undo"), (Act::Redo, "redo"), (Act::Reset, "reset"), (Act::Skip, "skip")];

/// Each act, with the milliseconds on the clock. It reads and prints as `B+2@0 undo@1530`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace(pub Vec<(u32, Act)>);

/// A game, with a count of all that has been done in it.
#[derive(Clone)]
pub struct Replay<R: Rules> {
    pub history: History<R>,
    /// Every move that was made, even if it was then undone or reset.
    pub moves: u32,
    pub resets: u32,
}

impl Trace {
    pub fn add(&mut self, ms: u32, act: Act) {
        if self.0.len() < MOST_ACTS {
            self.0.push((ms, act));
        }
    }
}

impl<R: Rules> Replay<R> {
    pub fn new(start: R) -> Self {
        Self { history: History::new(start), moves: 0, resets: 0 }
    }

    /// Tells whether it could be done. `read` gives the game's own form of a move.
    pub fn apply(&mut self, act: Act, read: impl Fn(StreetMove) -> Option<R::Move>) -> bool {
        match act {
            Act::Play(step) => {
                let is_new = read(step).and_then(|step| self.history.make(step));
                self.moves += u32::from(is_new == Some(true));
                is_new.is_some()
            }
            Act::Undo => self.history.undo(),
            Act::Redo => self.history.redo(),
            Act::Reset => {
                let has_moved = self.history.reset();
                self.resets += u32::from(has_moved);
                has_moved
            }
            Act::Skip => false,
        }
    }
}

impl fmt::Display for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &(ms, act)) in self.0.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { " " })?;
            match act {
                Act::Play(step) => step.fmt(f)?,
                _ => f.write_str(WORDS.iter().find(|it| it.0 == act).map_or("", |it| it.1))?,
            }
            write!(f, "@{ms}")?;
        }
        Ok(())
    }
}

impl FromStr for Trace {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let read = |word: &str| {
            let (act, ms) = word.split_once('@')?;
            let named = WORDS.iter().find(|it| it.1 == act).map(|it| it.0);
            Some((ms.parse().ok()?, named.or_else(|| act.parse().ok().map(Act::Play))?))
        };
        text.split_terminator(' ').map(read).collect::<Option<_>>().map(Self).ok_or(())
    }
}
