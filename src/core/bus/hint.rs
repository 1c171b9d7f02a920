//! A hint always helps: a verified way to win from here, or else from an earlier position.

use super::moves::Move;
use super::rules::Jam;
use super::search::{best_first, is_doomed};
use crate::core::history::Rules;

/// Positions to expand for the present position, and for all the earlier ones together.
const EFFORT: usize = 2500;
const EFFORT_EARLIER: usize = 250;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Way {
    /// How many moves must be taken back first. Usually none.
    pub rewind: usize,
    /// Whether the present position is proved unwinnable without a helper.
    pub is_doomed: bool,
    /// Wins from there, without helpers.
    pub moves: Vec<Move>,
}

pub fn find(start: &Jam, played: &[Move]) -> Way {
    let mut positions = vec![start.clone()];
    for &step in played {
        positions.extend(positions.last().and_then(|jam| jam.after(step)));
    }
    let is_doomed_now = positions.last().is_some_and(is_doomed);
    let (mut effort_left, own) = (2 * EFFORT, &start.level().solution);
    for (made, jam) in positions.iter().enumerate().rev().filter(|(_, jam)| !is_doomed(jam)) {
        let rewind = positions.len() - 1 - made;
        let moves = own.strip_prefix(&played[..made]).map(<[_]>::to_vec).or_else(|| {
            let found = best_first(
                jam,
                effort_left.min(if rewind == 0 { EFFORT } else { EFFORT_EARLIER }),
                true,
            );
            effort_left -= found.expanded;
            found.moves
        });
        if let Some(moves) = moves {
            return Way { rewind, is_doomed: is_doomed_now, moves };
        }
    }
    Way { rewind: played.len(), is_doomed: is_doomed_now, moves: own.clone() }
}
