//! The puzzles last made on this device, so that none is waited for twice.

use super::document::{Document, Lines};
use crate::core::Board;
use crate::core::bus::Pick;
use crate::core::bus::calibration::candidates;
use crate::core::generator::Order;
use crate::core::levels::on_demand;

/// A day's Dailies and the next day's, Training's prospects, and room for those that it turns down.
const MOST: usize = 64;
const PICK: &str = "bus/";

/// The oldest first. No par is kept: the solver finds it again.
#[derive(Default)]
pub struct Made {
    boards: Vec<(Order, Board)>,
    /// The candidate chosen for each of a few Bus Jam levels.
    picks: Vec<Pick>,
}

impl Made {
    pub fn get(&self, order: &Order) -> Option<Board> {
        self.boards.iter().find(|(known, _)| known == order).map(|&(_, board)| board)
    }

    /// Each with the par that it was ordered at.
    pub fn for_training(&self) -> impl Iterator<Item = (u32, &Board)> {
        let stock = self.boards.iter().filter(|(order, _)| on_demand::is_for_training(order));
        stock.map(|(order, board)| (*order.par.start(), board))
    }

    pub fn add(&mut self, order: Order, board: Board) {
        self.boards.retain(|(known, _)| *known != order);
        self.boards.push((order, board));
        self.boards.drain(..self.boards.len().saturating_sub(MOST));
    }

    pub fn pick(&self, level: u32) -> Option<u8> {
        self.picks.iter().find(|pick| pick.level == level).map(|pick| pick.candidate)
    }

    pub fn add_pick(&mut self, pick: Pick) {
        self.picks.retain(|known| known.level != pick.level);
        self.picks.push(pick);
        self.picks.drain(..self.picks.len().saturating_sub(MOST));
    }

    pub fn drop_from_training(&mut self, is_spent: impl Fn(&Board) -> bool) {
        self.boards.retain(|(order, board)| !on_demand::is_for_training(order) || !is_spent(board));
    }
}

impl Document for Made {
    fn read_line(&mut self, line: &str) -> Option<()> {
        if let Some((level, candidate)) =
            line.strip_prefix(PICK).map(|it| it.split_once('.').unwrap_or((it, "0")))
        {
            let pick = Pick {
                level: level.parse().ok().filter(|&level| level > 0)?,
                candidate: candidate.parse().ok()?,
            };
            return candidates(pick.level).contains(&pick.candidate).then(|| self.add_pick(pick));
        }
        let [seed, par, planters, board] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let order =
            on_demand::seeded(seed.parse().ok()?, par.parse().ok()?, planters.parse().ok()?);
        board.parse().ok().map(|board| self.add(order, board))
    }

    fn write_lines(&self, lines: &mut Lines) {
        for Pick { level, candidate } in &self.picks {
            lines.add(format_args!("{PICK}{level}.{candidate}"));
        }
        for (Order { seed, par, most_planters, .. }, board) in &self.boards {
            lines.add(format_args!("{seed} {} {most_planters} {board}", par.start()));
        }
    }
}
