//! The versions of the save format, and the steps that lead from each to the next.

use std::borrow::Cow;

/// Which document some lines are from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Results,
    Epoch,
    Settings,
    Place,
    Library,
    Draft,
    Edits,
    Attempt,
    EarlierDrafts,
    FirstSolves,
    Training,
    Made,
    Collection,
    Win,
    Aim,
}

/// Turns a document's lines into those of the next version.
pub type Upgrade = fn(Kind, Vec<String>) -> Vec<String>;

/// The first upgrade leads from version 1 to 2, and so on.
#[derive(Clone, Copy)]
pub struct Format(pub &'static [Upgrade]);

impl Format {
    /// Adding an upgrade here raises the version. `docs/saves.md` says when that is worth it.
    pub const CURRENT: Self = Self(&[]);

    pub fn version(self) -> u64 {
        1 + self.0.len() as u64
    }

    /// Lines that an earlier version wrote, as this one would have.
    pub fn upgrade<'a>(
        self,
        version: u64,
        kind: Kind,
        lines: impl Iterator<Item = &'a str>,
    ) -> Vec<Cow<'a, str>> {
        let upgrades = (1..).zip(self.0).filter(|&(from, _)| from >= version);
        upgrades.fold(lines.map(Cow::Borrowed).collect(), |lines, (_, upgrade)| {
            let lines = lines.into_iter().map(Cow::into_owned).collect();
            upgrade(kind, lines).into_iter().map(Cow::Owned).collect()
        })
    }
}
