//! The menu shows a few ways to play, and hides none.

use crate::support::Tab;

const ALL: [&str; 7] =
    ["Campaign", "Daily", "Junior", "Side streets", "Sprint", "Training", "Bus Jam"];

/// Those on the first page, having checked that More has all the rest.
fn first_page(tab: &Tab) -> Vec<String> {
    let mut tab = tab.reloaded();
    tab.click("Menu");
    let first = tab.texts(".card b");
    tab.click("More");
    let rest: Vec<_> = ALL.into_iter().filter(|name| !first.iter().any(|it| it == name)).collect();
    assert_eq!(tab.texts(".card b"), rest);
    first
}

#[test]
fn the_ways_to_play_are_met_as_wins_mount_up_and_are_never_more_than_six() {
    let (mut tab, mut seen) = (Tab::open("?level=1"), Vec::new());
    for _ in 0..=20 {
        seen.push(first_page(&tab).join(", "));
        tab.solve();
        tab.click("Next");
    }
    seen.dedup();
    assert_eq!(
        seen,
        [
            "Campaign, Daily, Junior",
            "Campaign, Daily, Junior, Sprint",
            "Campaign, Daily, Side streets, Sprint",
            "Campaign, Daily, Side streets, Sprint, Training",
            "Campaign, Daily, Side streets, Sprint, Training, Bus Jam",
        ]
    );
    tab.go("?junior=1");
    tab.solve();
    assert_eq!(first_page(&tab), ALL[..6]);
}

#[test]
fn what_has_been_played_stays_on_the_first_page_and_a_childs_wins_add_nothing() {
    let mut tab = Tab::open("?junior=1");
    for _ in 0..12 {
        tab.solve();
        tab.click("Next");
    }
    assert_eq!(first_page(&tab), ALL[..3]);
    tab.click("Menu > More > Training");
    tab.solve();
    assert_eq!(first_page(&tab), ["Campaign", "Daily", "Junior", "Training"]);
}

#[test]
fn continue_goes_back_to_a_sprint_that_is_under_way() {
    let mut tab = Tab::open("?sprint=5");
    tab.slide(&gridlock::solve(&tab.board()).unwrap()[0].to_string());
    tab.click("Menu > Continue");
    assert_eq!(tab.route(), "?sprint=5");
}

#[test]
fn a_paused_sprint_is_among_the_unfinished_games() {
    let mut tab = Tab::open("?sprint=5");
    tab.click("Skip");
    tab.go("?level=1");
    tab.click("Menu > More > Unfinished games 1 > Sprint");
    assert!(tab.route() == "?sprint=5" && tab.shows("#resume"));
}
