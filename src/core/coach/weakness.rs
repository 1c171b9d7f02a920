//! Which technique costs a player most moves.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::technique::Technique;

/// The latest solves that count.
const SOLVES: usize = 40;
/// A technique is named once it has cost this many moves, over this many solves.
const LEAST_MOVES: u32 = 12;
const LEAST_SOLVES: usize = 4;
/// Each half of the solves must have needed it this often, to tell a trend.
const LEAST_NEEDED: u32 = 4;

/// For each technique, how often one solve turned on it, and the moves lost there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Costs([(u8, u8); 6]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Better,
    Same,
    Worse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    pub technique: Technique,
    /// What it has cost, in so many solves.
    pub moves: u32,
    pub solves: usize,
    /// Of the later half of those against the earlier, if both tell enough.
    pub trend: Option<Trend>,
}

impl Costs {
    pub fn add(&mut self, technique: Technique, moves: usize) {
        let (needed, lost) = &mut self.0[technique as usize];
        *needed = needed.saturating_add(1);
        *lost = lost.saturating_add(moves.try_into().unwrap_or(u8::MAX));
    }
}

/// How often some solves needed a technique, and the moves that it cost.
fn total(solves: &[Costs], technique: Technique) -> (u32, u32) {
    let each = solves.iter().map(|costs| costs.0[technique as usize]);
    each.fold((0, 0), |sum, (needed, lost)| (sum.0 + u32::from(needed), sum.1 + u32::from(lost)))
}

impl Weakness {
    /// `solves` has the oldest first. `None` unless one technique stands out.
    pub fn of(solves: &[Costs]) -> Option<Self> {
        let solves = &solves[solves.len().saturating_sub(SOLVES)..];
        let cost = |technique| total(solves, technique).1;
        let technique = Technique::ALL.into_iter().max_by_key(|&it| cost(it))?;
        let moves = cost(technique);
        let stands_out =
            Technique::ALL.into_iter().all(|it| it == technique || 5 * cost(it) <= 4 * moves);
        let spoilt = solves.iter().filter(|costs| costs.0[technique as usize].1 > 0).count();
        (stands_out && moves >= LEAST_MOVES && spoilt >= LEAST_SOLVES).then(|| Self {
            technique,
            moves,
            solves: solves.len(),
            trend: trend(solves, technique),
        })
    }
}

/// By the moves lost each time that it was needed. A change of under a third is none.
fn trend(solves: &[Costs], technique: Technique) -> Option<Trend> {
    let (earlier, later) = solves.split_at(solves.len() / 2);
    let (earlier, later) = (total(earlier, technique), total(later, technique));
    let (then, now) = (earlier.1 * later.0, later.1 * earlier.0);
    (earlier.0.min(later.0) >= LEAST_NEEDED).then_some(match () {
        () if 3 * now < 2 * then => Trend::Better,
        () if 3 * then < 2 * now => Trend::Worse,
        () => Trend::Same,
    })
}

/// `NEEDED/LOST` for each technique in turn, with commas between.
impl fmt::Display for Costs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (needed, lost)) in self.0.iter().enumerate() {
            write!(f, "{}{needed}/{lost}", if index == 0 { "" } else { "," })?;
        }
        Ok(())
    }
}

impl FromStr for Costs {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (mut costs, mut figures) = (Self::default(), text.split([',', '/']));
        let mut next = || figures.next().and_then(|it| it.parse().ok()).ok_or(());
        for pair in &mut costs.0 {
            *pair = (next()?, next()?);
        }
        Ok(costs)
    }
}
