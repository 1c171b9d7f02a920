//! Results say what help they had.

use gridlock::app::save::Change;
use gridlock::core::date::Date;
use gridlock::core::puzzle_id::PuzzleId;
use gridlock::core::record::{Entry, Help, stars};

use crate::support::{Disk, ImportFile, SMALL, Tab, board};

#[test]
fn hints_alone_beat_no_boss() {
    let mut tab = Tab::open("?level=200");
    while !tab.board().is_solved() {
        tab.press("h");
    }
    tab.wait(1000.0);
    assert_eq!((tab.stars(), tab.text("#win h2")), (3, "Solved together".into()));
    assert!(tab.shows("#win[data-helped]") && tab.text("#best") == "–");
    tab.click("Retry");
    tab.solve();
    assert_eq!(
        (tab.text("#win h2"), tab.shows("#win[data-helped]")),
        ("Boss beaten".into(), false)
    );
}

#[test]
fn a_tile_fills_only_the_stars_won_without_help() {
    let mut tab = Tab::open("?level=1");
    let drawn = |tab: &mut Tab| {
        tab.click("Retry > Levels");
        let stars = ["data-earned", "data-solid"].map(|name| tab.attribute(".tile", name).unwrap());
        tab.click("Close");
        stars
    };
    tab.press("h");
    tab.solve();
    assert_eq!(drawn(&mut tab), ["3", "0"]);
    tab.slide("B+1 C+1 B+1 C+1");
    tab.solve();
    assert_eq!(drawn(&mut tab), ["3", "1"]);
}

#[test]
fn a_result_of_version_1_never_claims_a_star_that_help_won() {
    for (par, moves, unaided) in (1..40).flat_map(|par| {
        (par..2 * par)
            .flat_map(move |moves| (moves..2 * par).map(move |unaided| (par, moves, unaided)))
    }) {
        let id = PuzzleId::named("endless", 1);
        let export = format!(
            "gridlock-progress 1\n[results]\n{id} {} {moves} {unaided} 0\nend",
            stars(moves, par)
        );
        let mut store = crate::saves::store(&Disk::default());
        store.import_file(export.as_bytes()).unwrap();
        assert!((1..=stars(unaided, par)).contains(&store.record().summary(&id).solid_stars));
    }
}

#[test]
fn help_shows_after_a_restart_and_a_reset_until_a_clean_start() {
    let mut tab = Tab::small();
    tab.press("h h h");
    let mut tab = tab.reloaded();
    tab.press("r");
    assert_eq!(tab.text("#caption-title"), "With help");
    tab.press("u");
    let played = tab.board();
    tab.click("Start clean");
    assert_eq!((tab.board(), tab.text("#caption-title")), (board(SMALL), String::new()));
    tab.press("u");
    assert_eq!((tab.reloaded().board(), tab.text("#caption-title")), (played, "With help".into()));
    tab.click("Start clean");
    tab.solve();
    assert!(tab.shows("#win-unaided") && tab.text("#best") == "3");
}

#[test]
fn showing_the_moves_left_is_help_once_it_tells_anything() {
    let mut tab = Tab::small();
    tab.toggle("Show moves left");
    tab.toggle("Show moves left");
    tab.solve();
    assert!(tab.shows("#win-unaided"));
    tab.click("Retry");
    tab.slide("B-1");
    tab.toggle("Show moves left");
    tab.toggle("Show moves left");
    tab.solve();
    assert!(tab.shows("#win-helped"));
}

#[test]
fn a_helper_never_hollows_a_star_that_was_won_without_one() {
    let mut tab = Tab::open("?bus=4");
    let solution = gridlock::core::bus::start(4).level().solution.clone();
    let target = solution.len() as u32;
    let id = PuzzleId::named("bus", 4);
    let win = |stamp, stars, moves, help| {
        Change::End(Entry {
            stars,
            moves,
            help,
            ..Entry::new(stamp, Date::FIRST, id.clone(), "bus")
        })
    };
    let mut store = crate::saves::store(&tab.disk);
    store.apply(win(1, 3, target, Help::None));
    store.apply(win(2, 2, target - 1, Help::Helper));
    crate::saves::notify(&mut tab);
    tab.click("Levels");
    assert_eq!(
        (tab.texts("[data-solid='3']"), tab.text("#best")),
        (vec!["4".into()], target.to_string())
    );
}

#[test]
fn lists_and_statistics_say_which_stars_had_help() {
    let mut tab = Tab::open(&format!("?pack={}", PuzzleId::board(&board(SMALL))));
    tab.click("Menu > Create > Keep");
    tab.submit("Mine");
    tab.press("h");
    let said = |tab: &mut Tab| {
        tab.solve();
        tab.click("Retry > Levels");
        let in_pack = tab.text("#collection .row small");
        tab.click("Close > Menu > Create > My puzzles");
        assert_eq!(tab.text("#library .row small"), in_pack);
        tab.click("Close > Menu > Statistics");
        let counted = tab.text("tbody tr:last-child td:nth-of-type(2)");
        tab.click("Close");
        [in_pack, counted]
    };
    assert_eq!(said(&mut tab), ["3 stars with help", "0 +1 with help"]);
    tab.slide("B-1");
    assert_eq!(said(&mut tab), ["3 stars, 2 unaided", "0 +1 with help"]);
    assert_eq!(said(&mut tab), ["3 stars", "1"]);
}

#[test]
fn a_reload_keeps_the_help_of_a_better_line() {
    let mut tab = Tab::small();
    tab.slide("B-1");
    tab.solve();
    tab.click("Review > Better line");
    let mut tab = tab.refreshed();
    assert!(tab.shows("#win-unaided"), "the win came before the help");
    tab.press("u u u u");
    tab.solve();
    assert!(tab.shows("#win-helped") && tab.text("#best") == "4");
}
