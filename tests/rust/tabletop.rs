//! Solve my board.

use crate::support::{SMALL, Tab, UNSOLVABLE, board};

/// The middles of the tray's shapes, in cells: a car and a truck across, and then upright.
const TRAY: [(f32, f32); 4] = [(0.7, 7.1), (2.2, 7.1), (3.8, 7.1), (5.3, 7.1)];

#[test]
fn a_board_is_copied_in_its_own_colours_and_the_first_goal_uses_them() {
    let mut tab = Tab::open("?level=1");
    tab.click("Menu > Create > Solve my board");
    assert!(!tab.is_enabled("#solve"));
    tab.drag(TRAY[3], (3.5, 2.5));
    tab.click("green truck");
    tab.drag(TRAY[0], (3.0, 5.5));
    tab.click("pink");
    assert_eq!(tab.board().lettered(), board(SMALL));
    assert_eq!(tab.text("#caption"), "Pink hatchback: choose its colour, or add the next.");
    let copied = tab.board();
    let mut tab = tab.reloaded();
    tab.click("Solve");
    assert!(
        tab.text("#caption").to_lowercase().contains("green truck"),
        "{}",
        tab.text("#caption")
    );
    tab.press("h h h");
    tab.click("Back > Solve");
    assert_eq!((tab.board(), tab.text("#moves")), (copied, "0".into()));
}

#[test]
fn a_drop_with_no_room_or_a_tap_on_the_lot_adds_nothing() {
    let mut tab = Tab::open("?solve=");
    let empty = tab.board();
    tab.drag(TRAY[1], (1.0, 2.5));
    assert_eq!(tab.feedback(), "No room there.");
    tab.drag(TRAY[1], (3.0, 7.4));
    tab.tap(3.5, 3.5);
    tab.press("Enter");
    assert_eq!(tab.board(), empty);
    tab.tap(TRAY[2].0, TRAY[2].1);
    assert_eq!(tab.board().vehicles().len(), 2);
    tab.click("Undo");
    assert_eq!(tab.board(), empty);
}

#[test]
fn any_piece_can_take_any_colour_and_none_is_lost() {
    let mut tab = Tab::open("?solve=");
    for count in 2..6 {
        tab.click("Add a car, across > blue");
        assert!(tab.text("#caption").starts_with("Blue") && tab.board().vehicles().len() == count);
    }
}

#[test]
fn a_copy_with_no_way_out_says_to_check_it() {
    let mut tab = Tab::open(&format!("?solve={UNSOLVABLE}"));
    tab.finish_frames();
    assert!(tab.text("#caption").contains("Check each piece") && !tab.is_enabled("#solve"));
}
