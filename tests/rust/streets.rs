//! Side streets as a player meets them. The first level of each street is drawn above its test.

use gridlock::app::input::Phase;
use gridlock::app::sound::Sound;
use gridlock::core::street::{Level, Map, StreetMove};
use gridlock::core::{Axis, Journey, Lot, Rules};

use crate::support::Tab;

impl Tab {
    fn street(number: u32) -> Self {
        let mut tab = Self::open(&format!("?street={number}"));
        tab.finish_frames();
        tab
    }

    fn lot(&self) -> String {
        self.attribute("#board", "data-board").unwrap()
    }

    fn said(&self) -> String {
        self.text("#announcer")
    }

    fn toy_sounds(&mut self) -> usize {
        self.take_sounds().iter().filter(|it| matches!(it, Sound::Own(_))).count()
    }

    /// Plays a shortest solution with a finger, and waits for the win dialog.
    fn solve_street(&mut self, number: u32) {
        let mut position = Level::published(number).unwrap().start;
        for step in Map::of(position).solution(&position, None) {
            let Journey { from, steps, .. } = position.journey(step).unwrap();
            let (x, y) =
                (f32::from(from.first().column()) + 0.5, f32::from(from.first().row()) + 0.5);
            match (step, from.axis()) {
                (StreetMove::Turn, _) => {
                    let (handle, _) = self.place_of("[data-piece$=SelectHandle]");
                    self.tap(handle.x / 100.0, handle.y / 100.0);
                }
                (_, Axis::Horizontal) => self.drag((x, y), (x + f32::from(steps), y)),
                (_, Axis::Vertical) => self.drag((x, y), (x, y + f32::from(steps))),
            }
            position = position.after(step).unwrap();
            assert_eq!(self.lot(), position.traffic().to_string(), "level {number}, {step}");
        }
        self.wait(1000.0);
    }
}

#[test]
fn all_the_levels_are_won_at_par_in_order_by_finger() {
    let mut tab = Tab::street(1);
    for number in 1..=140 {
        assert_eq!(tab.route(), format!("?street={number}"));
        tab.solve_street(number);
        assert_eq!((tab.text("#moves"), tab.stars()), (tab.text("#par"), 3), "level {number}");
        tab.press("n");
        tab.finish_frames();
    }
    assert!(
        tab.text("[data-card=street]").contains("140 of 140"),
        "{}",
        tab.text("[data-card=street]")
    );
    tab.click("More > Garage");
    assert!(tab.text("#garage").contains("420 stars"));
}

#[test]
fn hints_alone_win_at_par_under_every_rule() {
    for number in [9, 29, 49, 69, 89, 109, 123, 130, 135] {
        let mut tab = Tab::street(number);
        for _ in 0..3 * Level::published(number).unwrap().par {
            tab.press("h");
            assert!(!tab.text("#caption").contains("Working"));
        }
        tab.wait(1000.0);
        assert_eq!((tab.text("#moves"), tab.stars()), (tab.text("#par"), 3), "level {number}");
    }
}

// ......
// ....B.
// .AA.B.
// ...CC.
#[test]
fn the_ambulance_and_the_red_car_leave_in_either_order_and_undo_brings_them_back() {
    let mut tab = Tab::street(1);
    assert!(
        tab.attribute("[data-vehicle=B]", "aria-label").unwrap().starts_with("Ambulance, column 5")
    );
    tab.drag((4.5, 1.5), (4.5, 0.5));
    tab.drag((1.5, 2.5), (4.5, 2.5));
    assert!(tab.said().contains("The red car has left.") && !tab.shows("[data-vehicle=A]"));
    tab.press("e i 3 ArrowDown");
    tab.wait(1000.0);
    assert_eq!(tab.dialog(), None);
    let mut tab = tab.refreshed();
    assert!(!tab.lot().contains('A'));
    tab.press("u");
    assert!(tab.shows("[data-vehicle=A]"));
    tab.press("y");
    tab.drag((3.5, 3.5), (2.5, 3.5));
    tab.drag((4.5, 0.5), (4.5, 4.5));
    tab.wait(1000.0);
    assert_eq!((tab.text("#moves"), tab.stars()), ("4".into(), 2));
}

// ....x.
// ....B.
// AA..B.
// ....~.
// ......
// ...CC.
#[test]
fn ice_creaks_under_a_held_car_which_slips_back_and_a_key_crosses_it_or_says_why_not() {
    let mut tab = Tab::street(21);
    let start = tab.lot();
    tab.pointer(1, Phase::Down, 4.5, 1.5);
    tab.pointer(1, Phase::Move, 4.5, 2.6);
    assert_eq!(tab.toy_sounds(), 1);
    tab.pointer(1, Phase::Up, 4.5, 2.6);
    assert_eq!((tab.lot(), tab.text("#moves")), (start, "0".into()));
    tab.focus("[data-vehicle=B]");
    tab.press("ArrowDown");
    assert_eq!(tab.said(), "Blue van is blocked by thin ice.");
    tab.drag((3.5, 5.5), (2.5, 5.5));
    tab.focus("[data-vehicle=B]");
    tab.press("ArrowDown");
    assert!(tab.said().starts_with("Blue van down 3"));
}

// ......
// ..@@..
// ..@@..
// ...A..
// ...A..
#[test]
fn the_turntable_turns_by_tap_drag_key_and_button_and_says_what_stops_it() {
    let mut tab = Tab::street(41);
    tab.tap(4.0, 3.0);
    assert_eq!(tab.said(), "The turntable will not turn empty.");
    tab.drag((3.5, 4.5), (3.5, 3.5));
    tab.press("t");
    assert_eq!(tab.said(), "The red car is partly on the turntable, and jams it.");
    tab.drag((3.5, 3.5), (3.5, 2.5));
    let upright = tab.lot();
    for (x, y) in [(3.85, 3.1), (4.3, 1.5)] {
        tab.drag((4.0, 3.0), (x, y));
        assert_eq!(tab.lot(), upright, "too little, or the wrong way");
    }
    tab.drag((4.0, 3.0), (2.5, 3.3));
    assert_eq!(&tab.lot()[12..18], "ooAAoo");
    tab.tap(4.0, 3.0);
    tab.focus("[data-piece$=SelectHandle]");
    tab.press("Enter");
    tab.click("Turn the turntable");
    assert_eq!((tab.refreshed().lot(), tab.text("#moves")), (upright, "5".into()));
}

// .BB_..
// ....C.
// AA#.C.
#[test]
fn the_arm_lifts_during_the_drag_and_the_hint_says_to_hold_the_plate() {
    let mut tab = Tab::street(61);
    tab.focus("[data-vehicle=A]");
    tab.press("ArrowRight");
    assert_eq!(tab.said(), "Red car is blocked by the closed barrier.");
    tab.press("h h");
    assert!(
        tab.texts("#hint-rows .deed").contains(&"hold the plate down".into()),
        "{}",
        tab.text("#caption")
    );
    tab.take_sounds();
    tab.pointer(1, Phase::Down, 1.5, 0.5);
    tab.pointer(1, Phase::Move, 2.2, 0.5);
    assert_eq!((tab.toy_sounds(), tab.text("#moves")), (1, "0".into()));
    tab.pointer(1, Phase::Up, 2.2, 0.5);
    assert!(tab.said().contains("The open barrier: row 3, column 3."));
}

#[test]
fn a_finger_at_the_windows_edge_carries_a_car_through_the_tunnel() {
    let across = |level: &Level| {
        let mut vehicles = level.start.traffic().vehicles().iter().copied();
        vehicles.find(|&it| {
            it.axis() == Axis::Horizontal
                && level.start.joins_ends(it)
                && it.slid(*level.start.reach(it).end()).is_none()
        })
    };
    let (number, level) = (1..).zip(Level::all()).find(|(_, it)| across(it).is_some()).unwrap();
    let (mut tab, car) = (Tab::street(number), across(&level).unwrap());
    tab.resize(390.0, 844.0, false);
    let (x, y) = (f32::from(car.offset() + car.length()) - 0.2, f32::from(car.lane()) + 0.5);
    tab.pointer(1, Phase::Down, x, y);
    tab.pointer(1, Phase::Move, 6.2, y);
    for _ in 0..150 {
        tab.wait(16.0);
    }
    assert_ne!(tab.app.wake_at(), Some(tab.moment.now), "it rests once it can go no further");
    tab.pointer(1, Phase::Up, 6.2, y);
    let furthest = Journey::sliding(car, *level.start.reach(car).end()).slide();
    assert_eq!(tab.lot(), level.start.after(furthest.into()).unwrap().traffic().to_string());
}

// ....B.
// ....B.
// AA..*.
// ....CC
#[test]
fn a_dead_end_is_told_at_once_and_go_back_finds_the_last_hope() {
    let mut tab = Tab::street(101);
    tab.drag((4.5, 3.5), (2.5, 3.5));
    let hopeful = tab.lot();
    tab.take_sounds();
    tab.drag((0.5, 2.5), (3.5, 2.5));
    assert!(
        tab.take_sounds().contains(&Sound::Lost)
            && tab.said().ends_with("There is no way to win from here.")
    );
    tab.drag((2.5, 3.5), (0.5, 3.5));
    tab.press("h");
    let mut tab = tab.refreshed();
    tab.click("Menu > Solution");
    assert_eq!(tab.lot(), hopeful);
    tab.click("Leave");
    assert_eq!(tab.text("#caption-title"), "Dead end");
    tab.click("Go back");
    assert_eq!((tab.lot(), tab.text("#moves")), (hopeful, "1".into()));
}

#[test]
fn a_goal_outlasts_a_reload_and_review_tells_a_detour() {
    let mut tab = Tab::street(41);
    tab.press("h");
    let goal = tab.text("#caption");
    assert!(goal.contains("The red car must ride the turntable."), "{goal}");
    assert_eq!(tab.refreshed().text("#caption"), goal);

    let mut tab = Tab::street(41);
    tab.drag((3.5, 4.5), (3.5, 2.5));
    tab.press("t t t t t");
    tab.drag((2.5, 2.5), (4.5, 2.5));
    tab.wait(1000.0);
    tab.click("Review");
    assert!(
        tab.text("#detours").contains("came back to where they began"),
        "{}",
        tab.text("#detours")
    );
    tab.click("Better line");
    assert!(tab.text("#caption").contains("Move 1 of"));
}

#[test]
fn the_streets_are_found_from_the_menu_from_levels_and_after_a_boss() {
    let mut tab = Tab::open("?level=20");
    tab.solve();
    tab.click("Side street Thin ice");
    assert_eq!(tab.route(), "?street=21");
    tab.solve_street(21);
    tab.go("?street=1");
    tab.solve_street(1);
    tab.go("?level=1");
    tab.click("Levels");
    assert_eq!(
        tab.texts(".branch b"),
        ["Ambulance", "Thin ice", "Turntable", "Barrier", "Tunnel", "Bales", "Crossroads"]
    );
    tab.click("Side streets");
    let open: Vec<_> = tab
        .texts(".tile:not([data-locked]) b")
        .iter()
        .map(|it| it.parse::<u32>().unwrap())
        .collect();
    assert_eq!(open, [1, 2, 3, 4, 21, 22, 23, 24, 41, 61, 81, 101, 121]);
    tab.click("Close > Menu > Side streets");
    assert_eq!(tab.route(), "?street=2", "the street last played, and not the furthest");
    tab.click("Menu");
    assert_eq!(tab.texts(".tools button"), ["Solution", "Share"]);
    tab.go("?street=141");
    assert!(tab.feedback().contains("numbered from 1 to 140"));
}
