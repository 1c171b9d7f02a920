//! A save of version 1 becomes one of version 2, and ten years of either fit.

use gridlock::app::browser::Event;
use gridlock::app::save::{Change, Storage};
use gridlock::core::daily::Tier;
use gridlock::core::date::Date;
use gridlock::core::puzzle_id::PuzzleId;
use gridlock::core::record::{Deal, Entry, Record};
use proptest::prelude::*;

use crate::record::{FIRST_STAMP, contents, entries};
use crate::saves::{notify, restored, store};
use crate::support::{Disk, ImportFile, SMALL, Tab, board, seeded};

const SAVE: &str = include_str!("../fixtures/save-v1-training.json");
const EXPORT: &str = include_str!("../fixtures/export-v1-training.txt");
const FIRST_SAVE: &str = include_str!("../fixtures/save-v1-full.json");

fn old_keys(disk: &Disk) -> Vec<String> {
    disk.keys()
        .into_iter()
        .filter(|key| !key.contains(".player.") && !key.contains(".device."))
        .collect()
}

/// All that a visit would find, in an order of its own.
fn everything(disk: &Disk) -> Vec<String> {
    use gridlock::app::save::settings::{HERO, SOUND};
    let store = store(disk);
    let mut lines: Vec<_> = store.export().lines().map(String::from).collect();
    lines.push(format!("{:?}", (store.place(), store.setting(SOUND), store.setting(HERO))));
    lines.sort();
    lines
}

/// What the released build showed of it.
pub fn assert_progress(disk: &Disk) {
    let mut tab = Tab::on_day(disk, "?training=", "2026-12-26");
    assert_eq!([tab.text("#subtitle"), tab.alerts()], ["You play at par 9", ""]);
    assert_eq!(tab.board(), board("DBooCoDBooCooBAACoooEoooooEFFoGGoooo"));
    tab.go("?level=5");
    assert!(
        tab.board() == board("ooooBoooooBCAAooBCDDooooEEoooooooFFo") && tab.is_enabled("#redo")
    );
    tab.go("?bus=320");
    assert_eq!(tab.text("#moves"), "2");
    tab.click("Menu > More > Garage");
    assert!(tab.text("#garage .muted").starts_with("You have 39 stars"));
    tab.click("Close > Daily > Expert > Share");
    assert!(
        format!("{:?}", tab.effects.last())
            .contains("★★★ 37 moves, unaided, 0:01\\n🟩🟩🟩🟩🟩🟩🟩🟩\\nStreak: 1 day")
    );
    tab.click("Close > Menu > Create > My puzzles > =1+1 <i>Ёж</i> 🚗 > Levels");
    assert_eq!(tab.texts("[data-earned='3'][data-solid='3']"), ["1", "2", "3"]);
    assert_eq!(tab.texts("[data-earned='3'][data-solid='0']"), ["4"]);
}

#[test]
fn a_save_and_an_export_of_format_2_open_whole() {
    let mut imported = Tab::open("");
    imported.import(include_str!("../fixtures/export-v2.txt"));
    for disk in [restored(include_str!("../fixtures/save-v2.json")), imported.disk] {
        let mut tab = Tab::on_day(&disk, "?junior=3", "2026-12-26");
        assert_eq!([tab.text("#moves"), tab.alerts()], ["1", ""]);
        tab.go("?training=");
        assert_eq!([tab.text("#subtitle"), tab.text("#moves")], ["You play at par 9", "2"]);
        let store = store(&disk);
        assert_eq!((store.record().stars(), store.attempts().len()), (42, 4));
        let last = store.record().entries().last().unwrap();
        assert_eq!((last.moves, last.help), (15, gridlock::core::Help::Earlier));
    }
}

#[test]
fn the_released_save_and_its_export_open_whole() {
    let mut tab = Tab::on(&restored(SAVE), "");
    assert_eq!((tab.text("#title"), old_keys(&tab.disk)), ("Level 5".into(), vec![]));
    assert!(tab.disk.get("gridlock.device.settings").unwrap().contains("sound off"));
    tab.click("Menu > More > Garage");
    assert_eq!(tab.text("#garage [aria-pressed=true]"), "Ladybird");
    assert_progress(&tab.disk);

    for export in [EXPORT.into(), store(&restored(SAVE)).export()] {
        let mut tab = Tab::open("");
        tab.import(&export);
        assert_progress(&tab.disk);
    }
}

#[test]
fn an_upgrade_that_is_cut_off_at_any_write_loses_nothing() {
    for fixture in [SAVE, FIRST_SAVE] {
        let whole = everything(&restored(fixture));
        for writes in 0.. {
            let disk = restored(fixture);
            disk.cut_off_after(Some(writes));
            store(&disk);
            let was_cut = disk.cut_off_after(None);
            assert_eq!((everything(&disk), old_keys(&disk)), (whole.clone(), vec![]), "{writes}");
            if !was_cut {
                assert!(writes > 10);
                break;
            }
        }
    }
}

#[test]
fn an_upgrade_with_little_room_shows_everything_and_ends_when_there_is_more() {
    let whole = everything(&restored(SAVE));
    for room in (0..1500).step_by(50) {
        let disk = restored(&SAVE.replace("gridlock.made", "elsewhere"));
        disk.leave_room(room);
        assert_eq!(
            [everything(&disk), everything(&disk)],
            [whole.clone(), whole.clone()],
            "{room}"
        );
        disk.leave_room(9000);
        assert_eq!((everything(&disk), old_keys(&disk)), (whole.clone(), vec!["elsewhere".into()]));
    }
}

#[test]
fn a_tab_of_version_1_plays_on_beside_this_one() {
    let (mut tab, released) = (Tab::on(&restored(SAVE), "?level=6"), restored(SAVE));
    tab.solve();
    // It wins level 5, which was unfinished, and begins another puzzle.
    let won = "ooooBoooooBCAAooBCoooDDooooEEooooFFo 3 6 6 9000\nend";
    tab.disk.set(
        "gridlock.results",
        &released.get("gridlock.results").unwrap().replace("\nend", &format!("\n{won}")),
    );
    tab.disk.set(
        &format!("gridlock.attempt.{SMALL}"),
        "gridlock 1\nstamp 5\nms 9\ndo B-1\nundone 0\nend",
    );
    let before = tab.disk.dump();
    notify(&mut tab);
    assert_eq!(tab.disk.dump(), before, "it would write its results back for ever");
    tab.click("Close > Levels");
    assert_eq!(tab.text("#journey .muted"), "6 of 200 solved · 18 stars");

    let later = Tab::on(&tab.disk, &format!("?board={SMALL}"));
    assert_eq!((later.text("#moves"), old_keys(&tab.disk)), ("1".into(), vec![]));
    assert_eq!(
        (store(&tab.disk).record().stars(), Tab::on(&tab.disk, "?level=5").text("#moves")),
        (45, "0".into())
    );

    tab.erase();
    tab.disk.set("gridlock.results", &released.get("gridlock.results").unwrap());
    tab.send(Event::Stored(Some("gridlock.results".into())));
    assert_eq!(store(&tab.disk).record().stars(), 0);
}

#[test]
fn kinds_of_puzzle_and_settings_that_are_unknown_are_kept() {
    let mut disk = Disk::default();
    disk.set("gridlock.more-results", "gridlock 1\nferry/7 2 9 9 800\nend");
    disk.set("gridlock.attempt.ferry/8", "gridlock 1\nstamp 1\ndo sail\nundone 0\nend");
    disk.set("gridlock.more-settings", "gridlock 1\nunheard-of a b\nend");
    let mut tab = Tab::on(&disk, "");
    tab.toggle("Sound");
    let export = store(&disk).export();
    assert!(
        tab.alerts().is_empty()
            && export.contains("ferry/7 22 9 800")
            && export.contains("do sail")
    );
    assert!(disk.get("gridlock.device.settings").unwrap().contains("unheard-of a b"));
}

/// Three Dailies, five puzzles in Training, two of Endless and two of Bus Jam.
fn heavy_day(number: u32) -> Vec<Entry> {
    let day = Date::FIRST.plus_days(number as i32).unwrap();
    let packed = |board: u32| {
        format!("{board:05}aaJLaavM")
            .bytes()
            .map(|c| if c < 58 { c + 49 } else { c } as char)
            .collect::<String>()
    };
    let dailies = Tier::ALL.map(|tier| tier.on(day).id()).into_iter();
    let boards = (0..5).map(|nth| packed(5 * number + nth).parse().unwrap());
    let levels = ["endless", "bus"]
        .into_iter()
        .flat_map(|kind| [1, 2].map(|nth| PuzzleId::named(kind, 2 * number + nth)));
    let entry = |(puzzle, nth): (PuzzleId, u64)| {
        let stamp = FIRST_STAMP + u64::from(number) * 86_400_000 + nth * 600_000;
        let deal = (3..8).contains(&nth).then_some(Deal {
            stamp,
            par: 20,
            level: 20,
            is_return: false,
            exit: None,
        });
        let (strip, known) = (
            (nth < 3).then(|| "ggyggrgg".parse().unwrap()),
            Entry::new(stamp, day, puzzle, "training"),
        );
        Entry {
            stars: 2,
            moves: 24,
            slides: 31,
            ms: Some(123_456),
            is_on_the_day: nth < 3,
            strip,
            deal,
            ..known
        }
    };
    dailies.chain(boards).chain(levels).zip(0..).map(entry).collect()
}

fn as_version_1(entries: &[Entry]) -> Disk {
    let mut values = [(); 3].map(|()| String::from("gridlock 1\n"));
    for Entry { puzzle, stamp, deal, strip, .. } in entries {
        match (deal, strip) {
            (Some(_), _) => values[0] += &format!("2{puzzle}\n"),
            (_, None) => values[1] += &format!("{puzzle} 2 24 24 123456\n"),
            (_, Some(strip)) => {
                values[1] += &format!("{puzzle} 2 24 24 123456 on-the-day\n");
                values[2] += &format!("{puzzle} {stamp} 2 24 123456 unaided strip {strip}\n");
            }
        }
    }
    let mut disk = Disk::default();
    for (name, value) in ["training", "results", "first-solves"].into_iter().zip(values) {
        disk.set(&format!("gridlock.{name}"), &(value + "end"));
    }
    disk
}

#[test]
fn ten_years_of_heavy_play_take_no_more_room_than_before_and_a_win_touches_none_of_it() {
    let all: Vec<_> = (0..3653).flat_map(heavy_day).collect();
    let (played, upgraded) = (Disk::default(), as_version_1(&all));
    assert!(upgraded.used() > 1_790_000, "{}", upgraded.used());
    for visit in all.chunks(1200) {
        let mut store = store(&played);
        for entry in visit {
            store.apply(Change::End(entry.clone()));
        }
    }
    let cost = |disk: &Disk| {
        let mut tab = Tab::on(disk, "?level=5");
        disk.take_traffic();
        tab.solve();
        disk.take_traffic().iter().map(|(_, characters)| characters).sum::<usize>()
    };
    for disk in [played, upgraded] {
        let store = store(&disk);
        assert_eq!(
            (store.record().stars(), store.record().streaks(Date::FIRST, 0).best),
            (2 * 12 * 3653, 3653)
        );
        assert!(disk.used() <= 1_800_000, "{}", disk.used());
        assert!(2 * cost(&disk) < 3 * cost(&Disk::default()));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_record_survives_storage_and_an_export_even_if_folding_is_cut_off(
        visits in prop::collection::vec((prop::collection::vec(entries(), 0..150), 0..70usize), 1..8),
    ) {
        let (disk, mut expected) = (Disk::default(), Record::default());
        for (played, writes) in visits {
            let mut open = store(&disk);
            for entry in played {
                expected.add(entry.clone());
                open.apply(Change::End(entry));
            }
            disk.cut_off_after(Some(writes));
            store(&disk);
            disk.cut_off_after(None);
        }
        expected.forget_old_entries();
        let mut elsewhere = store(&Disk::default());
        elsewhere.import_file(store(&disk).export().as_bytes()).unwrap();
        prop_assert_eq!(contents(store(&disk).record()), contents(&expected));
        prop_assert_eq!(contents(elsewhere.record()), contents(&expected));
    }
}

/// The first release's save, played on by two people.
#[test]
fn a_save_of_format_2_with_players_a_pack_and_a_class_opens_whole() {
    let mut tab = Tab::on(&restored(include_str!("../fixtures/save-v2-players.json")), "");
    assert_eq!([tab.alerts(), tab.text("#desk h2"), tab.text("tbody th")], ["", "5B", "Зоя"]);
    tab.click("Menu");
    assert_eq!(tab.texts(".driver"), ["Ann", "Зоя"]);
    assert_eq!(tab.texts(".card small")[..3], ["4 of 200 solved", "New today", "1 of 40 solved"]);
    tab.click("Create > Make a pack");
    assert_eq!(tab.texts("#order b"), ["Level 11", "Level 12"]);
    for (route, moves) in [("?level=5", "1"), ("?street=1", "2")] {
        tab.go(route);
        assert_eq!(tab.text("#moves"), moves);
    }
    tab.click("Menu > Зоя");
    assert_eq!(tab.text("#subtitle"), "5B · 2 of 2");
    tab.click("Levels > Hand in");
    tab.submit("Зоя");
    assert!(format!("{:?}", tab.effects.last()).contains("1 of 2 solved"));
}
