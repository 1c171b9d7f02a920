//! Merged moves, undo, reset and stars.

use gridlock::Board;
use gridlock::core::history::History;
use gridlock::core::record::stars;

use crate::support::{SMALL, board};

fn after(script: &str) -> History<Board> {
    let mut history = History::new(board(SMALL));
    for word in script.split(' ') {
        let is_done = match word {
            "undo" => history.undo(),
            "redo" => history.redo(),
            "reset" => history.reset(),
            slide => history.play(slide.parse().unwrap()),
        };
        assert!(is_done, "{word} in {script}");
    }
    history
}

fn moves(script: &str) -> String {
    after(script).moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn slides_of_one_vehicle_merge_and_cancel() {
    assert_eq!(moves("C-1 C-1"), "C-2");
    assert_eq!(moves("C-1 C+1"), "");
    assert_eq!(moves("C-1 C+2"), "C+1");
    assert_eq!(moves("B-1 C+1 C-1 B+2"), "B+1");
    assert_eq!(moves("B-1 C+1 B+1"), "B-1 C+1 B+1");
}

#[test]
fn any_slide_clears_redo() {
    assert_eq!(after("B-1 C+1 undo").undone(), 1);
    assert_eq!(after("B-1 C+1 undo B+1").undone(), 0);
    assert_eq!(moves("B-1 C+1 undo undo redo redo"), "B-1 C+1");
}

#[test]
fn reset_is_an_entry() {
    assert_eq!(*after("B-1 C+1 reset").position(), board(SMALL));
    assert_eq!(moves("B-1 reset B-1"), "B-1");
    assert_eq!(moves("B-1 C+1 reset A+1 undo undo"), "B-1 C+1");
    assert!(!after("B-1 reset").reset());
    assert_eq!(after("B-1 reset C+1 A+1").positions().count(), 3);
}

#[test]
fn stars_follow_par() {
    assert_eq!([10, 11, 13, 14].map(|moves| stars(moves, 10)), [3, 2, 2, 1]);
    assert_eq!([3, 4, 5].map(|moves| stars(moves, 3)), [3, 2, 1]);
    assert_eq!([15, 16].map(|moves| stars(moves, 11)), [2, 1]);
}
