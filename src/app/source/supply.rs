//! How a puzzle's start is come by.

use crate::app::jobs::{Fetched, Job};
use crate::app::save::Store;
use crate::app::time::Moment;
use crate::core::board::Board;
use crate::core::bus::Pick;
use crate::core::generator::Order;
use crate::core::levels::bank;
use crate::core::levels::bank::Bank;
use crate::core::puzzle::Puzzle;
use crate::core::search::solve;

#[derive(Clone, Debug)]
pub enum Supply {
    /// One of ours, with the par that our solver found.
    Solved(Puzzle),
    /// One of ours that was saved, whose par is quickly found again.
    Ours(Board),
    /// A board from outside, whose par has yet to be found.
    Board(Board),
    /// One that the generator has to make.
    Order(Order),
    /// A line of the bank.
    Banked(usize),
    /// One that cannot even be chosen yet.
    Awaited(Need),
    BusJam(Pick),
}

/// What a puzzle has to wait for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Need {
    Order(Order),
    /// The choice among a Bus Jam level's candidates.
    Pick(u32),
    Bank,
}

impl Need {
    /// `None` if it is fetched, and not made.
    pub fn job(&self) -> Option<Job> {
        match self {
            Self::Order(order) => Some(Job::Generate(order.clone())),
            Self::Pick(level) => Some(Job::BusPick(*level)),
            Self::Bank => None,
        }
    }
}

/// All that a source may draw on.
#[derive(Clone, Copy)]
pub struct Stock<'a> {
    pub store: &'a Store,
    pub bank: &'a Fetched<Bank>,
    pub moment: Moment,
    pub seed: u32,
}

impl Supply {
    pub fn need(&self, stock: Stock) -> Option<Need> {
        match self {
            Self::Order(order) if stock.store.made().get(order).is_none() => {
                Some(Need::Order(order.clone()))
            }
            Self::Banked(_) if stock.bank.ready().is_none() => Some(Need::Bank),
            Self::Awaited(Need::Pick(level)) if stock.store.made().pick(*level).is_some() => None,
            Self::Awaited(need) => Some(need.clone()),
            _ => None,
        }
    }

    /// The classic board, if it is at hand, and its par if that is known or quickly found.
    pub fn start(&self, stock: Stock) -> Option<(Board, Option<u32>)> {
        let ours = |board| (board, solve(&board).map(|moves| moves.len() as u32));
        match self {
            Self::Solved(puzzle) => Some((puzzle.board, Some(puzzle.par))),
            Self::Ours(board) => Some(ours(*board)),
            Self::Board(board) => Some((*board, None)),
            Self::Order(order) => stock.store.made().get(order).map(ours),
            Self::Banked(line) => Some(ours(stock.bank.ready()?.puzzles().get(*line)?.board)),
            Self::Awaited(_) | Self::BusJam(_) => None,
        }
    }

    /// The par that it has or is aimed at, where that is known without its board.
    pub fn par(&self) -> Option<u32> {
        match self {
            Self::Solved(puzzle) => Some(puzzle.par),
            Self::Order(order) => Some(*order.par.start()),
            Self::Banked(line) => Some(bank::least_par(*line)),
            _ => None,
        }
    }
}
