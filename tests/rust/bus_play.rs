//! Bus Jam on the screen.

use gridlock::app::browser::Event;
use gridlock::app::draw::Mark;
use gridlock::app::geometry::Point;
use gridlock::app::save::Storage;
use gridlock::app::sound::Sound;
use gridlock::core::bus::{self, Move, calibration, grid};

use crate::saves::notify;
use crate::support::{Disk, Setup, Tab};

const TILT: f32 = 0.85;

fn bus(id: u8) -> String {
    format!("[data-bus='{id}']")
}

fn tap(tab: &mut Tab, selector: &str) {
    tab.stroke(tab.place_of(selector).0, Point::default());
}

/// Sends off buses that nobody is waiting for, until one stall is left or none.
fn waste_stalls(tab: &mut Tab, until: &str) {
    for _ in 0..40 {
        tab.wait(450.0);
        let line = tab.attribute("#line .target", "aria-label").unwrap();
        if line.contains(until) {
            return;
        }
        let unwanted = format!(
            "[data-bus][aria-label*=clear]:not([aria-label^={}])",
            line.split(' ').nth(4).unwrap()
        );
        let selector =
            if tab.shows(&unwanted) { &unwanted } else { "[data-bus][aria-label*=clear]" };
        if tab.shows(selector) { tap(tab, selector) } else { tab.press("h h") }
    }
    panic!("there were never {until}");
}

fn lost() -> Tab {
    let mut tab = Tab::open("?bus=110");
    waste_stalls(&mut tab, "0 stalls free");
    tab.wait(9000.0);
    assert_eq!(tab.dialog(), None, "the scene shows the cause first");
    assert!(tab.take_sounds().contains(&Sound::Lost));
    tab.wait(1500.0);
    assert!(tab.text("#lost [role=alert]").contains("is next in line, but every stall"));
    tab
}

fn follow_hints(tab: &mut Tab) {
    for _ in 0..200 {
        tab.press("h");
    }
    tab.wait(60_000.0);
    tab.wait(1000.0);
}

#[test]
fn a_helper_caps_the_stars_and_undo_returns_it() {
    let mut tab = Tab::open("?bus=4");
    tab.press("p");
    assert_eq!((tab.text("#moves"), !tab.is_enabled("#spare")), ("0".into(), true));
    tab.press("u");
    assert!(tab.is_enabled("#spare"));
    tab.press("y");
    let mut tab = tab.reloaded();
    follow_hints(&mut tab);
    assert_eq!(tab.stars(), 2);
}

#[test]
fn the_picture_keeps_up_with_fast_taps() {
    let mut tab = Tab::open("?bus=110");
    while tab.is_enabled("#hint") {
        tab.press("h h");
        tab.wait(250.0);
    }
    tab.wait(3000.0);
    assert_eq!(tab.dialog(), Some("win"));
}

#[test]
fn the_crane_has_one_rule_for_its_button_and_its_key() {
    let mut tab = Tab::open("?bus=4");
    tab.press("c");
    assert_eq!(tab.attribute("#crane", "aria-pressed").unwrap(), "true");
    tab.focus("[data-bus]");
    tab.press("Enter c");
    assert!(!tab.is_enabled("#crane"));
    assert_eq!(tab.attribute("#crane", "aria-pressed").unwrap(), "false");
}

#[test]
fn a_win_with_a_helper_is_not_unaided_and_sets_no_best() {
    let mut tab = Tab::open("?bus=1");
    tab.press("p");
    for step in &bus::start(1).level().solution {
        let Move::Tap(id) = *step else { panic!("level 1 has no drags") };
        tap(&mut tab, &bus(id));
    }
    [9000.0, 2000.0].into_iter().for_each(|ms| tab.wait(ms));
    assert!(tab.stars() == 2 && tab.shows("#win-helped") && tab.text("#best") == "–");
}

#[test]
fn a_slipped_tap_and_a_swipe_off_the_lot_both_send_a_bus_but_a_short_drag_does_not() {
    let start = bus::start(1);
    let Some(Move::Tap(id)) = start.plain_move() else { panic!("a bus is clear") };
    let ahead = Point::unit(start.bus(id).heading);
    for (pixels, has_left) in [(8.0, true), (20.0, false), (600.0, true)] {
        let mut tab = Tab::open("?bus=1");
        tab.stroke(tab.place_of(&bus(id)).0, ahead * (pixels / tab.app.frame().scale));
        assert_eq!(
            (tab.shows(&bus(id)), tab.text("#moves") == "1"),
            (!has_left, has_left),
            "{pixels}"
        );
    }
}

#[test]
fn a_tap_on_any_part_that_shows_picks_that_bus() {
    let Some(Move::Tap(id)) = bus::start(1).plain_move() else { panic!("a bus is clear") };
    // The far edge of its roof, and the foot of its wall.
    for (across, down) in [(-0.8, -0.42), (0.8, -0.42), (-0.8, 0.5)] {
        let mut tab = Tab::open("?bus=1");
        let (middle, cell) = tab.place_of(&bus(id));
        tab.stroke(middle + Point::new(across, down) * cell, Point::default());
        assert!(!tab.shows(&bus(id)), "{across}, {down}");
    }
}

#[test]
fn a_drag_and_straight_back_cancels_and_a_save_that_has_both_still_replays() {
    let start = bus::start(1);
    let beside = |(id, at): (u8, grid::Spot)| {
        let to = grid::spots(start.destinations(id))
            .find(|&to| grid::way(at, to, start.room_for(id)).len() == 1)?;
        Some((id, at, to)).filter(|_| !start.is_clear(id))
    };
    let (id, at, to) = start.parked().into_iter().find_map(beside).unwrap();
    let way = Point::unit(grid::way(at, to, start.room_for(id))[0]);
    let mut tab = Tab::open("?bus=1");
    for (sign, moves) in [(1.0, "1"), (-1.0, "0")] {
        let (middle, cell) = tab.place_of(&bus(id));
        tab.stroke(middle, Point::new(way.x, way.y * TILT) * (sign * cell));
        assert_eq!(tab.text("#moves"), moves);
    }
    let (mut disk, [there, back]) = (Disk::default(), [to, at].map(|spot| Move::Drag(id, spot)));
    disk.set(
        "gridlock.attempt.bus/1",
        &format!("gridlock 1\nstamp 5\nms 9\ndo {there}\ndo {back}\nundone 1\nend"),
    );
    let mut tab = Tab::on(&disk, "?bus=1");
    tab.press("y");
    assert_eq!([tab.text("#moves"), tab.alerts()], ["2", ""]);
}

#[test]
fn the_keys_keep_their_bus_through_undo_and_put_it_down_when_the_focus_goes() {
    let start = bus::start(3);
    let can = |way| {
        move |&(id, at): &(u8, grid::Spot)| {
            at.beside(way).is_some_and(|to| bus::start(3).destinations(id) & to.bit() != 0)
        }
    };
    let (id, _) =
        start.parked().into_iter().rfind(can(gridlock::core::geometry::Direction::Right)).unwrap();
    let (mut tab, label) = (Tab::open("?bus=3"), |tab: &Tab| tab.attribute(&bus(id), "aria-label"));
    let before = label(&tab);
    tab.focus(&bus(id));
    tab.press("ArrowRight Enter u ArrowRight");
    assert_eq!((tab.text("#moves"), label(&tab)), ("0".into(), before.clone()));
    tab.send(Event::FocusMoved);
    assert!(tab.text("#moves") == "1" && label(&tab) != before);
}

#[test]
fn on_a_turned_lot_choosing_follows_the_screen() {
    for (key, way) in [("d", Point::new(1.0, 0.0)), ("w", Point::new(0.0, -1.0))] {
        for (id, _) in bus::start(23).parked() {
            let mut tab = Tab::open("?bus=23");
            tab.focus(&bus(id));
            tab.press(key);
            let chosen = tab.effects.iter().rev().find_map(|effect| match effect {
                gridlock::app::browser::Effect::Focus(selector) => Some(selector.clone()),
                _ => None,
            });
            let moved = tab.place_of(&chosen.unwrap()).0 - tab.place_of(&bus(id)).0;
            assert!(moved.dot(way) >= 0.0, "{key} from bus {id}");
        }
    }
}

#[test]
fn out_of_stalls_heeds_its_keys_and_advises_only_what_is_left() {
    let mut tab = lost();
    tab.press("p");
    assert_eq!((tab.dialog(), tab.text("#caption-title")), (None, "Last stall".into()));
    waste_stalls(&mut tab, "0 stalls free");
    [9000.0, 1500.0].into_iter().for_each(|ms| tab.wait(ms));
    assert!(!(tab.text("#lost") + &tab.text("#caption")).to_lowercase().contains("spare"));
    let made: u32 = tab.text("#moves").parse().unwrap();
    tab.press("h");
    let offer = tab.text("#rewind [role=alert]");
    tab.click("Rewind");
    let back = made - tab.text("#moves").parse::<u32>().unwrap();
    assert!(offer.contains(&format!("is {back} move")) && !offer.contains("helper"), "{offer}");
}

#[test]
fn out_of_stalls_goes_when_another_tab_undoes() {
    let mut tab = lost();
    Tab::on(&tab.disk, "?bus=110").press("u");
    notify(&mut tab);
    assert_eq!((tab.dialog(), tab.text("#caption-title")), (None, "Last stall".into()));
}

#[test]
fn a_hint_says_who_is_next_and_what_the_move_frees() {
    let (mut tab, mut jam, mut has_freed) = (Tab::open("?bus=13"), bus::start(13), false);
    for step in jam.level().solution.clone() {
        tab.press("h");
        let (caption, after) = (tab.text("#caption-text"), jam.play(step, &mut |_| {}).unwrap());
        let frees = jam.parked().iter().any(|&(id, _)| !jam.is_clear(id) && after.is_clear(id));
        assert!(caption.contains("is next in line."), "{caption}");
        assert_eq!(
            caption.contains("frees the") || caption.contains("clear way out"),
            frees,
            "{caption}"
        );
        tab.press("h");
        (jam, has_freed) = (after, has_freed || frees);
    }
    assert!(has_freed);
}

#[test]
fn the_spare_appears_when_it_is_first_useful_and_its_bay_opens_it() {
    let mut tab = Tab::open("?bus=6");
    assert!(tab.shows("#spare[hidden]"));
    waste_stalls(&mut tab, "1 stall free");
    assert!(tab.shows("#spare[data-new]:not([hidden])") && tab.text("#caption-title") == "Spare");
    let line = tab.place_of("#line .target");
    tab.wait(500.0);
    tab.stroke(line.0 + Point::new(340.0, line.1 / 2.0 + 100.0), Point::default());
    assert!(!tab.is_enabled("#spare"));
    assert!(Tab::on(&tab.disk, "?bus=1").shows("#spare:not([hidden])"));
}

#[test]
fn the_hand_shows_the_first_tap_at_once_and_then_rests() {
    let mut tab = Tab::open("?bus=1");
    assert_eq!(tab.app.wake_at(), Some(0.0));
    tab.wait(6000.0);
    assert_eq!(tab.app.wake_at(), None);
    assert_ne!(Tab::open("?bus=2").app.wake_at(), Some(0.0));
}

#[test]
fn buses_that_leave_in_a_row_rise_in_pitch() {
    let (mut tab, mut streaks) = (Tab::open("?bus=1"), Vec::new());
    while tab.is_enabled("#hint") {
        tab.press("h h");
        (0..30).for_each(|_| tab.wait(100.0));
        streaks.extend(tab.take_sounds().into_iter().filter_map(|sound| match sound {
            Sound::Departure { streak } => Some(streak),
            _ => None,
        }));
        if tab.dialog().is_some() {
            break;
        }
    }
    assert!(streaks.len() == 8 && streaks.windows(3).any(|run| run == [1, 2, 3]), "{streaks:?}");
}

#[test]
fn forty_passengers_show_on_a_phone_and_a_turned_lot_keeps_the_stations_size() {
    let scales = ["?bus=110", "?bus=23"].map(|query| {
        let mut tab = Tab::open(query);
        tab.resize(390.0, 630.0, false);
        let (line, depth) = tab.place_of("#line .target");
        let is_in_line = |mark: &&Mark| matches!(mark, Mark::Sprite(_, at) if (at.y - line.y).abs() < depth / 2.0);
        assert!(tab.app.scene().iter().filter(is_in_line).count() >= 40);
        tab.app.frame().scale
    });
    assert_eq!(scales[0], scales[1]);
}

#[test]
fn a_late_level_is_chosen_ahead_and_named_in_its_link_while_a_bare_link_stays() {
    let (target, pick) =
        (|tab: &Tab| tab.text("#par").parse::<usize>().unwrap(), calibration::best_candidate(320));
    let mut tab = Tab::open("?bus=319");
    tab.workers_are_stalled = true;
    tab.press("n");
    assert!(pick > 0 && tab.history.last().unwrap().query == format!("?bus=320&pick={pick}"));
    tab.workers_are_stalled = false;
    follow_hints(&mut tab);
    assert!(crate::saves::store(&tab.disk).export().contains(&format!("bus/320.{pick} 3")));
    tab.click("Close > Levels");
    assert!(tab.buttons().contains(&"Level 320, boss, 3 stars".into()));

    let mut bare = Tab::open("?bus=320");
    assert_eq!(target(&bare), bus::start(320).level().solution.len());
    bare.press("h h");
    let resumed = Setup { disk: bare.disk, workers_are_stalled: true, ..Setup::default() }
        .open("?bus=320&pick=best");
    assert_eq!((resumed.text("#moves"), resumed.route()), ("1".into(), "?bus=320".into()));
    assert!(Tab::open("?bus=321&pick=10").text("#problem").contains("no pick “10”"));
}

#[test]
fn the_hand_returns_to_an_idle_beginner_who_has_no_bus_to_tap() {
    let mut tab = Tab::open("?bus=4");
    let stirs = |tab: &mut Tab| {
        (0..50).for_each(|_| tab.wait(100.0));
        let at_rest = tab.app.scene();
        (0..200).for_each(|_| tab.wait(100.0));
        tab.app.scene() != at_rest
    };
    assert!(!stirs(&mut tab));
    while tab.shows("[data-bus][aria-label*=clear]") {
        tap(&mut tab, "[data-bus][aria-label*=clear]");
        tab.wait(450.0);
    }
    assert!(stirs(&mut tab));
}
