//! Boards that the player has pasted or opened from a file.

use crate::core::board::Board;
use crate::core::reader::ReadError;

#[derive(Debug, Default)]
pub struct Collection {
    pub boards: Vec<Board>,
    /// The first few errors, and the count of all.
    pub errors: Vec<ReadError>,
    pub refused: usize,
}
