//! A press meant for one thing does not land on the next. The browser tests have the double taps
//! on buttons, which need a layout.

use gridlock::app::browser::Event;
use gridlock::app::input::{KeyPress, Phase};

use crate::support::{SMALL, Tab, board};

#[test]
fn a_held_key_acts_once_unless_it_steps() {
    let mut tab = Tab::open("?bus=1");
    tab.hold("n", 20);
    assert_eq!(tab.text("#title"), "Level 2");

    // Not a new player, for whom the first Undo brings Redo on to the screen.
    tab.go("?level=1");
    tab.solve();
    tab.go(&format!("?board={SMALL}"));
    tab.hold("h", 40);
    assert_eq!((tab.board(), tab.text("#caption-title")), (board(SMALL), "Hint".into()));
    tab.slide("B-1 C-1 A+1");
    tab.hold("u", 2);
    assert_eq!(tab.text("#moves"), "0");
}

#[test]
fn a_held_key_stops_at_a_change_of_screen() {
    let mut tab = Tab::small();
    tab.solve();
    tab.hold("u", 5);
    assert_eq!((tab.dialog(), tab.text("#moves")), (None, "2".into()));
}

#[test]
fn drumming_on_enter_stops_at_the_win_until_there_is_a_pause() {
    let mut tab = Tab::small();
    let enter = KeyPress { key: "Enter".into(), on_control: true, ..KeyPress::default() };
    let is_stopped = |tab: &Tab| tab.app.wants(&enter, tab.moment.now);
    tab.slide("C-2 B+2 A+4");
    for _ in 0..10 {
        assert_eq!(is_stopped(&tab), tab.dialog().is_some());
        tab.send(Event::Key(enter.clone()));
        tab.wait(250.0);
    }
    assert!(is_stopped(&tab));
    tab.wait(500.0);
    assert!(!is_stopped(&tab));
}

#[test]
fn a_tap_on_the_stage_is_void_just_after_a_change_and_a_drag_is_not() {
    let mut tab = Tab::open("?edit=");
    let arrive = |tab: &mut Tab| {
        tab.tap(5.5, 9.5);
        tab.send(Event::Navigated(gridlock::app::browser::HistoryEntry {
            query: format!("?edit={SMALL}"),
            is_spare: false,
        }));
    };
    arrive(&mut tab);
    tab.tap(0.5, 0.5);
    assert_eq!(tab.board(), board(SMALL));
    tab.drag((0.5, 0.5), (1.5, 0.5));
    assert_eq!(tab.board().vehicles().len(), 4);
    tab.wait(400.0);
    tab.tap(5.5, 0.5);
    assert_eq!(tab.board().planters().count(), 1);
}

#[test]
fn a_dialog_that_opens_under_a_finger_does_not_take_its_click() {
    let mut tab = Tab::small();
    tab.slide("C-2 B+2 A+4");
    tab.pointer(1, Phase::Down, 3.0, 3.0);
    tab.wait(2000.0);
    tab.pointer(1, Phase::Up, 3.0, 3.0);
    tab.send(Event::Action("PlayAction.Retry".into(), Vec::new()));
    assert_eq!(tab.dialog(), Some("win"));
    tab.wait(500.0);
    tab.send(Event::Action("PlayAction.Retry".into(), Vec::new()));
    assert_eq!(tab.dialog(), None);
}

#[test]
fn back_closes_only_the_dialog() {
    let mut tab = Tab::open("?level=1");
    tab.click("Levels > Level 41 > Menu > Settings");
    tab.back();
    assert_eq!((tab.dialog(), tab.text("#title")), (None, "Level 41".into()));
    tab.solve();
    tab.click("Close > Menu > Close");
    tab.back();
    assert_eq!(tab.text("#title"), "Level 1");
}
