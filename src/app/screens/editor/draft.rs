//! The draft's history, and how it is saved.

use crate::app::save::{Edits, Store};
use crate::core::history::Played;
use crate::core::{Board, History, Rules};

#[derive(Clone, PartialEq)]
pub struct Draft(pub Board);

impl Rules for Draft {
    type Move = Board;

    fn after(&self, board: Board) -> Option<Self> {
        (board != self.0).then_some(Self(board))
    }
}

/// Opening another board is itself an edit, so Undo brings the earlier draft back.
pub fn open(board: Option<Board>, store: &Store) -> History<Draft> {
    let (Edits { boards, undone, .. }, draft) = (store.edits(), store.draft());
    let first = boards.first().copied().or(draft).or(board).unwrap_or_default();
    let mut history = History::new(Draft(first));
    for board in boards {
        history.play(board);
    }
    for _ in 0..undone.min(history.moves().len()) {
        history.undo();
    }
    for board in [draft, board].into_iter().flatten() {
        history.play(board);
    }
    history
}

pub fn saved(history: &History<Draft>, origin: Option<Board>) -> Edits {
    let edits = history.entries().filter_map(|entry| match entry {
        Played::Move(board) => Some(board),
        Played::Reset => None,
    });
    Edits {
        boards: [history.start().0].into_iter().chain(edits).collect(),
        undone: history.undone(),
        origin,
    }
}
