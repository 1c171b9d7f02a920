//! Nobody waits for a puzzle in ordinary use.

use gridlock::app::browser::{Effect, Event};
use gridlock::app::jobs::{Asset, Dispatch, Worker};

use crate::support::{Setup, Tab};

fn has_generated(tab: &Tab) -> bool {
    tab.effects
        .iter()
        .any(|effect| matches!(effect, Effect::Worker(Dispatch::Post(Worker::Generator, _))))
}

fn has_fetched_the_bank(tab: &Tab) -> bool {
    tab.effects.contains(&Effect::Fetch(Asset::Bank))
}

#[test]
fn the_dailies_and_training_are_made_while_the_player_is_idle_and_outlast_a_reload() {
    let mut tab = Tab::open("?level=4");
    for _ in 0..4 {
        tab.wait(1500.0);
        tab.press("d");
    }
    assert!(!has_generated(&tab));
    tab.wait(2000.0);
    assert_eq!(tab.app.wake_at(), None);
    for query in
        ["?daily=2026-12-25", "?daily=2026-12-25&tier=mini", "?training=", "?daily=2026-12-26"]
    {
        let stalled =
            Setup { disk: tab.disk.clone(), workers_are_stalled: true, ..Setup::default() };
        assert_ne!(stalled.open(query).text("#par"), "–", "{query}");
    }
}

#[test]
fn training_has_a_puzzle_ready_however_this_one_ends() {
    let mut tab = Tab::open("?training=");
    for way in ["Harder", "Next", "Skip", "Next", "Easier", "Harder"] {
        tab.workers_are_stalled = true;
        if way == "Next" {
            tab.solve();
        }
        tab.click(way);
        assert!(!tab.shows("#busy"), "after {way}");
        tab.workers_are_stalled = false;
        tab.wait(0.0);
    }
}

#[test]
fn the_bank_is_fetched_once_after_the_first_puzzle() {
    let mut tab = Tab::open("?level=1");
    tab.wait(3000.0);
    assert!(!has_fetched_the_bank(&tab));
    tab.solve();
    tab.click("Next");
    tab.wait(3000.0);
    assert!(has_fetched_the_bank(&tab));
    tab.effects.clear();
    tab.go("?daily=2026-12-25&tier=expert");
    assert!(!has_fetched_the_bank(&tab) && !tab.shows("#busy"));
}

#[test]
fn a_hidden_page_makes_nothing_ahead() {
    let mut tab = Tab::open("?level=4");
    tab.send(Event::Visible(false));
    tab.wait(9000.0);
    assert!(!has_generated(&tab));
}
