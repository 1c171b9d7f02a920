//! The parts of the code come after the first puzzle, and may be late or fail.

use gridlock::app::browser::{Effect, Event};
use gridlock::app::jobs::{Asset, Part};

use crate::support::{Disk, SMALL, Setup, Tab};

const FAILED: &str = "Part of the game could not be fetched. Check your connection.";

fn without(parts: &[Part], disk: &Disk, query: &str) -> Tab {
    let withheld = parts.iter().copied().map(Asset::Part).collect();
    Setup { withheld, disk: disk.clone(), ..Setup::default() }.open(query)
}

fn fetched(tab: &Tab) -> Vec<Part> {
    let part =
        |it: &Effect| if let Effect::Fetch(Asset::Part(part)) = *it { Some(part) } else { None };
    tab.effects.iter().filter_map(part).collect()
}

fn fail(tab: &mut Tab, part: Part) {
    tab.send(Event::Fetched(Asset::Part(part), None));
    tab.withheld.clear();
}

#[test]
fn a_level_is_played_and_won_with_no_part_at_all() {
    let mut tab = without(&Part::ALL, &Disk::default(), "");
    tab.solve();
    tab.click("Next");
    assert_eq!((tab.text("#title"), fetched(&tab)), ("Level 2".into(), vec![Part::Jobs]));
}

#[test]
fn a_link_fetches_its_own_part_first_and_then_the_rest_and_the_offline_copy() {
    for (query, part) in [
        ("?bus=3", Part::BusJam),
        ("?street=3", Part::Streets),
        ("?edit=", Part::Workshop),
        ("?maze=3", Part::Lab),
        ("?daily=2026-12-25", Part::Jobs),
    ] {
        let mut tab = without(&[part], &Disk::default(), query);
        tab.send(Event::Visible(true));
        assert_eq!(fetched(&tab), [part]);
        assert!(!tab.effects.contains(&Effect::CheckForUpdate));
        tab.deliver(Asset::Part(part));
        tab.send(Event::Frame);
        tab.send(Event::Tick);
        assert_eq!((tab.route(), fetched(&tab).len()), (query.into(), Part::ALL.len()));
        assert!(!tab.shows("#busy") && tab.effects.contains(&Effect::CheckForUpdate));
        assert_eq!(tab.reloaded().route(), query);
    }
}

#[test]
fn a_screen_whose_part_fails_offers_retry_and_keeps_the_players_place() {
    let mut before = Tab::open("?level=7");
    before.press("h h h");
    for query in ["?edit=", "?lab=nonsense"] {
        let part = if query == "?edit=" { Part::Workshop } else { Part::Lab };
        before.go("?level=7");
        let mut tab = without(&[part], &before.disk, query);
        fail(&mut tab, part);
        assert_eq!(tab.text("#caption-text"), FAILED);
        assert_eq!(tab.reloaded().text("#title"), "Level 7");
        tab.click("Retry");
        match part {
            Part::Workshop => assert_eq!(tab.text("#title"), "Editor"),
            _ => assert_eq!((tab.dialog(), tab.text("#moves")), (Some("problem"), "1".into())),
        }
    }
}

#[test]
fn a_dialog_or_a_paste_waits_for_its_part_unless_the_player_gives_up() {
    let mut tab = without(&[Part::Panels], &Disk::default(), "?level=2");
    tab.click("Menu");
    fail(&mut tab, Part::Panels);
    assert_eq!(tab.text("dialog [role=alert]"), FAILED);
    tab.click("Retry");
    assert_eq!(tab.dialog(), Some("menu"));

    for gives_up in [false, true] {
        let mut tab = without(&[Part::Workshop], &Disk::default(), "?level=2");
        tab.paste(SMALL);
        if gives_up {
            tab.click("Close");
        }
        tab.deliver(Asset::Part(Part::Workshop));
        tab.finish_frames();
        assert_eq!((tab.dialog(), tab.route() == "?level=2"), (None, gives_up));
    }
}

#[test]
fn a_hint_that_is_pressed_for_comes_after_retry() {
    let mut tab = without(&[Part::Jobs], &Disk::default(), "?level=2");
    tab.press("h");
    fail(&mut tab, Part::Jobs);
    assert_eq!(tab.alerts(), FAILED);
    tab.click("Retry");
    assert_eq!([tab.alerts(), tab.text("#caption-title")], ["", "Hint"]);
}

#[test]
fn retry_reloads_when_the_host_has_moved_on_to_another_build() {
    let mut tab = without(&[Part::Panels], &Disk::default(), "?level=2");
    tab.click("Menu");
    tab.send(Event::Outdated);
    fail(&mut tab, Part::Panels);
    assert!(!tab.effects.contains(&Effect::Reload));
    tab.click("Retry");
    assert!(tab.effects.contains(&Effect::Reload));
}
