//! Puzzles made on the device: Endless, the Dailies, Quick play and Training.
//!
//! An Endless level is a pure function of its number, and a Daily of its date. Links and saved
//! results depend on that, so golden tests pin every figure here.

use super::{Numbering, Rhythm, block_of};
use crate::core::date::Date;
use crate::core::generator::Order;

pub const ENDLESS: Numbering = Numbering { name: "Endless levels", last: 999_999_999 };

/// About a second of a browser's time.
const BUDGET: u64 = 10_000_000;
const DAILY_PAR_FROM_MONDAY: [u32; 7] = [8, 11, 14, 18, 21, 24, 28];
const MINI_PAR_FROM_MONDAY: [u32; 7] = [4, 5, 5, 6, 6, 7, 8];
/// Below this par, Training keeps to cars and trucks.
const LEAST_PAR_WITH_PLANTERS: u32 = 10;

/// Quick play's difficulties.
pub const QUICK_PARS: [u32; 5] = [6, 10, 16, 23, 30];

/// Each series draws on seeds of its own.
enum Series {
    Endless = 1,
    Daily,
    Quick,
    Mini,
    Training,
}

fn order(series: Series, number: u32, par: u32, most_planters: u32) -> Order {
    seeded((series as u64) << 32 | u64::from(number), par, most_planters)
}

pub fn seeded(seed: u64, par: u32, most_planters: u32) -> Order {
    Order { seed, par: par..=par, most_planters: most_planters as usize, budget: BUDGET }
}

pub fn endless(level: u32) -> Order {
    let block = block_of(level);
    let first = 5 + block.min(13);
    let eighth = first + 3 + block.min(10) / 2;
    let par = Rhythm { first, eighth, boss: eighth + 2 + block.min(10) / 5 }.at(level);
    order(Series::Endless, level, par, if block == 0 { 0 } else { level % 3 })
}

pub fn daily(date: Date) -> Order {
    let day = date.number() as u32;
    order(Series::Daily, day, DAILY_PAR_FROM_MONDAY[date.weekday()], day % 3)
}

pub fn quick(par: u32, seed: u32) -> Order {
    order(Series::Quick, seed, par, seed % 2)
}

pub fn mini(date: Date) -> Order {
    order(Series::Mini, date.number() as u32, MINI_PAR_FROM_MONDAY[date.weekday()], 0)
}

pub fn training(par: u32, seed: u32) -> Order {
    order(Series::Training, seed, par, if par < LEAST_PAR_WITH_PLANTERS { 0 } else { seed % 3 })
}

pub fn is_for_training(order: &Order) -> bool {
    order.seed >> 32 == Series::Training as u64
}
