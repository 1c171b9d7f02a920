//! A board as plain vector art, for a list's thumbnails and for paper. A cell is ten units.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::text::{Text, msg};
use crate::core::search::Outcome;
use crate::core::{Axis, Board};

#[derive(Template)]
#[template(path = "view/diagram.html")]
pub struct Diagram {
    /// Each one's letter, and its left, top, width and height. The red car is first.
    vehicles: Vec<(char, [u8; 4])>,
    planters: Vec<[u8; 2]>,
    is_lettered: bool,
}

impl Diagram {
    pub fn thumbnail(board: &Board) -> Self {
        let vehicles = board.vehicles().iter().map(|vehicle| {
            let (first, long) = (vehicle.first(), 10 * vehicle.length() - 2);
            let (width, height) =
                if vehicle.axis() == Axis::Horizontal { (long, 8) } else { (8, long) };
            (
                vehicle.label().letter(),
                [10 * first.column() + 1, 10 * first.row() + 1, width, height],
            )
        });
        let planters =
            board.planters().cells().map(|cell| [10 * cell.column() + 2, 10 * cell.row() + 2]);
        Self { vehicles: vehicles.collect(), planters: planters.collect(), is_lettered: false }
    }

    pub fn lettered(board: &Board) -> Self {
        Self { is_lettered: true, ..Self::thumbnail(board) }
    }
}

impl HtmlSafe for Diagram {}

/// "Par 12", or a dash while it is being found.
pub fn par(outcome: Option<&Outcome>) -> Text {
    match outcome {
        Some(Outcome::Solved(moves)) => msg::ParOf { par: moves.len() }.into(),
        Some(Outcome::Unsolvable) => msg::NO_WAY_OUT,
        None => msg::UNKNOWN,
    }
}
