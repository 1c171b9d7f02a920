//! The puzzles last made on this device, so that none is waited for twice.

use super::document::{Document, Lines};
use super::format::Kind;
use crate::core::board::Board;
use crate::core::generator::Order;
use crate::core::levels::on_demand;

/// A day's Dailies and the next day's, Training's prospects, and room for those that it turns down.
const MOST: usize = 64;

/// The oldest first. No par is kept: the solver finds it again.
#[derive(Default)]
pub struct Made(Vec<(Order, Board)>);

impl Made {
    pub fn get(&self, order: &Order) -> Option<Board> {
        self.0.iter().find(|(known, _)| known == order).map(|&(_, board)| board)
    }

    /// Each with the par that it was ordered at.
    pub fn for_training(&self) -> impl Iterator<Item = (u32, &Board)> {
        let stock = self.0.iter().filter(|(order, _)| on_demand::is_for_training(order));
        stock.map(|(order, board)| (*order.par.start(), board))
    }

    pub fn add(&mut self, order: Order, board: Board) {
        self.0.retain(|(known, _)| *known != order);
        self.0.push((order, board));
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    pub fn drop_from_training(&mut self, is_spent: impl Fn(&Board) -> bool) {
        self.0.retain(|(order, board)| !on_demand::is_for_training(order) || !is_spent(board));
    }
}

impl Document for Made {
    const KIND: Kind = Kind::Made;

    fn read_line(&mut self, line: &str) -> Option<()> {
        let [seed, par, planters, board] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let order =
            on_demand::seeded(seed.parse().ok()?, par.parse().ok()?, planters.parse().ok()?);
        board.parse().ok().map(|board| self.add(order, board))
    }

    fn write_lines(&self, lines: &mut Lines) {
        for (Order { seed, par, most_planters, .. }, board) in &self.0 {
            lines.add(format_args!("{seed} {} {most_planters} {board}", par.start()));
        }
    }
}
