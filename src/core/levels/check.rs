//! Proves what the manual claims of the campaign.

use super::campaign::{FIRST_WITH_PLANTERS, NUMBERING};
use super::lessons::lesson_at;
use super::{BLOCK, is_boss};
use crate::core::board::Board;
use crate::core::generator::needless_pieces;
use crate::core::likeness::Likeness;
use crate::core::puzzle::Puzzle;
use crate::core::search::Cluster;
use crate::core::vehicle::{Label, Vehicle};

/// From here up, searches tend to converge on variations of a few strong boards.
const LEAST_PAR_OF_FAMILIES: u32 = 15;
const LEAST_PAR_OF_FINALE: u32 = 45;
const LEAST_PAR_OF_LAST: u32 = 51;

/// Every claim that a campaign breaks at one level.
pub fn faults_at(level: u32, campaign: &[Puzzle]) -> Vec<&'static str> {
    let (earlier, puzzle) = (&campaign[..level as usize - 1], &campaign[level as usize - 1]);
    let mut faults =
        misfits(level, puzzle, &(1..).zip(earlier.iter().copied()).collect::<Vec<_>>());
    if !keeps_rhythm(earlier, puzzle.par) {
        faults.push("its par breaks the rhythm of its block");
    }
    faults
}

/// Why `puzzle` cannot be this level, given some of the other levels.
pub fn misfits(level: u32, puzzle: &Puzzle, others: &[(u32, Puzzle)]) -> Vec<&'static str> {
    let Puzzle { board, par, .. } = *puzzle;
    let planters = board.planters().count();
    let is_twin = |(_, other): &(u32, Puzzle)| other.board == board;
    let is_kin = |(_, other): &(u32, Puzzle)| {
        par.max(other.par) >= LEAST_PAR_OF_FAMILIES
            && Likeness::of(&other.board).is_kin(&Likeness::of(&board))
    };
    let is_like_neighbour = |&(at, other): &(u32, Puzzle)| {
        at.abs_diff(level) == 1 && !look_different(&other.board, &board)
    };
    let claims = [
        // A cluster has one hardest start, so distinct boards have distinct clusters.
        (!others.iter().any(is_twin), "it shares a cluster with another level"),
        (!others.iter().any(is_kin), "it has nearly the same vehicles as another level"),
        (!others.iter().any(is_like_neighbour), "it shares half its placements with a neighbour"),
        (level >= FIRST_WITH_PLANTERS || planters == 0, "it has planters in the first rank"),
        (level != FIRST_WITH_PLANTERS || planters > 0, "it should introduce planters"),
        (
            lesson_at(level).is_none_or(|lesson| lesson.technique.is_taught_by(&board)),
            "it does not need its lesson's technique, or needs a later one",
        ),
        (level <= NUMBERING.last - BLOCK || par >= LEAST_PAR_OF_FINALE, "its par is under 45"),
        (level != NUMBERING.last || par >= LEAST_PAR_OF_LAST, "its par is under 51"),
    ];
    [faults_of_any_level(puzzle), broken(claims)].concat()
}

pub(super) fn faults_of_any_level(puzzle: &Puzzle) -> Vec<&'static str> {
    let (Puzzle { board, par, .. }, cluster) = (*puzzle, Cluster::of(&puzzle.board));
    broken([
        (cluster.par() == Some(par), "its par is wrong"),
        (cluster.positions() == puzzle.positions as usize, "its count of positions is wrong"),
        (cluster.hardest_start() == Some(board), "it is not the hardest start of its cluster"),
        (needless_pieces(&board, par).next().is_none(), "it is not minimal"),
    ])
}

/// The fault of each claim that does not hold.
pub(in crate::core) fn broken(
    claims: impl IntoIterator<Item = (bool, &'static str)>,
) -> Vec<&'static str> {
    claims.into_iter().filter(|(holds, _)| !holds).map(|(_, fault)| fault).collect()
}

pub(super) fn look_different(a: &Board, b: &Board) -> bool {
    let placement = |vehicle: &Vehicle| vehicle.labelled(Label::RED);
    let in_b = |vehicle: &&Vehicle| b.vehicles().iter().any(|v| placement(v) == placement(vehicle));
    2 * a.vehicles().iter().filter(in_b).count() < a.vehicles().len().min(b.vehicles().len())
}

fn keeps_rhythm(earlier: &[Puzzle], par: u32) -> bool {
    let (before_block, block) = earlier.split_at(earlier.len() - earlier.len() % BLOCK as usize);
    match block.last() {
        None => !earlier.is_empty() || matches!(par, 2 | 3),
        Some(_) if is_boss(earlier.len() as u32 + 1) => {
            block.iter().all(|other| other.par < par)
                && before_block.last().is_none_or(|boss| boss.par <= par)
        }
        Some(eighth) if block.len() == 8 => par < eighth.par,
        Some(before) => before.par <= par,
    }
}
