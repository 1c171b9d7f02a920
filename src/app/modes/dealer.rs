//! Chooses Training's next puzzle.

use super::campaign::{CAMPAIGN, is_a_child};
use super::daily;
use super::endless::ENDLESS;
use super::series::Series;
use crate::app::contract::{Context, Need};
use crate::app::jobs::Asset;
use crate::app::jobs::Job;
use crate::app::save::{OpenDeal, Store};
use crate::core::levels::short::{SHORT_PARS, Short};
use crate::core::levels::{self, bank, campaign, on_demand};
use crate::core::likeness::Likeness;
use crate::core::record::Deal;
use crate::core::search::solve;
use crate::core::training::{FIRST_LEVEL, LEVELS, Round};
use crate::core::{Board, Puzzle, PuzzleId, Record};

/// A puzzle that is some day's Expert Daily counts as this much further from the par wanted.
const SPOILS_A_DAILY: u32 = 3;

/// The puzzle in progress, one that is due back, or a new one.
pub fn deal(cx: &Context) -> Result<OpenDeal, Need> {
    let (store, level) = (cx.store, level(cx.store));
    // One that nobody has touched gives way when the level changes, as after an import.
    let stands =
        |it: &OpenDeal| it.deal.level == level || store.has_attempt(&PuzzleId::board(&it.board));
    if let Some(open) = store.open_deal().filter(stands) {
        return Ok(OpenDeal { deal: Deal { level, ..open.deal }, ..open });
    }
    let due = store.training().due(cx.today()).find_map(|round| owed(round, store));
    let board = due.map_or_else(|| choose(level, cx), Ok)?;
    let par = solve(&board).map_or(level, |moves| moves.len().max(1) as u32);
    let deal = Deal {
        stamp: cx.after_the_record().stamp,
        par,
        level,
        is_return: due.is_some(),
        exit: None,
    };
    Ok(OpenDeal { board, deal })
}

/// What it would take to have a puzzle ready, however the one in progress ends.
pub fn need_ahead(cx: &Context) -> Option<Need> {
    let levels = match cx.store.open_deal() {
        Some(open) => cx.store.training().prospects(open.deal),
        None => vec![level(cx.store)],
    };
    levels
        .into_iter()
        .filter(|level| !SHORT_PARS.contains(level))
        .find_map(|level| choose(level, cx).err())
}

pub fn level(store: &Store) -> u32 {
    let dealt = || store.open_deal().map_or(0, |open| open.deal.level);
    store
        .training()
        .level
        .unwrap_or_else(|| first_level(store.record()).max(dealt()).min(*LEVELS.end()))
}

/// The puzzles that were skipped or needed help, and have not been solved unaided since.
pub fn setbacks(store: &Store) -> Vec<(&Round, Board)> {
    let all = store.training().setbacks().into_iter();
    all.filter_map(|(round, _)| Some((round, owed(round, store)?))).collect()
}

pub fn setback_after(board: &Board, store: &Store) -> Option<Board> {
    let (all, id) = (store.training().setbacks().into_iter(), PuzzleId::board(board));
    all.skip_while(|(round, _)| round.puzzle != id)
        .skip(1)
        .find_map(|(round, _)| owed(round, store))
}

fn owed(round: &Round, store: &Store) -> Option<Board> {
    round.puzzle.packed()?.board().filter(|_| !store.record().summary(&round.puzzle).is_unaided())
}

/// Somewhat under the third-hardest unaided solve, since one that is left unfinished leaves no trace.
fn first_level(record: &Record) -> u32 {
    let unaided = |series: &'static Series| {
        series.solved(record).into_iter().filter(|it| it.1.is_unaided()).map(|it| it.0)
    };
    let mut pars: Vec<_> = daily::solved(record)
        .filter(|it| it.1.is_unaided())
        .map(|it| daily::least_par(it.0))
        .collect();
    pars.extend(
        unaided(CAMPAIGN).filter_map(|it| campaign::LEVELS.level(it)).map(|puzzle| puzzle.par),
    );
    pars.extend(unaided(ENDLESS).map(|level| *on_demand::endless(level).par.start()));
    let mut hardest = [0; 3];
    for par in pars {
        hardest.iter_mut().fold(par, |par, kept| std::mem::replace(kept, par.max(*kept)).min(par));
    }
    (hardest[2] * 85 / 100).max(if is_a_child(record) { FIRST_LEVEL - 2 } else { FIRST_LEVEL })
}

fn choose(level: u32, cx: &Context) -> Result<Board, Need> {
    let open = cx.store.open_deal().map(|open| Likeness::of(&open.board));
    let is_fresh = |board: &Board| {
        !open.is_some_and(|it| it.is_near_copy(&Likeness::of(board)))
            && !cx.store.record().was_dealt(board)
            && !levels::has_near_copy(board)
    };
    // These take no time to make.
    let seeds = (0..).map(|nth| cx.seed.wrapping_add(nth));
    if let Some(board) =
        seeds.map_while(|seed| Short::new(seed, level, None)).map(Short::board).find(is_fresh)
    {
        return Ok(board);
    }
    let par = level.min(bank::LEAST_PAR - 1);
    // With no bank to be had, or nothing left in it, the hardest that can be made will do.
    if level >= bank::LEAST_PAR && !cx.assets.has_failed(Asset::Bank) {
        let lines = cx.assets.bank().ok_or(Need::BANK)?.puzzles().iter().enumerate();
        let distance = |(line, puzzle): (usize, &Puzzle)| {
            puzzle.par.abs_diff(level) + if line < bank::EXPERT_DAYS { SPOILS_A_DAILY } else { 0 }
        };
        let at = |gap| lines.clone().filter(move |&line| distance(line) == gap);
        if let Some(board) = (0..=level).flat_map(at).map(|(_, it)| it.board).find(is_fresh) {
            return Ok(board);
        }
    }
    let made =
        cx.store.made().for_training().find(|&(other, board)| other == par && is_fresh(board));
    made.map(|(_, board)| *board)
        .ok_or_else(|| Need::job(Job::Generate(on_demand::training(par, cx.seed))))
}
