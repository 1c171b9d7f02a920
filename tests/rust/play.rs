//! The classic game, driven through the app's events.

use gridlock::app::browser::{Effect, Event, HistoryEntry};
use gridlock::app::input::{KeyPress, Phase};
use gridlock::app::sound::{AudioOrder, Sound};

use crate::support::{Disk, SMALL, SMALL_SOLUTION, Tab, UNSOLVABLE, board};

#[test]
fn a_drag_snaps_to_the_nearest_cell_and_stops_at_neighbours() {
    let mut tab = Tab::small();
    tab.drag((0.5, 2.5), (0.9, 2.5));
    assert_eq!((tab.board(), tab.text("#moves")), (board(SMALL), "0".into()));
    tab.drag((0.5, 2.5), (40.0, 9.0));
    assert_eq!(tab.board().red().offset(), 1);
    assert!(tab.effects.contains(&Effect::Audio(AudioOrder::Play(Sound::Knock { length: 2 }))));
}

#[test]
fn one_pointer_owns_a_drag() {
    let mut tab = Tab::small();
    tab.pointer(1, Phase::Down, 2.5, 5.5);
    tab.pointer(1, Phase::Move, 2.0, 5.5);
    tab.pointer(2, Phase::Down, 0.5, 2.5);
    tab.pointer(2, Phase::Up, 1.5, 2.5);
    tab.pointer(2, Phase::Cancel, 1.5, 2.5);
    tab.pointer(1, Phase::Up, 0.5, 9.0);
    assert_eq!(tab.board(), board(SMALL).play("C-2".parse().unwrap()).unwrap());
}

#[test]
fn a_thumb_resting_on_a_vehicle_blocks_no_drag_whichever_came_down_first() {
    for order in [[1, 2], [2, 1]] {
        let mut tab = Tab::small();
        for id in order {
            let (x, y) = if id == 1 { (3.5, 1.5) } else { (2.5, 5.5) };
            tab.pointer(id, Phase::Down, x, y);
        }
        tab.pointer(1, Phase::Move, 3.52, 1.53);
        tab.pointer(2, Phase::Move, 1.5, 5.5);
        tab.pointer(2, Phase::Up, 0.5, 5.5);
        tab.pointer(1, Phase::Up, 3.52, 1.53);
        assert_eq!(tab.board(), board(SMALL).play("C-2".parse().unwrap()).unwrap());
        assert!(!tab.app.is_dragging());
    }
}

#[test]
fn tapping_the_red_car_and_then_the_gate_drives_out_if_the_way_is_clear() {
    let mut tab = Tab::small();
    for (moves, made) in [("C-1", "1"), ("B+2", "3")] {
        tab.slide(moves);
        tab.tap(0.5, 2.5);
        tab.tap(6.15, 2.5);
        assert_eq!(tab.text("#moves"), made);
    }
    assert!(tab.board().is_solved());
}

#[test]
fn whatever_interrupts_a_drag_counts_nothing() {
    let undo = Event::Key(KeyPress { key: "u".into(), ..KeyPress::default() });
    for interruption in [
        Event::Blurred,
        Event::Visible(true),
        undo,
        Event::Navigated(HistoryEntry { query: format!("?board={SMALL}&x"), is_spare: false }),
    ] {
        let mut tab = Tab::small();
        tab.pointer(1, Phase::Down, 2.5, 5.5);
        tab.pointer(1, Phase::Move, 0.5, 5.5);
        tab.send(interruption);
        tab.pointer(1, Phase::Up, 0.5, 5.5);
        assert_eq!(tab.board(), board(SMALL));
        tab.slide("C-1");
        assert_eq!(tab.text("#moves"), "1");
    }
}

#[test]
fn keys_choose_by_direction_and_reach_par() {
    let mut tab = Tab::small();
    tab.press("ArrowRight s ArrowLeft ArrowLeft ^ArrowRight ArrowDown ArrowDown");
    assert_eq!(tab.text("#announcer"), "Blue truck down 1, now at column 4, rows 4 to 6. 2 moves.");
    tab.press("ArrowDown");
    assert_eq!(tab.text("#announcer"), "Blue truck is blocked by the kerb.");
    tab.focus("[data-vehicle=A]");
    tab.press("ArrowRight ArrowRight ArrowRight ArrowRight");
    tab.wait(999.0);
    assert_eq!(tab.stars(), 3);
}

#[test]
fn browser_shortcuts_are_left_alone_but_for_undo_and_redo() {
    let tab = Tab::small();
    let wants = |key: &str, command, alt| {
        tab.app.wants(&KeyPress { key: key.into(), command, alt, ..KeyPress::default() }, 0.0)
    };
    for key in ["r", "h", "n", "l", "s", "u", "ArrowLeft"] {
        assert_eq!(
            [wants(key, false, false), wants(key, true, false), wants(key, false, true)],
            [true, false, false]
        );
    }
    assert!(wants("z", true, false) && wants("y", true, false) && !wants("Tab", false, false));
}

#[test]
fn the_timer_runs_from_the_first_move_while_the_board_is_attended() {
    let mut tab = Tab::small();
    tab.wait(5000.0);
    tab.slide("C-1");
    tab.wait(3000.0);
    tab.click("Menu");
    tab.wait(60_000.0);
    tab.click("Close");
    tab.wait(2000.0);
    tab.send(Event::Visible(false));
    tab.wait(60_000.0);
    assert_eq!(tab.text("#time"), "0:05");
    assert_eq!(tab.reloaded().text("#time"), "0:05");
}

#[test]
fn nothing_is_scheduled_while_nothing_moves() {
    let mut tab = Tab::small();
    tab.wait(2000.0);
    assert_eq!(tab.app.wake_at(), None);
    tab.toggle("Show the timer");
    tab.slide("C-1");
    tab.press("u");
    assert_eq!(tab.app.wake_at(), Some(2000.0));
    tab.wait(499.0);
    let settled = tab.app.scene();
    tab.wait(5000.0);
    assert_eq!((tab.app.wake_at(), tab.app.scene()), (None, settled));
}

#[test]
fn a_reload_resumes_exactly_under_any_lettering() {
    let mut tab = Tab::small();
    tab.slide("B-1 C+2");
    tab.press("r");
    tab.slide("C-1 A+1");
    tab.press("u");
    let mut other = Tab::on(&tab.disk, &format!("?board={}", SMALL.replace('B', "Z")));
    for keys in ["y", "u u u", "u"] {
        tab.press(keys);
        other.press(keys);
        assert_eq!(
            (other.board().lettered(), other.text("#moves")),
            (tab.board().lettered(), tab.text("#moves"))
        );
    }
    assert_eq!(tab.text("#moves"), "1");
}

#[test]
fn bad_routes_name_their_cause_and_leave_a_game_to_play() {
    for (query, cause) in [
        ("?level=0", "from 1 to 200"),
        ("?endless=1e9", "from 1 to 999999999"),
        ("?daily=2026-13-01", "2000-01-01 to 2999-12-31"),
        ("?board=AAoo", "36 characters"),
        (&format!("?board={UNSOLVABLE}"), "unsolvable"),
        ("?board=ooooooooooooooooAAoooooooooooooooooo", "par is 0"),
    ] {
        let mut tab = Tab::open(query);
        assert!(tab.text("#problem-message").contains(cause), "{query}");
        tab.click("Play");
        assert_eq!(tab.text("#title"), "Level 1");
    }
}

#[test]
fn next_keeps_to_open_levels_and_a_win_moves_the_place_on() {
    let mut tab = Tab::open("");
    tab.press("n");
    assert_eq!(tab.text("#title"), "Level 1");
    tab.solve();
    assert_eq!(tab.reloaded().text("#title"), "Level 2");
    tab.press("n n n n");
    assert_eq!(tab.text("#title"), "Level 4");
}

#[test]
fn an_update_waits_for_the_next_puzzle() {
    let mut tab = Tab::on(&Disk::default(), &format!("?board={SMALL}"));
    tab.slide(&SMALL_SOLUTION[..3]);
    tab.receive_update();
    assert!(!tab.effects.contains(&Effect::Reload));
    tab.go("?level=1");
    assert!(tab.effects.contains(&Effect::Reload));
}

#[test]
fn an_update_never_throws_away_progress_that_could_not_be_saved() {
    let mut tab = Tab::open("?level=1");
    tab.disk.fill_up(true);
    tab.solve();
    tab.receive_update();
    tab.press("n");
    assert!(tab.text("#title") == "Level 2" && !tab.effects.contains(&Effect::Reload));
}

/// Every mode, under a seeded storm of every kind of input.
#[test]
fn no_input_panics_in_any_mode() {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    const SLOW: [&str; 5] = ["Daily", "Endless", "Quick play", "Make it harder", "Play today"];
    let solved = "ooooooooooooooooAAoooooooooooooooooo";
    let routes = [solved, UNSOLVABLE, SMALL]
        .map(|line| ["board", "edit", "lab"].map(|mode| format!("?{mode}={line}")));
    let routes = [
        routes.concat(),
        ["?bus=1", "?bus=28", "?bus=110", "?maze=1", "?level=1"].map(String::from).into(),
        [2, 47, 102, 123, 124, 126, 130].map(|level| format!("?street={level}")).into(),
    ]
    .concat();
    let keys: Vec<_> = "ArrowLeft ArrowRight ArrowUp ArrowDown ^ArrowDown w a s d Enter Escape Delete u y r h h c p i t e".split(' ').collect();
    let mut rng = rand_pcg::Pcg32::seed_from_u64(8);
    for route in routes {
        let mut tab = Tab::open(&route);
        for step in 0..1500 {
            match rng.random_range(0..10) {
                0..3 => tab.press(keys.choose(&mut rng).unwrap()),
                3..5 => {
                    let buttons = tab.buttons();
                    // Generating is slow, and has tests of its own.
                    let is_quick = |name: &&String| !SLOW.iter().any(|slow| name.starts_with(slow));
                    let buttons: Vec<_> = buttons.iter().filter(is_quick).collect();
                    tab.click(buttons.choose(&mut rng).unwrap());
                }
                5..9 => {
                    let phase =
                        *[Phase::Down, Phase::Move, Phase::Up, Phase::Up].choose(&mut rng).unwrap();
                    tab.pointer(
                        1,
                        phase,
                        rng.random_range(-5.0..7.0),
                        rng.random_range(-6.0..11.0),
                    );
                }
                _ => tab.wait(rng.random_range(0.0..900.0)),
            }
            if step % 100 == 0 {
                tab.go(&route);
            }
        }
        assert_eq!(tab.alerts(), "", "{route}");
    }
}

#[test]
fn late_word_of_a_closed_dialog_disturbs_nothing() {
    let mut tab = Tab::small();
    tab.pointer(1, Phase::Down, 2.5, 5.5);
    tab.send(Event::Closed("menu".into()));
    tab.pointer(1, Phase::Up, 1.5, 5.5);
    assert_eq!(tab.text("#moves"), "1");
    tab.settings();
    tab.send(Event::Closed("menu".into()));
    assert_eq!(tab.dialog(), Some("settings"));
}

#[test]
fn back_leads_from_the_editor_and_the_lab_to_the_game() {
    let back =
        |tab: &Tab| tab.shows("#back").then(|| tab.attribute("#back", "data-value").unwrap());
    let mut tab = Tab::open("?bus=4");
    assert_eq!((back(&tab), tab.shows("#to-levels")), (None, true));
    for aside in ["?maze=", "?lab=", &format!("?edit={SMALL}")] {
        tab.go(aside);
        assert_eq!((back(&tab).as_deref(), tab.shows("#to-levels")), (Some("?bus=4"), false));
    }
    tab.click("Play");
    assert_eq!(back(&tab), Some(format!("?edit={SMALL}")));
    tab.go(&back(&tab).unwrap());
    assert_eq!((tab.board(), back(&tab).as_deref()), (board(SMALL), Some("?bus=4")));

    assert_eq!(back(&Tab::open("?maze=3")).as_deref(), Some("?level=1"));
    assert_eq!(back(&Tab::small()), None);
}

#[test]
fn watching_the_solvers_on_a_puzzle_is_help() {
    let mut tab = Tab::small();
    tab.click("Help > How it works > Solvers on");
    tab.go(&format!("?board={SMALL}"));
    tab.solve();
    assert!(tab.shows("#win-helped"));
}
