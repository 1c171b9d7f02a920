//! Review, and watching a solution.

use crate::support::{SMALL, Tab, board};

/// Moves 2 to 5 go round in a circle.
fn solved_with_a_circle() -> Tab {
    let mut tab = Tab::small();
    tab.slide("C-1 A+1 B-1 A-1 B+1 C-1 B+2 A+4");
    tab.wait(1000.0);
    tab
}

#[test]
fn one_star_is_a_win_with_one_thing_to_learn() {
    let mut tab = Tab::small();
    tab.slide("A+1 B-1 A-1 B+1 C-1 B+2 A+4");
    tab.wait(1000.0);
    assert_eq!((tab.stars(), tab.text("#win h2")), (1, "Out of the jam".into()));
    assert_eq!(
        tab.text("#win-saving"),
        "See how to save 4 moves Moves 1 to 4 came back to where they began. The idea: Blue truck all the way down."
    );
    tab.click("See how");
    assert_eq!(tab.dialog(), Some("review"));
}

#[test]
fn review_tells_the_detours_and_the_goals() {
    let mut tab = solved_with_a_circle();
    tab.click("Review");
    assert_eq!(
        tab.texts("#detours .row"),
        ["Moves 2 to 6 ended no nearer the exit. The idea: Blue truck all the way down. +5"]
    );
    assert_eq!(tab.texts("#landmarks .row"), ["Blue truck all the way down  Move 7"]);
    assert_eq!(
        tab.text("#review-scene"),
        "Before move 2. The blue truck must go all the way down. You played: red car right 1."
    );
}

#[test]
fn the_better_line_is_played_with_its_reasons_and_leads_back_to_review() {
    let mut tab = solved_with_a_circle();
    tab.click("Review > Better line");
    assert!(
        tab.text("#caption")
            .ends_with("Move 1 of 1: blue truck down 2. That makes room for the red car.")
    );
    tab.wait(3000.0);
    assert_eq!(tab.text("#caption-text"), "Goal reached in 1 move, with none wasted.");
    tab.click("Leave > Try from here");
    assert_eq!((tab.text("#moves"), tab.dialog()), ("1".into(), None));
    assert!(tab.text("#caption-text").starts_with("The blue truck must"));
    tab.solve();
    assert!(tab.stars() == 3 && tab.shows("#win-helped"));
}

#[test]
fn watching_a_solution_goes_goal_by_goal_earns_nothing_and_restores_the_position() {
    let mut tab = Tab::small();
    tab.slide("B-1");
    let own = tab.board();
    tab.click("Menu > Solution");
    assert_eq!(tab.text("#caption-title"), "Goal 1 of 2");
    assert!(tab.text("#caption-text").ends_with("That makes room for the blue truck."));
    tab.click("Play");
    (0..3).for_each(|_| tab.wait(2600.0));
    assert!(tab.board().is_solved());
    tab.press("ArrowLeft");
    assert_eq!(tab.text("#caption-title"), "Goal 2 of 2");
    tab.press("Escape");
    assert_eq!((tab.board(), tab.text("#moves")), (own, "1".into()));
    assert!(tab.disk.dump().iter().all(|(key, _)| !key.contains("record")));
    tab.solve();
    assert!(tab.shows("#win-helped"));
}

#[test]
fn watching_the_solution_after_a_win_keeps_that_result() {
    let mut tab = solved_with_a_circle();
    tab.click("Close > Menu > Solution");
    assert_eq!(tab.board(), board(SMALL));
    tab.click("Leave > Result");
    assert!(tab.text("#win-moves") == "8" && tab.shows("#win-unaided"));
    tab.click("Review");
    assert!(tab.shows("#detours"));
}

#[test]
fn back_leaves_the_better_line_for_review() {
    let mut tab = solved_with_a_circle();
    tab.click("Review > Better line");
    tab.back();
    assert_eq!(tab.dialog(), Some("review"));
}

#[test]
fn a_win_that_is_undone_and_redone_after_a_look_at_the_coach_stays_unaided() {
    let mut tab = solved_with_a_circle();
    tab.click("Close > Menu > Solution > Leave > Undo > Redo");
    tab.wait(1000.0);
    assert!(tab.shows("#win-unaided"));
}
