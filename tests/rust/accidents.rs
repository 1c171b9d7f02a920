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

#[test]
fn a_double_tap_is_timed_by_the_finger_and_not_by_a_slow_page() {
    for (lag, is_erased) in [(1800.0, false), (0.0, true)] {
        let mut tab = Tab::small();
        tab.solve();
        tab.settings();
        for action in ["SettingsAction.ShowErase", "SettingsAction.Erase"] {
            tab.pointer(1, Phase::Down, 3.0, 3.0);
            tab.pointer(1, Phase::Up, 3.0, 3.0);
            tab.send(Event::Action(action.into(), Vec::new()));
            (tab.moment.now, tab.lag) = (tab.moment.now + 2000.0, lag);
        }
        assert_eq!(tab.dialog().is_none(), is_erased);
    }
}

#[test]
fn erasing_can_be_undone_until_the_page_closes_and_later_play_is_kept() {
    let mut tab = Tab::open("?level=1");
    tab.solve();
    tab.go(&format!("?edit={SMALL}"));
    tab.slide("C-1");
    tab.go("?level=9");
    tab.press("h h h");
    let before = crate::saves::store(&tab.disk).export();
    tab.erase();
    assert_eq!([tab.alerts(), tab.reloaded().alerts()], ["Progress erased.", ""]);
    tab.click("Undo erasing");
    assert_eq!([tab.text("#title"), tab.text("#moves"), tab.alerts()], ["Level 9", "1", ""]);
    assert_eq!(crate::saves::store(&tab.disk).export(), before);

    tab.erase();
    tab.click("Dismiss");
    tab.go("?level=2");
    tab.solve();
    tab.settings();
    tab.click("Undo erasing");
    assert_eq!(crate::saves::store(&tab.disk).record().stars(), 6);
}

#[test]
fn a_double_tap_in_a_garages_doorway_sends_one_bus() {
    let mut tab = Tab::open("?bus=13");
    let places = |tab: &Tab| -> Vec<_> {
        let ids = (0..64).map(|id| format!("[data-bus='{id}']")).filter(|it| tab.shows(it));
        ids.map(|it| (tab.place_of(&it).0, it)).collect()
    };
    // Hints play on until a bus that leaves has its place taken by one from a garage.
    let doorway = (0..40).find_map(|_| {
        let before = places(&tab);
        tab.press("h h");
        tab.wait(5000.0);
        let after = places(&tab);
        let (at, _) = after.iter().find(|(_, id)| before.iter().all(|it| it.1 != *id))?;
        let (gone, _) = before.iter().find(|(_, id)| after.iter().all(|it| it.1 != *id))?;
        ((*at - *gone).length() < 60.0).then_some((*at + *gone) * 0.5)
    });
    let at = doorway.unwrap() * 0.01;
    tab.press("u");
    tab.wait(5000.0);
    let moves: u32 = tab.text("#moves").parse().unwrap();
    for (pause, sent) in [(0.0, 1), (200.0, 1), (600.0, 2)] {
        tab.wait(pause);
        tab.tap(at.x, at.y);
        assert_eq!(tab.text("#moves"), (moves + sent).to_string());
    }
}
