//! The formats, and the choice among them.

mod claim;
mod exit_grid;
mod grid;
mod list;
mod one_line;
mod table;

pub use claim::{Claim, Window};

use super::line::Line;

/// Where two could read the same lines, the stricter comes first.
const FORMATS: [fn(Window) -> Option<Claim>; 5] =
    [table::read, exit_grid::read, list::read, one_line::read, grid::read];

/// `None` if every format declines.
pub fn read(window: Window) -> Option<Claim> {
    let mut nearest: Option<Claim> = None;
    for claim in FORMATS.iter().filter_map(|read| read(window)) {
        if claim.fit == Claim::SURE || claim.entries.iter().all(Result::is_ok) {
            return Some(claim);
        }
        nearest = nearest.filter(|miss| miss.fit >= claim.fit).or(Some(claim));
    }
    nearest
}

/// Whether some lines are a plain grid and nothing more, so that a blank line ends them for certain.
pub fn is_one_grid(lines: &[Line]) -> bool {
    let lines = &lines[lines.iter().take_while(|line| line.is_blank()).count()..];
    let is_read =
        |claim: Claim| claim.lines == lines.len() && claim.entries.iter().all(Result::is_ok);
    lines.len() == 6 && grid::read(Window { lines, is_cut_short: false }).is_some_and(is_read)
}
