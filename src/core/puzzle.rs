//! A board together with the figures that the solver found for it.

use std::fmt;

use super::board::Board;
use super::search::Cluster;

/// It prints as a line of a collection: `par board positions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Puzzle {
    pub board: Board,
    pub par: u32,
    pub positions: u32,
}

impl Puzzle {
    pub fn hardest_of(cluster: &Cluster) -> Option<Self> {
        Some(Self {
            board: cluster.hardest_start()?,
            par: cluster.hardest_par()?,
            positions: cluster.positions() as u32,
        })
    }

    /// Reads a line of the project's own level data, on trust. A par from outside is never used.
    pub fn from_line(line: &str) -> Option<Self> {
        let mut fields = line.split(' ');
        let (par, board) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        Some(Self { board, par, positions: fields.next()?.parse().ok()? })
    }

    /// The red car alone.
    pub fn open_road() -> Self {
        Self::hardest_of(&Cluster::of(&Board::default())).expect("nothing is in the way")
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.par, self.board, self.positions)
    }
}
