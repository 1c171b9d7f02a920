//! Everything that Training has dealt. Two logs merge by union, in any order and any number of times.
//!
//! It stays small by keeping whole deals only for the latest, and for the last of each month. What
//! one copy has let go, any larger copy would let go too, so that commutes with merging.

use super::deal::{Deal, End, News, Steer};
use super::estimate::{Estimate, LEVELS, Outcome};
use crate::core::board::Board;
use crate::core::date::Date;
use crate::core::likeness::Likeness;
use crate::core::packed::Packed;

/// The level has long forgotten any earlier.
const LATEST: usize = 200;
/// Days until a puzzle comes back the first time, and the second. There is no third.
const DAYS_AWAY: [i32; 2] = [3, 10];
/// New puzzles between two that come back.
const BETWEEN_RETURNS: usize = 2;

/// All that is kept of every board ever dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Met {
    pub board: Packed,
    pub stars: u8,
    likeness: Likeness,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    /// The oldest first.
    deals: Vec<Deal>,
    /// In order of their packed boards.
    met: Vec<Met>,
}

impl Log {
    pub fn deals(&self) -> &[Deal] {
        &self.deals
    }

    pub fn met(&self) -> &[Met] {
        &self.met
    }

    pub fn latest(&self) -> &[Deal] {
        &self.deals[self.deals.len().saturating_sub(LATEST)..]
    }

    /// Tells whether it was new or had news.
    pub fn add(&mut self, deal: Deal) -> bool {
        let known = self.index_of(&deal).ok().map(|index| self.deals[index]);
        self.meet(Packed::of(&deal.board), deal.stars());
        match self.index_of(&deal) {
            Ok(index) => self.deals[index] = self.deals[index].merged(deal),
            Err(index) => self.deals.insert(index, deal),
        }
        let old = self.deals.len().saturating_sub(LATEST);
        let month = |index: usize| self.deals[index].day.month_start(0);
        if let Some(index) = (0..old).find(|&index| month(index) == month(index + 1)) {
            self.deals.remove(index);
        }
        self.index_of(&deal).ok().map(|index| self.deals[index]) != known
    }

    pub fn meet(&mut self, board: Packed, stars: u8) {
        match self.met.binary_search_by_key(&board, |met| met.board) {
            Ok(index) => self.met[index].stars = stars.max(self.met[index].stars),
            Err(index) => {
                self.met.insert(index, Met { board, stars, likeness: board.pieces().collect() })
            }
        }
    }

    /// Tells how many deals were new or had news.
    pub fn merge(&mut self, other: &Self) -> usize {
        other.met.iter().for_each(|met| self.meet(met.board, met.stars));
        other.deals.iter().rev().filter(|&&deal| self.add(deal)).count()
    }

    /// The log's own copy of a deal, which may be further on.
    pub fn current(&self, deal: &Deal) -> Deal {
        self.index_of(deal).map_or(*deal, |index| self.deals[index])
    }

    /// Tells whether that changed anything.
    pub fn note(&mut self, deal: &Deal, news: News) -> bool {
        self.add(self.current(deal).after(news))
    }

    fn index_of(&self, deal: &Deal) -> Result<usize, usize> {
        let lines = |other: &Deal| other.board.line().cmp(&deal.board.line());
        self.deals.binary_search_by(|other| other.stamp.cmp(&deal.stamp).then_with(|| lines(other)))
    }

    /// The puzzle in progress.
    pub fn open(&self) -> Option<&Deal> {
        self.latest().iter().rfind(|deal| deal.end == End::Open)
    }

    /// Whether this board, or a near copy of it, has been dealt.
    pub fn has_met(&self, board: &Board) -> bool {
        let likeness = Likeness::of(board);
        self.met.binary_search_by_key(&Packed::of(board), |met| met.board).is_ok()
            || self.met.iter().any(|met| met.likeness.is_near_copy(&likeness))
    }

    /// `None` before the first deal.
    pub fn level(&self) -> Option<u32> {
        let (last, earlier) = self.latest().split_last()?;
        Some(level_after(estimate(self.latest()[0].level, earlier), last))
    }

    /// The level that each ending of the last deal would lead to, the likeliest first.
    pub fn prospects(&self) -> Vec<u32> {
        let Some((last, earlier)) = self.latest().split_last() else { return Vec::new() };
        let (before, par) = (estimate(self.latest()[0].level, earlier), last.par);
        let endings = [par, par + 1, 2 * par + 2].map(News::Solved).into_iter();
        let all =
            endings.chain([News::Skipped]).chain([Steer::Easier, Steer::Harder].map(News::Steered));
        all.map(|news| level_after(before.clone(), &last.after(news))).collect()
    }

    /// The puzzles that were skipped or needed help, and have not been solved unaided here since.
    /// Each comes with how often it has been back.
    pub fn setbacks(&self) -> Vec<(Deal, usize)> {
        let mut setbacks: Vec<(Deal, usize)> = Vec::new();
        for deal in self.latest() {
            let earlier = setbacks.extract_if(.., |(other, _)| other.board == deal.board).next();
            let returns = earlier.map_or(0, |(_, returns)| returns) + usize::from(deal.is_return);
            match deal.outcome() {
                Some(Outcome::Setback) => setbacks.push((*deal, returns)),
                None if deal.is_return => setbacks.push((*deal, returns)),
                _ => {}
            }
        }
        setbacks
    }

    /// Those whose time has come, unless one has just been back.
    pub fn due(&self, today: Date) -> impl Iterator<Item = Deal> {
        let has_rested = self.deals.iter().rev().take(BETWEEN_RETURNS).all(|deal| !deal.is_return);
        self.setbacks().into_iter().filter_map(move |(deal, returns)| {
            (has_rested && today.number() - deal.day.number() >= *DAYS_AWAY.get(returns)?)
                .then_some(deal)
        })
    }
}

fn learn(estimate: &mut Estimate, deal: &Deal) {
    if let Some(outcome) = deal.outcome().filter(|_| !deal.is_return) {
        estimate.learn(deal.par, outcome);
    }
    // Asking for more at either end of the scale must not have to be undone later.
    match deal.steer {
        Some(Steer::Easier) if deal.level > *LEVELS.start() => estimate.steer(false),
        Some(Steer::Harder) if deal.level < *LEVELS.end() => estimate.steer(true),
        _ => {}
    }
}

fn estimate(first_level: u32, deals: &[Deal]) -> Estimate {
    let mut estimate = Estimate::starting_at(first_level);
    deals.iter().for_each(|deal| learn(&mut estimate, deal));
    estimate
}

/// Rounding must not swallow what the player asked for, nor turn a solve into a fall. One
/// setback takes a third at most, however little is known.
fn level_after(mut estimate: Estimate, last: &Deal) -> u32 {
    learn(&mut estimate, last);
    let level = match (last.steer, last.outcome().filter(|_| !last.is_return)) {
        (Some(Steer::Easier), _) => estimate.level().min(last.level.saturating_sub(1)),
        (Some(Steer::Harder), _) => estimate.level().max(last.level.saturating_add(1)),
        (None, Some(Outcome::Solved(_))) => estimate.level().max(last.level),
        (None, Some(Outcome::Setback)) => estimate.level().min(last.level).max(2 * last.level / 3),
        (None, None) => last.level,
    };
    level.max(*LEVELS.start()).min(*LEVELS.end())
}
