//! `show` and `generate`: puzzles from the generator.

use std::collections::HashSet;
use std::fmt::Display;

use super::{Done, Failure, Shown, print_line, progress_bar};
use clap::Args;
use gridlock::core::daily::Tier;
use gridlock::core::generator::{HIGHEST_KNOWN_PAR, Order};
use gridlock::core::levels::bank::{self, Bank};
use gridlock::core::levels::{campaign, junior, on_demand};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;

/// Tries allowed for each puzzle asked for, since a search can fall short or repeat a board.
const TRIES: u64 = 4;

#[derive(Args)]
pub struct Request {
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The least par
    #[arg(long, default_value_t = 20)]
    par: u32,
    /// How many different puzzles to make
    #[arg(long, default_value_t = 1)]
    count: u32,
    /// The most planters on a board
    #[arg(long, default_value_t = 2)]
    planters: usize,
    /// The most positions to look at in each try; a puzzle gets four tries
    #[arg(long, default_value_t = 20_000_000)]
    budget: u64,
}

pub fn show(shown: &Shown) -> Done {
    let refuse = |given: &str, why: &dyn Display| Failure::Input(format!("{given}: {why}"));
    let puzzle = match shown {
        Shown::Level { number } => {
            let level = campaign::NUMBERING.parse(number).map_err(|why| refuse(number, &why))?;
            campaign::LEVELS.all()[level as usize - 1]
        }
        Shown::Junior { number } => {
            let level = junior::NUMBERING.parse(number).map_err(|why| refuse(number, &why))?;
            junior::LEVELS.all()[level as usize - 1]
        }
        Shown::Endless { number } => {
            let level = on_demand::ENDLESS.parse(number).map_err(|why| refuse(number, &why))?;
            on_demand::endless(level).generate().puzzle
        }
        Shown::Sprint { seed } => return super::sprint::show(seed),
        Shown::Daily { date, tier } => {
            let date = date.parse().map_err(|why| refuse(date, &why))?;
            match tier {
                Tier::Mini => on_demand::mini(date).generate().puzzle,
                Tier::Classic => on_demand::daily(date).generate().puzzle,
                Tier::Expert => {
                    let bank = Bank::read(bank::TEXT)
                        .ok_or(Failure::Input("the bank is damaged".into()))?;
                    bank.puzzles()[bank::expert_line(date)]
                }
            }
        }
    };
    Ok(print_line(puzzle)?)
}

pub fn generate(request: &Request) -> Done {
    let Request { seed, par, count, planters, budget } = *request;
    let mut seeds = Pcg32::seed_from_u64(seed);
    let mut orders = (0..u64::from(count) * TRIES).map(|index| Order {
        seed: seeds.random(),
        // Very easy boards are few, so a long run aims higher as it goes.
        par: par.max((index + 1).ilog2() + 2)..=u32::MAX,
        most_planters: planters,
        budget,
    });
    let bar = progress_bar(count.into());
    let (mut made, mut best) = (HashSet::new(), 0);
    loop {
        // Tries are judged in order, so the number of cores changes nothing.
        let wanted = (count as usize - made.len()).min(4 * rayon::current_num_threads());
        let batch: Vec<_> = orders.by_ref().take(wanted).collect();
        if batch.is_empty() {
            break;
        }
        for (order, generated) in
            batch.iter().zip(batch.par_iter().map(Order::generate).collect::<Vec<_>>())
        {
            best = best.max(generated.puzzle.par);
            if order.is_met_by(&generated) && made.insert(generated.puzzle.board) {
                bar.suspend(|| print_line(generated.puzzle))?;
                bar.inc(1);
            }
        }
    }
    if made.len() == count as usize {
        return Ok(());
    }
    let advice = if par > HIGHEST_KNOWN_PAR {
        format!("no known board has a par above {HIGHEST_KNOWN_PAR}")
    } else {
        "try another --seed or a larger --budget".into()
    };
    Err(Failure::Shortfall(format!(
        "made {} of {count} puzzles with par {par} or more before the budget ran out \
         (the best had par {best}): {advice}",
        made.len()
    )))
}
