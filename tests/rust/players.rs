//! Several people on one device.

use gridlock::app::browser::{Effect, Event};
use gridlock::app::save::Storage;

use crate::support::{Disk, Tab};

fn add(tab: &mut Tab, name: &str) {
    tab.settings();
    tab.click(if tab.buttons().contains(&"Players".into()) {
        "Players > Add"
    } else {
        "Add a player"
    });
    tab.submit(name);
    tab.click("Close");
}

/// The first player has solved level 1, and Bea nothing.
fn with_two() -> Tab {
    let mut tab = Tab::open("?level=1");
    tab.solve();
    tab.click("Next");
    add(&mut tab, "Bea");
    tab
}

fn standing(tab: &mut Tab) -> String {
    tab.click("Menu");
    let standing = tab.text("[data-card=car] small");
    tab.click("Close");
    standing
}

fn hear_of_everything(tab: &mut Tab) {
    for key in tab.disk.keys() {
        tab.send(Event::Stored(Some(key)));
    }
}

#[test]
fn someone_who_plays_alone_sees_no_players() {
    let mut tab = Tab::open("?level=1");
    tab.solve();
    tab.share_as("Share", "Ann");
    tab.settings();
    tab.click("Erase progress");
    assert!(!tab.text("#erase-warning").contains("Ann"));
    tab.click("Close > Menu");
    assert!(!tab.shows(".driver"));
}

#[test]
fn two_taps_switch_to_a_record_and_a_place_of_ones_own() {
    let mut tab = with_two();
    let first = standing(&mut tab);
    tab.slide(&gridlock::solve(&tab.board()).unwrap()[0].to_string());
    tab.click("Menu > Bea");
    assert_eq!((tab.route(), tab.text("#to-menu")), ("?level=1".into(), "Bea".into()));
    assert_eq!(standing(&mut tab), standing(&mut Tab::open("")));
    tab.go("?level=2");
    assert_eq!(tab.text("#moves"), "0");
    let mut tab = tab.reloaded();
    tab.click("Menu");
    assert_eq!(tab.text(".driver[aria-pressed=true]"), "Bea");
    tab.click("Player 1");
    assert_eq!((tab.text("#moves"), standing(&mut tab)), ("1".into(), first));
}

#[test]
fn two_tabs_never_mix_their_players() {
    let mut first = with_two();
    let mut second = Tab::on(&first.disk, "");
    second.click("Menu > Bea");
    let before = standing(&mut first);
    for level in ["?level=2", "?level=3"] {
        second.go(level);
        second.solve();
    }
    hear_of_everything(&mut first);
    assert_eq!((first.text("#moves"), standing(&mut first)), ("0".into(), before.clone()));
    second.settings();
    second.click("Erase progress");
    second.fill("#erase input", "bea ");
    second.click("Erase");
    assert_eq!(second.alerts(), "Progress erased.");
    hear_of_everything(&mut first);
    assert_eq!(standing(&mut first.refreshed()), before);
}

#[test]
fn erasing_names_its_player_and_is_undone_for_them_alone() {
    let mut tab = with_two();
    let before = standing(&mut tab);
    tab.settings();
    tab.click("Erase progress");
    assert!(tab.text("#erase-warning").starts_with("This is for Player 1 alone."));
    tab.fill("#erase input", "Bea");
    assert!(!tab.is_enabled("#erase .danger"));
    tab.fill("#erase input", "Player 1");
    tab.click("Erase > Menu > Bea");
    assert_eq!(tab.alerts(), "");
    tab.click("Menu > Player 1 > Undo erasing");
    assert_eq!(standing(&mut tab), before);
}

#[test]
fn an_import_can_become_a_new_player() {
    let mut tab = with_two();
    let first = standing(&mut tab);
    tab.settings();
    tab.click("Export or import > Export a file");
    let Some(Effect::Download { name, text }) = tab.effects.last().cloned() else {
        panic!("no file")
    };
    assert_eq!(name, "gridlock-progress-Player-1-2026-12-25.txt");
    let mut other = Tab::open("");
    let empty = standing(&mut other);
    other.settings();
    other.click("Export or import > Import as a new player");
    other.submit("nonsense");
    assert!(!other.shows("#whose"));
    other.submit(&text);
    assert_eq!(other.text("#whose"), "This is for Player 2 alone.");
    other.click("Close");
    assert_eq!(standing(&mut other), first);
    other.click("Menu > Player 1");
    assert_eq!(standing(&mut other), empty);
}

#[test]
fn a_removed_player_comes_back_whole_even_after_a_restart() {
    let mut tab = with_two();
    let (first, mut beside) = (standing(&mut tab), Tab::on(&tab.disk, ""));
    tab.settings();
    tab.click("Players > Change Player 1 > Remove");
    hear_of_everything(&mut beside);
    assert_eq!(beside.feedback(), "Now playing: Bea");
    let mut tab = tab.reloaded();
    assert_ne!(standing(&mut tab), first);
    tab.settings();
    tab.click("Players > Undo > Player 1");
    assert_eq!(standing(&mut tab), first);
}

#[test]
fn there_are_at_most_eight_each_with_a_name_and_a_car_of_their_own() {
    let mut tab = Tab::on(&Disk::default(), "");
    for number in 2..8 {
        add(&mut tab, &format!("<i>{number}"));
    }
    tab.settings();
    tab.click("Players > Add");
    assert_eq!(tab.texts(".driver[aria-disabled]").len(), 7);
    tab.submit("<i>2");
    assert_eq!(tab.feedback(), "Another player has that name.");
    tab.submit("Last");
    assert_eq!(tab.texts(".driver").len(), 8);
    assert!(!tab.is_enabled("#players footer button") && !tab.shows(".driver i"));
}

#[test]
fn a_name_that_runs_leftwards_cannot_reorder_the_english_around_it() {
    let mut tab = Tab::open("?level=1");
    add(&mut tab, "ليلى");
    tab.click("Menu > ليلى");
    assert!(tab.text("#announcer").contains("Now playing: \u{2068}ليلى\u{2069}"));
}

#[test]
fn a_link_that_has_just_been_opened_stays_for_whoever_it_turns_out_to_be_for() {
    let mut tab = Tab::on(&with_two().disk, "?pack=aQaaJLaMvaJv&names=Homework%0A");
    tab.click("Menu > Bea");
    assert_eq!(tab.text("#title"), "Homework");
    tab.go("?level=9");
    tab.click("Menu > Player 1 > Menu > Bea");
    assert_eq!(tab.text("#title"), "Level 9");
}

#[test]
fn a_childs_car_leads_to_junior_wherever_they_strayed() {
    let mut tab = with_two();
    tab.click("Menu > Bea");
    tab.go("?junior=1");
    tab.solve();
    tab.go("?edit=");
    tab.click("Menu > Player 1");
    assert_eq!(tab.route(), "?level=2");
    tab.click("Menu > Bea");
    assert_eq!(tab.route(), "?junior=2");
    tab.go("?level=5");
    assert_eq!(Tab::on(&tab.disk, "").route(), "?junior=2");
    tab.solve();
    assert_eq!(Tab::on(&tab.disk, "").route(), "?level=6");
}
