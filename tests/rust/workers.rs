//! Slow, stale and dead workers.

use gridlock::app::browser::{Effect, Event};
use gridlock::app::jobs::{Dispatch, Worker};

use crate::support::{Setup, Tab};

fn stalled() -> Tab {
    let mut tab = Tab::small();
    tab.workers_are_stalled = true;
    tab.slide("B-1");
    tab
}

#[test]
fn advice_for_a_position_that_was_left_is_dropped() {
    let mut tab = stalled();
    tab.slide("C-1");
    tab.press("h");
    tab.answer_one();
    assert_eq!(tab.text("#caption-title"), "");
    tab.answer_one();
    assert!(tab.text("#caption-text").starts_with("The blue truck must go all the way down."));
    tab.press("h");
    assert!(tab.text("#caption-text").starts_with("Move the blue truck down 3."));
}

#[test]
fn a_silent_worker_is_replaced() {
    let mut tab = stalled();
    tab.posted.clear();
    tab.press("h");
    tab.workers_are_stalled = false;
    tab.wait(4000.0);
    assert!(tab.effects.contains(&Effect::Worker(Dispatch::End(Worker::Coach))));
    assert_eq!(tab.text("#caption-title"), "Hint");
}

#[test]
fn the_page_stands_in_for_workers_that_keep_dying() {
    let mut tab = stalled();
    tab.press("h");
    (0..3).for_each(|_| tab.send(Event::WorkerDied(Worker::Coach)));
    assert_eq!(tab.text("#caption-title"), "Hint");
}

#[test]
fn the_next_endless_level_is_made_ahead_and_a_jump_cancels_the_wait() {
    let mut tab = Tab::open("?endless=3");
    tab.workers_are_stalled = true;
    tab.press("n");
    assert!(!tab.shows("#busy") && tab.text("#title") == "Level 4");
    tab.go("?endless=90");
    assert!(
        tab.shows("#busy")
            && tab.effects.contains(&Effect::Worker(Dispatch::End(Worker::Generator)))
    );
}

#[test]
fn a_move_withdraws_presses_of_hint_in_bus_jam() {
    let mut tab = Tab::open("?bus=5");
    tab.workers_are_stalled = true;
    tab.press("p h h u");
    while tab.answer_one() {}
    assert_eq!(tab.text("#moves"), "0");
}

#[test]
fn a_hint_says_that_it_is_working_and_comes_within_three_seconds_of_a_hung_download() {
    let mut tab = Setup { workers_are_stalled: true, ..Setup::default() }.open("?level=1");
    tab.press("h");
    assert_eq!(tab.text("#caption"), "Working out a hint…");
    assert!(tab.app.wake_at().unwrap() <= 3000.0);
    tab.wait(3000.0);
    assert_eq!(tab.text("#caption-title"), "Hint");
    tab.solve();
    tab.click("Review");
    assert!(tab.shows("#review-board"), "it waited a second time");
}

#[test]
fn review_says_that_it_is_working() {
    let mut tab = Setup { workers_are_stalled: true, ..Setup::default() }.open("?level=1");
    tab.solve();
    tab.click("Review");
    assert!(tab.shows("#review progress"));
    tab.wait(2000.0);
    assert!(tab.shows("#review-board"));
}
