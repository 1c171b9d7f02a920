//! Junior's screens, Statistics, and what is locked.

use crate::support::{Disk, Tab};

#[test]
fn a_child_plays_all_forty_by_hints_and_one_button_and_is_never_shown_a_figure_or_a_reproach() {
    let mut tab = Tab::open("?junior=1");
    for level in 1..=40 {
        assert_eq!(tab.route(), format!("?junior={level}"));
        assert!(tab.shows(".stats[hidden]") && tab.shows(".controls.large #redo[hidden]"));
        tab.click("Hint > Hint");
        assert!(!tab.text("#caption").contains("help"));
        tab.solve();
        assert_eq!(tab.dialog(), Some("cheer"));
        assert!(!tab.shows("[data-helped]") && !tab.buttons().iter().any(|it| it == "Review"));
        assert!(tab.text("#cheer [autofocus]") == "Next");
        tab.click("Next");
    }
}

#[test]
fn a_shorter_way_is_offered_only_where_there_is_one() {
    let mut tab = Tab::open("?junior=3");
    tab.slide("B-1 C-1 B+1 C+1");
    tab.solve();
    assert_eq!((tab.text("#cheer h2"), tab.texts("#win-stars svg").len()), ("Hooray!".into(), 1));
    tab.click("Find a shorter way?");
    tab.solve();
    assert!(tab.shows("#cheer[data-stars='3']") && !tab.shows("#shorter"));
}

#[test]
fn statistics_leaves_out_what_has_not_been_played() {
    let mut tab = Tab::open("?level=1");
    tab.click("Menu > Statistics");
    assert!(tab.shows("#nothing-yet") && !tab.shows("#statistics :is(section, table)"));
    tab.go("?level=1");
    tab.solve();
    tab.click("Close > Menu > Statistics");
    assert_eq!(tab.texts("#roads button"), ["Campaign 1 of 200 solved · 3 stars"]);
    assert_eq!(tab.texts("tbody th"), ["Learner"]);
    assert!(!tab.shows("#nothing-yet, #streak, #sprint-bests, #level-chart"));
}

#[test]
fn a_day_played_is_still_known_after_a_hundred_later_games() {
    let disk = Disk::default();
    Tab::on_day(&disk, "?junior=1", "2026-12-01").solve();
    let mut tab = Tab::on_day(&disk, "?junior=1", "2026-12-20");
    for _ in 0..130 {
        tab.solve();
        tab.press("Escape r");
    }
    let mut tab = tab.reloaded();
    tab.click("Menu > Statistics");
    assert_eq!(tab.texts("#days-played [data-played]"), ["1", "20"]);
    assert!(tab.text("#statistics").contains("Played on 2 of the last 28 days"));
}

#[test]
fn a_locked_level_and_a_locked_car_say_how_to_open_them() {
    let mut tab = Tab::open("?level=1");
    tab.click("Levels > Level 9, locked");
    assert_eq!(tab.feedback(), "Level 9 opens when you solve one of the three before it.");
    assert_eq!(tab.route(), "?level=1");
    tab.click("Garage > Ladybird");
    assert_eq!(tab.feedback(), "Ladybird opens after another 15 stars, from any mode.");
    assert_eq!(tab.text(".bays [aria-pressed=true]"), "Coupé");
}
