//! Training's view of the record: what came of each deal, and the level that this leads to.

use super::estimate::{Estimate, LEVELS, Outcome};
use crate::core::date::Date;
use crate::core::puzzle_id::PuzzleId;
use crate::core::record::{Deal, Entry, Exit, Help, LATEST_DEALT};

/// Days until a puzzle comes back the first time, and the second. There is no third.
const DAYS_AWAY: [i32; 2] = [3, 10];
/// New puzzles between two that come back.
const BETWEEN_RETURNS: usize = 2;

/// One deal that is over, however many attempts it took.
#[derive(Clone, Debug)]
pub struct Round {
    pub deal: Deal,
    pub puzzle: PuzzleId,
    pub day: Date,
    pub is_helped: bool,
    /// `None` if it says nothing of the player's level.
    pub outcome: Option<Outcome>,
}

#[derive(Default)]
pub struct Log {
    /// The oldest first.
    pub rounds: Vec<Round>,
    /// Both are `None` until a round is over.
    pub level: Option<u32>,
    estimate: Option<Estimate>,
}

impl Round {
    /// The first solve stands, so a replay changes nothing. `None` while the deal is still open.
    fn of(attempts: &[&Entry]) -> Option<Self> {
        let deal = attempts.iter().filter_map(|it| it.deal).max_by_key(|deal| deal.exit)?;
        let solve = attempts.iter().find(|it| it.stars > 0);
        let last = solve.or(attempts.last().filter(|_| deal.exit.is_some()))?;
        let is_helped = attempts.iter().any(|it| it.stamp <= last.stamp && !it.help.is_unaided());
        let outcome = match solve {
            Some(solve) if solve.is_replay || solve.help == Help::Earlier => None,
            Some(solve) if solve.help == Help::None => Some(Outcome::Solved(solve.stars)),
            _ => (is_helped || deal.exit == Some(Exit::Skipped)).then_some(Outcome::Setback),
        };
        Some(Self { deal, puzzle: last.puzzle.clone(), day: last.day, is_helped, outcome })
    }
}

impl Log {
    pub fn of(entries: &[Entry]) -> Self {
        let dealt: Vec<_> = entries.iter().filter(|entry| entry.deal.is_some()).collect();
        let mut deals: Vec<Vec<&Entry>> = Vec::new();
        for &entry in &dealt[dealt.len().saturating_sub(LATEST_DEALT)..] {
            let stamp = |entry: &Entry| entry.deal.map(|deal| deal.stamp);
            match deals.iter_mut().rfind(|attempts| stamp(attempts[0]) == stamp(entry)) {
                Some(attempts) => attempts.push(entry),
                None => deals.push(vec![entry]),
            }
        }
        let rounds: Vec<_> = deals.iter().filter_map(|attempts| Round::of(attempts)).collect();
        let Some((last, earlier)) = rounds.split_last() else { return Self::default() };
        let mut estimate = Estimate::starting_at(rounds[0].deal.level);
        for Round { deal, outcome, .. } in earlier {
            learn(&mut estimate, deal, *outcome);
            steer(&mut estimate, deal);
        }
        let level = level_after(&mut estimate, &last.deal, last.outcome);
        Self { rounds, level: Some(level), estimate: Some(estimate) }
    }

    /// The level that each ending of an open deal would lead to, the likeliest first.
    pub fn prospects(&self, deal: Deal) -> Vec<u32> {
        let estimate = self.estimate.clone().unwrap_or_else(|| Estimate::starting_at(deal.level));
        let solved = [3, 2, 1].map(|stars| (Some(Outcome::Solved(stars)), None));
        let left = [
            (Some(Outcome::Setback), None),
            (None, Some(Exit::Easier)),
            (None, Some(Exit::Harder)),
        ];
        let level =
            |(outcome, exit)| level_after(&mut estimate.clone(), &Deal { exit, ..deal }, outcome);
        solved.into_iter().chain(left).map(level).collect()
    }

    /// The latest round of each puzzle that was skipped or needed help, and how often it has been back.
    pub fn setbacks(&self) -> Vec<(&Round, usize)> {
        let mut setbacks: Vec<(&Round, usize)> = Vec::new();
        for round in &self.rounds {
            let earlier = setbacks.extract_if(.., |(other, _)| other.puzzle == round.puzzle).next();
            if round.outcome == Some(Outcome::Setback) || round.deal.is_return {
                let returns = earlier.map_or(0, |(_, returns)| returns);
                setbacks.push((round, returns + usize::from(round.deal.is_return)));
            }
        }
        setbacks
    }

    /// Those whose time has come, unless one has just been back or the player asked for another level.
    pub fn due(&self, today: Date) -> impl Iterator<Item = &Round> {
        let is_welcome =
            self.rounds.iter().rev().take(BETWEEN_RETURNS).all(|it| !it.deal.is_return)
                && self.rounds.last().is_none_or(|last| last.deal.exit <= Some(Exit::Skipped));
        self.setbacks().into_iter().filter_map(move |(round, returns)| {
            (is_welcome && today.number() - round.day.number() >= *DAYS_AWAY.get(returns)?)
                .then_some(round)
        })
    }
}

fn learn(estimate: &mut Estimate, deal: &Deal, outcome: Option<Outcome>) {
    if let Some(outcome) = outcome.filter(|_| !deal.is_return) {
        estimate.learn(deal.par, outcome);
    }
}

/// Asking for more at either end of the scale must not have to be undone later.
fn steer(estimate: &mut Estimate, deal: &Deal) {
    match deal.exit {
        Some(Exit::Easier) if deal.level > *LEVELS.start() => estimate.steer(false),
        Some(Exit::Harder) if deal.level < *LEVELS.end() => estimate.steer(true),
        _ => {}
    }
}

/// Rounding must not swallow what the player asked for, nor turn a solve into a fall. No step down
/// is more than a third, however little is known.
fn level_after(estimate: &mut Estimate, deal: &Deal, outcome: Option<Outcome>) -> u32 {
    let lowered = |level: u32, to: u32| to.min(level).max((2 * level).div_ceil(3));
    // A deal far under the estimate was made on a device that had less of the record.
    let mut level =
        Some(estimate.level()).filter(|&known| known > deal.level + 1).unwrap_or(deal.level);
    learn(estimate, deal, outcome);
    level = match outcome.filter(|_| !deal.is_return) {
        Some(Outcome::Solved(_)) => estimate.level().max(level),
        Some(Outcome::Setback) => lowered(level, estimate.level()),
        None => level,
    };
    steer(estimate, deal);
    level = match deal.exit {
        Some(Exit::Easier) => lowered(level, estimate.level().min(level.saturating_sub(1))),
        Some(Exit::Harder) => estimate.level().max(level + 1),
        _ => level,
    };
    level.max(*LEVELS.start()).min(*LEVELS.end())
}
