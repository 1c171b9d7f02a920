//! A new player is taught by doing.

use gridlock::app::input::Phase;

use crate::support::{SMALL, Tab, board};

#[test]
fn a_hand_shows_the_first_drag_then_rests_and_returns_to_an_idle_player() {
    let mut tab = Tab::open("");
    let with_hand = tab.app.scene().len();
    assert_eq!((tab.dialog(), tab.app.wake_at()), (None, Some(0.0)));
    tab.wait(6000.0);
    assert_eq!(tab.app.wake_at(), None);

    tab.tap(-9.0, -9.0);
    let plain = tab.app.scene().len();
    assert!(plain < with_hand);
    tab.wait(8000.0);
    assert_eq!(tab.app.scene().len(), with_hand);
    tab.solve();
    assert!(tab.shows("#win-unaided"));
}

#[test]
fn the_hand_stays_away_from_later_and_solved_levels() {
    let mut tab = Tab::open("");
    tab.solve();
    for (level, is_due) in [(1, false), (2, true), (4, false)] {
        tab.go(&format!("?level={level}"));
        tab.wait(3000.0);
        assert_eq!(tab.app.wake_at().is_some(), is_due, "level {level}");
    }
}

#[test]
fn a_vehicle_and_then_a_place_in_its_lane_is_a_move() {
    let mut tab = Tab::small();
    for (x, y) in [
        (3.5, 2.5),
        (3.5, 4.5),
        (2.5, 5.5),
        (0.5, 5.5),
        (3.5, 3.5),
        (3.5, 5.5),
        (0.5, 2.5),
        (5.5, 2.5),
    ] {
        tab.tap(x, y);
    }
    assert_eq!((tab.board().is_solved(), tab.text("#moves")), (true, "4".into()));

    let mut tab = Tab::small();
    tab.tap(0.5, 2.5);
    for (x, y) in [(5.5, 2.5), (2.5, 0.5), (2.5, 2.5)] {
        tab.tap(x, y);
        assert_eq!(
            tab.board(),
            board(SMALL),
            "blocked, out of its lane, and then no longer chosen"
        );
    }
}

#[test]
fn a_vehicle_that_blocks_a_drag_flashes() {
    let mut tab = Tab::small();
    let pushed = |tab: &mut Tab, x| {
        tab.pointer(1, Phase::Move, x, 2.5);
        tab.app.scene().len()
    };
    tab.pointer(1, Phase::Down, 0.5, 2.5);
    tab.wait(200.0);
    let free = pushed(&mut tab, 1.0);
    assert_eq!(pushed(&mut tab, -1.0), free, "the kerb does not flash");
    pushed(&mut tab, 1.0);
    assert!(pushed(&mut tab, 2.5) > free);
    tab.wait(500.0);
    assert_eq!(tab.app.scene().len(), free);
}

#[test]
fn best_time_and_redo_appear_when_they_first_mean_something() {
    let mut tab = Tab::small();
    let shown = |tab: &Tab| {
        ["div:not([hidden]) > #time", "#redo:not([hidden])", "div:not([hidden]) > #best"]
            .map(|it| tab.shows(it))
    };
    assert_eq!(shown(&tab), [false; 3]);
    tab.slide("B-1");
    assert_eq!(shown(&tab), [true, false, false]);
    tab.press("u y");
    assert_eq!(shown(&tab), [true, true, false]);
    tab.solve();
    assert_eq!(shown(&tab), [true; 3]);
}

#[test]
fn junior_is_all_open_and_has_no_bosses() {
    let mut tab = Tab::open("?level=1");
    tab.click("Menu > Junior");
    assert_eq!([tab.text("#heading"), tab.text("#par")], ["Level 1 Junior", "2"]);
    tab.solve();
    tab.click("Next > Levels > Level 40");
    assert_eq!([tab.text("#heading"), tab.text("#par")], ["Level 40 Junior", "7"]);
    assert_eq!(
        crate::command::run("show junior 40", "").1.split(' ').nth(1),
        Some(&*tab.board().to_string())
    );
}

#[test]
fn the_junior_check_catches_a_repeated_idea() {
    let levels = gridlock::core::levels::junior::LEVELS.all();
    let faults = |puzzle| gridlock::core::levels::junior::misfits(puzzle, &levels[..20]);
    assert_eq!(faults(&levels[20]), [""; 0]);
    assert!(faults(&levels[19]).contains(&"it has its neighbour's idea"));
}
