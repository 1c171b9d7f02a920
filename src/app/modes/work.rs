//! What a pupil has done in packs, kept until they hand it in.

use crate::app::contract::{Commands, Context};
use crate::app::play::challenge::Solves;
use crate::app::save::Shelf;
use crate::core::challenge::{Challenge, Totals};
use crate::core::class::{HandIn, MOST_BOARDS, Work};
use crate::core::{Board, Entry, Help, PuzzleId};

const NOTE: &str = "solves";
const MOST_KEPT: usize = 2 * MOST_BOARDS;

fn totals(entry: &Entry) -> Totals {
    Totals {
        boards: u32::from(entry.stars > 0),
        moves: entry.moves.saturating_add(entry.wasted),
        resets: entry.resets,
        ms: entry.ms.unwrap_or(0),
        help: entry.help,
        is_repeat: entry.is_replay,
    }
}

/// The attempt must not have been recorded yet, since that discards its trace.
pub fn keep_first_solve(entry: &Entry, cx: &Context, out: &mut Commands) {
    let solves = Solves::open(NOTE, cx);
    if entry.stars > 0 && solves.of(&entry.puzzle).next().is_none() {
        let trace = cx.store.attempt(&entry.puzzle).trace;
        let solve = Challenge { totals: totals(entry), trace, ..Challenge::default() };
        solves.add(&entry.puzzle, &solve, MOST_KEPT, out);
    }
}

/// The index of the first puzzle that has no solve to hand in.
pub fn first_undone(shelf: &Shelf, cx: &Context) -> Option<usize> {
    let solves = Solves::open(NOTE, cx);
    shelf.puzzles.iter().position(|(board, _)| solves.of(&PuzzleId::board(board)).next().is_none())
}

pub fn hand_in(name: String, shelf: &Shelf, cx: &Context) -> HandIn {
    let solves = Solves::open(NOTE, cx);
    let puzzle = |&(board, _): &(Board, String)| {
        let id = PuzzleId::board(&board);
        let kept = solves.of(&id).next();
        let Challenge { totals, trace, .. } =
            kept.unwrap_or_else(|| Challenge { totals: untraced(id, cx), ..Challenge::default() });
        (board.lettered(), Work { totals, trace }.proved(board.lettered()))
    };
    let names = shelf.puzzles.iter().map(|(_, name)| name.clone()).collect();
    HandIn {
        name,
        names,
        title: shelf.title.clone(),
        puzzles: shelf.puzzles.iter().map(puzzle).collect(),
    }
}

/// For a puzzle that is unsolved, or was solved outside any pack.
fn untraced(id: PuzzleId, cx: &Context) -> Totals {
    let summary = cx.record().summary(&id);
    let mut entries = cx.record().entries().iter().filter(|entry| entry.puzzle == id);
    if summary.stars > 0 {
        let best = Totals {
            boards: 1,
            moves: summary.moves.unwrap_or(0),
            ms: summary.best_ms.unwrap_or(0),
            help: if summary.solid_stars > 0 { Help::None } else { Help::Hints },
            ..Totals::default()
        };
        return entries.find(|entry| entry.stars > 0).map_or(best, totals);
    }
    let given_up = entries.next_back().map(totals).unwrap_or_default();
    let open = cx
        .store
        .has_attempt(&id)
        .then(|| totals(&cx.store.attempt(&id).abandoned(id.clone(), cx.moment)));
    let last = open.unwrap_or(given_up);
    Totals { help: last.help.max(summary.help), ..last }
}
