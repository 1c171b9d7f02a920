//! What a format is shown, and what it answers.

use crate::core::reader::found::ReadResult;
use crate::core::reader::line::Line;

/// The lines that wait, from the first that has yet to be accounted for. There is at least one.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    pub lines: &'a [Line],
    /// Whether the board at its far end may go on.
    pub is_cut_short: bool,
}

/// What a format makes of the front of a window.
pub struct Claim {
    pub lines: usize,
    pub entries: Vec<ReadResult>,
    /// How many of those lines were well formed, by which misses are compared.
    pub fit: usize,
    pub takes_any_title: bool,
}

impl Claim {
    /// For a format that has been known by a sure sign, so that no other need be tried.
    pub const SURE: usize = usize::MAX;

    pub fn block(lines: usize, fit: usize, entry: ReadResult) -> Self {
        Self { lines, entries: vec![entry], fit, takes_any_title: true }
    }
}
