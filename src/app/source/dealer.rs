//! Chooses Training's next puzzle.

use super::campaign::Campaign;
use super::daily;
use super::endless::Endless;
use super::junior::Junior;
use super::series::Series;
use super::supply::{Need, Stock, Supply};
use crate::app::save::Store;
use crate::app::time::Moment;
use crate::core::board::Board;
use crate::core::levels::{self, bank, on_demand};
use crate::core::progress::{PuzzleId, Record, Results};
use crate::core::puzzle::Puzzle;
use crate::core::search::solve;
use crate::core::training::{Deal, FIRST_LEVEL, LEVELS};

/// After this many puzzles of one par that the player has met, that par is taken to have run out.
const TRIES: usize = 6;
/// A puzzle that is some day's Expert Daily counts as this much further from the par wanted.
const SPOILS_A_DAILY: u32 = 3;

/// The puzzle in progress, one that is due back, or a new one.
pub fn deal(stock: Stock) -> Result<Deal, Need> {
    let (log, Moment { stamp, today, .. }) = (stock.store.training(), stock.moment);
    if let Some(open) = log.open() {
        return Ok(*open);
    }
    // The device's clock may have been put back.
    let stamp = stamp.max(log.deals().last().map_or(0, |last| last.stamp.saturating_add(1)));
    let level = level(stock.store);
    let is_steered = log.deals().last().is_some_and(|last| last.steer.is_some());
    if let Some(due) = log.due(today).find(|due| !is_steered && is_owed(due, stock.store)) {
        return Ok(Deal { is_return: true, ..Deal::new(stamp, today, due.board, due.par, level) });
    }
    let board = choose(level, stock)?;
    let par = solve(&board).map_or(level, |moves| moves.len().max(1) as u32);
    Ok(Deal::new(stamp, today, board, par, level))
}

/// What it would take to have a puzzle ready, however the one in progress ends.
pub fn need_ahead(stock: Stock) -> Option<Need> {
    let log = stock.store.training();
    let levels = if log.open().is_some() { log.prospects() } else { vec![level(stock.store)] };
    levels.into_iter().find_map(|level| choose(level, stock).err())
}

pub fn level(store: &Store) -> u32 {
    store.training_level().unwrap_or_else(|| first_level(store.results()))
}

/// The puzzles that were skipped or needed help, and have not been solved unaided since.
pub fn setbacks(store: &Store) -> Vec<Deal> {
    let all = store.training().setbacks().into_iter().map(|(deal, _)| deal);
    all.filter(|deal| is_owed(deal, store)).collect()
}

pub fn setback_after(board: &Board, store: &Store) -> Option<Board> {
    let all = store.training().setbacks().into_iter().map(|(deal, _)| deal);
    let mut later = all.skip_while(|deal| deal.board != *board).skip(1);
    later.find(|deal| is_owed(deal, store)).map(|deal| deal.board)
}

/// A replay from the list is saved as any other board is.
fn is_owed(deal: &Deal, store: &Store) -> bool {
    store.results().get(&PuzzleId::board(&deal.board)).is_none_or(|record| record.unaided.is_none())
}

/// Somewhat under the third-hardest unaided solve, since results keep no trace of failures.
fn first_level(results: &Results) -> u32 {
    let unaided = |(supply, record): (Supply, Record)| record.unaided.and(supply.par());
    let levels = |series: &'static dyn Series| {
        series
            .solved(results)
            .into_iter()
            .map(move |(level, record)| (series.supply(level), record))
    };
    let dailies = results.dailies().map(|(day, record)| (daily::supply(day), record));
    let mut hardest = [0; 3];
    for par in levels(&Campaign).chain(levels(&Endless)).chain(dailies).filter_map(unaided) {
        hardest.iter_mut().fold(par, |par, kept| std::mem::replace(kept, par.max(*kept)).min(par));
    }
    let is_a_child = 2 * Junior.solved(results).len() > results.iter().len();
    let least = if is_a_child { FIRST_LEVEL - 2 } else { FIRST_LEVEL };
    (hardest[2] * 85 / 100).max(least).min(*LEVELS.end())
}

fn choose(level: u32, stock: Stock) -> Result<Board, Need> {
    let is_fresh =
        |board: &Board| !stock.store.training().has_met(board) && !levels::has_near_copy(board);
    let mut par = level.min(bank::LEAST_PAR - 1);
    // With no bank to be had, or nothing left in it, the hardest that can be made will do.
    if level >= bank::LEAST_PAR && !stock.bank.has_failed() {
        let lines = stock.bank.ready().ok_or(Need::Bank)?.puzzles().iter().enumerate();
        let distance = |(line, puzzle): (usize, &Puzzle)| {
            puzzle.par.abs_diff(level) + if line < bank::EXPERT_DAYS { SPOILS_A_DAILY } else { 0 }
        };
        let at = |gap| lines.clone().filter(move |&line| distance(line) == gap);
        if let Some(board) = (0..=level).flat_map(at).map(|(_, it)| it.board).find(is_fresh) {
            return Ok(board);
        }
    }
    loop {
        let near = || {
            stock.store.made().for_training().filter(|(other, _)| other.abs_diff(par) <= par / 12)
        };
        if let Some((_, board)) =
            near().filter(|(_, it)| is_fresh(it)).min_by_key(|(it, _)| it.abs_diff(par))
        {
            return Ok(*board);
        }
        if near().count() < TRIES || par >= bank::LEAST_PAR - 1 {
            return Err(Need::Order(on_demand::training(par, stock.seed)));
        }
        par += 1;
    }
}
