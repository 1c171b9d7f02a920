//! Progress is never lost.

use gridlock::app::browser::{Effect, Event};
use gridlock::app::save::transfer::{self, Refusal};
use gridlock::app::save::{Change, SavedAttempt, Storage, Store};
use gridlock::core::levels::campaign;
use gridlock::core::puzzle_id::PuzzleId;
use proptest::prelude::*;

use crate::reader::mangled;
use crate::record::contents;
use crate::support::{Disk, ImportFile, SMALL, Setup, Tab, seeded};

const RESULTS: &str = "gridlock.results";

fn version_1() -> Disk {
    restored(include_str!("../fixtures/save-v1.json"))
}

/// The same version, with the keys that the first release did not have.
fn with_more_keys() -> Disk {
    restored(include_str!("../fixtures/save-v1-more.json"))
}

fn upgraded() -> Disk {
    let disk = with_more_keys();
    store(&disk);
    disk
}

/// The fixtures are saves that the game wrote in a real browser. Never edit them.
pub fn restored(fixture: &str) -> Disk {
    let save: serde_json::Value = serde_json::from_str(fixture).unwrap();
    let mut disk = Disk::default();
    for (key, value) in save.as_object().unwrap() {
        disk.set(key, value.as_str().unwrap());
    }
    disk
}

pub fn store(disk: &Disk) -> Store {
    Store::open(disk.storages())
}

fn is_solved(disk: &Disk, level: u32) -> bool {
    store(disk)
        .record()
        .result(&PuzzleId::board(&campaign::LEVELS.level(level).unwrap().board))
        .is_some()
}

pub fn notify(tab: &mut Tab) {
    for key in tab.disk.keys() {
        tab.send(Event::Stored(Some(key)));
    }
}

#[test]
fn version_1_opens_whole() {
    let disk = version_1();
    let mut tab = Tab::on(&disk, "");

    assert_eq!([tab.text("#title"), tab.text("#moves"), tab.alerts()], ["Level 5", "2", ""]);
    assert!(
        tab.shows("#best") && !tab.shows("#time") && is_solved(&disk, 1) && is_solved(&disk, 2)
    );
    tab.press("y");
    assert_eq!(tab.text("#moves"), "3");
    tab.click("Daily");
    assert_eq!(tab.text("#streak"), "1");
    assert_eq!(Tab::on(&disk, &format!("?board={SMALL}")).text("#title"), "Première <jam>");
    assert_eq!(Tab::on(&disk, "?edit=").board().vehicles().len(), 2);
    assert_eq!(Tab::on(&disk, "?endless=1").text("#best"), "5");
}

#[test]
fn a_version_1_bus_jam_opens_whole() {
    let fixture = include_str!("../fixtures/save-v1-bus.json");
    let mut tab = Tab::on(&restored(fixture), "");

    assert_eq!([tab.text("#title"), tab.text("#moves")], ["Level 13", "6"]);
    assert_eq!(tab.texts("[data-bus]").len(), 7);
    tab.press("y");
    assert!(tab.text("#moves") == "7" && !tab.is_enabled("#crane"));
    assert_eq!(store(&tab.disk).record().result(&PuzzleId::named("bus", 1)).unwrap().stars, 3);
}

#[test]
fn a_version_1_export_imports_whole() {
    let disk = Disk::default();
    store(&disk).import_file(include_bytes!("../fixtures/export-v1.txt")).unwrap();
    assert_eq!(contents(store(&disk).record()), contents(store(&version_1()).record()));
    assert_eq!(Tab::on(&disk, "?level=5").text("#moves"), "2");
    assert_eq!(store(&disk).library().puzzles().len(), 1);
}

#[test]
fn two_tabs_never_undo_each_other() {
    let disk = Disk::default();
    let (mut first, mut second) = (Tab::on(&disk, "?level=1"), Tab::on(&disk, "?level=2"));
    first.solve();
    second.solve();
    first.toggle("Sound");
    second.toggle("Show the timer");
    assert!(is_solved(&disk, 1) && is_solved(&disk, 2));
    assert!(disk.get("gridlock.device.settings").unwrap().contains("sound off\ntimer off"));
}

#[test]
fn a_stale_tab_follows_a_puzzle_and_never_overwrites_it() {
    let mut first = Tab::small();
    first.slide("B-1");
    let mut second = first.reloaded();
    second.slide("C-1");
    first.wait(500.0);
    first.send(Event::Visible(false));
    assert_eq!(first.reloaded().text("#moves"), "2");
    notify(&mut first);
    assert_eq!(first.board(), second.board());
}

#[test]
fn erased_progress_stays_erased() {
    let disk = version_1();
    let (mut first, mut unaware) = (Tab::on(&disk, ""), Tab::on(&disk, "?level=3"));
    first.erase();
    unaware.solve();
    assert_eq!(store(&disk).record().solved_count(), 1);
    assert!(is_solved(&disk, 3) && store(&disk).library().puzzles().is_empty());
    assert!(disk.keys().iter().all(|key| !key.contains("attempt")));
}

#[test]
fn full_storage_is_said_once_and_caught_up_with_later() {
    let mut tab = Tab::open("?level=1");
    tab.disk.fill_up(true);
    tab.solve();
    assert!(tab.alerts().starts_with("Progress is not being saved"));
    tab.send(Event::Closed("win".into()));
    tab.click("Dismiss");
    tab.press("n h h h");
    assert_eq!([tab.text("#title"), tab.alerts()], ["Level 2", ""]);
    tab.disk.fill_up(false);
    tab.solve();
    assert!(is_solved(&tab.disk, 1) && is_solved(&tab.disk, 2));
}

#[test]
fn a_win_in_full_storage_takes_the_room_of_its_attempt() {
    let mut tab = Tab::on(&version_1(), "?level=3");
    tab.press("h h h");
    tab.disk.leave_room(0);
    tab.solve();
    assert!(is_solved(&tab.disk, 3));
}

#[test]
fn erasing_in_another_tab_closes_the_result() {
    let mut tab = Tab::small();
    tab.solve();
    tab.reloaded().erase();
    notify(&mut tab);
    assert_eq!((tab.dialog(), tab.text("#best")), (None, "–".into()));
}

#[test]
fn an_import_says_which_games_it_left_out() {
    let (mut here, mut there) = (Tab::small(), Tab::small());
    there.slide("C-1");
    here.slide("B-1");
    here.import(&store(&there.disk).export());
    assert!(here.feedback().contains("Left out 1 unfinished game"));
}

#[test]
fn a_damaged_save_is_kept_aside_and_recovered() {
    let mut disk = version_1();
    let whole = disk.get(RESULTS).unwrap();
    let damaged = whole[..whole.len() - 6].replacen("daily/", "da?ly/", 1);
    disk.set(RESULTS, &damaged);
    assert!(Tab::on(&disk, "").alerts().contains("damaged"));
    assert_eq!(disk.get("gridlock.damaged.1.results"), Some(damaged));
    assert_eq!(
        store(&disk).record().solved_count(),
        store(&version_1()).record().solved_count() - 2
    );
    assert_eq!(Tab::on(&disk, "").alerts(), "");
    disk.set(RESULTS, "again");
    store(&disk);
    assert_eq!(disk.get("gridlock.damaged.2.results").as_deref(), Some("again"));
}

#[test]
fn a_damaged_save_stays_put_if_there_is_no_room_aside() {
    let mut disk = Disk::default();
    disk.set(RESULTS, "garbage");
    disk.fill_up(true);
    let mut tab = Tab::on(&disk, "");
    disk.fill_up(false);
    tab.solve();
    assert_eq!(disk.get(RESULTS).as_deref(), Some("garbage"));
}

#[test]
fn an_attempt_with_an_illegal_move_resumes_before_it() {
    let mut disk = Disk::default();
    disk.set(
        &format!("gridlock.attempt.{SMALL}"),
        "gridlock 1\nms 9\ndo B-1\ndo A+4\ndo C-1\nundone 0\nend",
    );
    let tab = Tab::on(&disk, &format!("?board={SMALL}"));
    assert!(tab.text("#moves") == "1" && tab.alerts().contains("damaged"));
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let mut disk = version_1();
    disk.set(RESULTS, "gridlock 3\nsomething new");
    let before = disk.dump();
    let mut tab = Tab::on(&disk, "");
    tab.solve();
    tab.toggle("Sound");
    tab.erase();
    assert!(tab.alerts().contains("newer version"));
    assert_eq!(disk.dump(), before);
}

#[test]
fn five_hundred_unfinished_games_are_kept_and_the_least_played_goes_first() {
    let mut store = store(&Disk::default());
    let id = |level| PuzzleId::named("bus", level);
    for level in 1..=500 {
        let history = vec!["tap 0".to_owned(); if level == 77 { 1 } else { 2 }];
        store.apply(Change::Attempt(
            id(level),
            SavedAttempt { stamp: level, history, ..SavedAttempt::default() },
        ));
    }
    let mut tab = Tab::small();
    tab.import(&store.export());
    tab.click("Close");
    tab.slide("B-1");
    let store = self::store(&tab.disk);
    assert_eq!((1..=500).filter(|&level| !store.has_attempt(&id(level))).collect::<Vec<_>>(), [77]);
    assert_eq!(store.record().entries()[0].puzzle, id(77));
}

#[test]
fn import_merges_and_never_lowers_a_result() {
    let (mut good, mut poor) = (Tab::small(), Tab::small());
    good.solve();
    poor.slide("B-1 A+1");
    poor.solve();
    poor.go("?level=1");
    poor.solve();
    poor.settings();
    poor.click("Export or import > Copy a code");
    let Some(Effect::Copy(code)) = poor.effects.last().cloned() else { panic!("no code") };
    good.import(&format!(" {}\r\n{} ", &code[..30], &code[30..]));
    assert!(is_solved(&good.disk, 1));
    good.go(&format!("?board={SMALL}"));
    assert_eq!(good.text("#best"), "3");
    assert_eq!(store(&good.disk).import_file(code.as_bytes()).unwrap().results, 0);
}

#[test]
fn a_wrong_import_is_refused_whole_with_its_cause() {
    let (export, code) =
        (store(&version_1()).export(), transfer::code(&store(&version_1()).export()));
    let disk = Disk::default();
    for (text, refusal) in [
        (" \n".to_owned(), Refusal::Empty),
        ("{\"stars\": 3}".into(), Refusal::NotProgress),
        (export.replace("progress 2", "progress 3"), Refusal::Newer),
        (export[..export.len() - 9].into(), Refusal::Incomplete),
        (code[..code.len() - 9].into(), Refusal::Incomplete),
        (export.replacen(" 33 ", " 93 ", 1), Refusal::Damaged(3)),
        (" ".repeat(4_000_001), Refusal::TooLarge),
    ] {
        assert_eq!(store(&disk).import_file(text.as_bytes()), Err(refusal));
    }
    assert_eq!(disk.dump(), []);
    let windows = format!("\u{FEFF}{}", export.replace('\n', "\r\n"));
    assert!(
        store(&disk)
            .import_file(&windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
            .is_ok()
    );
}

#[test]
fn a_save_with_training_tiers_and_picks_opens_whole() {
    let disk = with_more_keys();
    let mut tab = Tab::on(&disk, "");
    assert_eq!([tab.text("#title"), tab.text("#moves"), tab.alerts()], ["Level 9", "1", ""]);
    tab.click("Menu > More > Garage");
    assert_eq!(tab.text(".bays [aria-pressed=true]"), "Ladybird");
    for (route, moves) in
        [("?training=", "2"), ("?daily=2026-12-26&tier=expert", "3"), ("?bus=320&pick=6", "1")]
    {
        tab.go(route);
        assert_eq!(tab.text("#moves"), moves, "{route}");
    }
    assert_eq!(Tab::on(&disk, "?daily=2026-12-26&tier=mini").text("#best"), "7");
}

#[test]
fn a_stray_carriage_return_in_a_save_does_not_spoil_its_export() {
    let mut disk = with_more_keys();
    disk.set("gridlock.attempt.bus/9", "gridlock 1\nstamp 1\ndo tap\r3\nundone 0\nend");
    assert!(store(&Disk::default()).import_file(store(&disk).export().as_bytes()).is_ok());
}

fn saved_texts() -> Vec<String> {
    let extremes = "gridlock 1\nstamp 18446744073709551615\nms 4294967295\nundone 99999999999\nend";
    let results = "gridlock 1\nepoch 4294967295\nendless/4294967295 3 4294967295 - -\nbus/4294967295 1 1 - -\nend";
    let extra = [store(&version_1()).export(), extremes.into(), results.into()];
    version_1().dump().into_iter().map(|(_, value)| value).chain(extra).collect()
}

/// One of a save's keys, and its own value mangled.
fn damaged(disk: Disk) -> impl Strategy<Value = (String, String)> {
    prop::sample::select(disk.dump())
        .prop_flat_map(|(key, value)| (Just(key), mangled(vec![value])))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_damage_to_a_newer_key_panics((key, text) in prop_oneof![damaged(with_more_keys()), damaged(upgraded())]) {
        let mut disk = if key.contains("player") || key.contains("device") { upgraded() } else { with_more_keys() };
        disk.set(&key, &text);
        let mut tab = Setup { workers_are_stalled: true, disk, ..Setup::default() }.open("?training=");
        let export = store(&tab.disk).export();
        prop_assert!(store(&Disk::default()).import_file(export.as_bytes()).is_ok());
        for route in ["?bus=320&pick=6", "?daily=2026-12-26&tier=mini", "?junior=9"] {
            tab.go(route);
        }
        tab.click("Menu > Statistics");
        prop_assert_eq!(tab.text("#title"), "Level 9");
    }

    #[test]
    fn no_save_panics(text in mangled(saved_texts()), key: prop::sample::Index) {
        let mut disk = version_1();
        disk.set(key.get::<String>(&disk.keys()), &text);
        let mut tab = Tab::on(&disk, "?level=5");
        tab.import(&text);
tab.click("Close");
        tab.press("y h h h");
        tab.wait(1500.0);
        for path in ["Menu > Statistics", "Menu > Create > My puzzles", "Levels > Endless"] {
            tab.settings();
            tab.click(&format!("Close > {path}"));
        }
        tab.erase();
        tab.go("?level=1");
        prop_assert_eq!(tab.text("#par"), "3");
    }
}
