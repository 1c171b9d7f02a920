//! Dates and streaks.

use gridlock::app::browser::{Effect, Event};
use gridlock::core::date::Date;
use gridlock::core::levels::on_demand;

use crate::support::{Disk, Tab};

fn solve_on(disk: &Disk, puzzle: &str, today: &str) {
    Tab::on_day(disk, &format!("?daily={puzzle}"), today).solve();
}

fn streaks(disk: &Disk, today: &str) -> [String; 2] {
    let mut tab = Tab::on_day(disk, "?level=1", today);
    tab.send(Event::Action("Panel.Calendar".into(), today.into()));
    [tab.text("#streak"), tab.text("#best-streak")]
}

#[test]
fn par_climbs_from_monday_to_sunday() {
    let monday: Date = "2026-12-21".parse().unwrap();
    let pars: Vec<_> = (0..7)
        .map(|day| on_demand::daily(monday.plus_days(day).unwrap()).forge().puzzle.par)
        .collect();
    assert_eq!(pars, [8, 11, 14, 18, 21, 24, 28]);
}

#[test]
fn a_streak_counts_days_begun_on_their_date() {
    let disk = Disk::default();
    for day in ["2028-02-28", "2028-02-29", "2028-03-01"] {
        solve_on(&disk, day, day);
    }
    assert_eq!(streaks(&disk, "2028-03-02"), ["3", "3"]);
    assert_eq!(streaks(&disk, "2028-02-29"), ["3", "3"], "after flying west");
    solve_on(&disk, "2028-03-02", "2028-03-03");
    assert_eq!(streaks(&disk, "2028-03-03"), ["0", "3"]);
    solve_on(&disk, "2028-03-07", "2028-03-06");
    solve_on(&disk, "2028-03-06", "2028-03-06");
    assert_eq!(streaks(&disk, "2028-03-07"), ["1", "3"]);
}

#[test]
fn a_puzzle_begun_before_midnight_counts_for_its_own_date() {
    let disk = Disk::default();
    let mut tab = Tab::on_day(&disk, "?daily=2026-12-21", "2026-12-21");
    tab.press("h h");
    let mut tab = Tab::on_day(&disk, "", "2026-12-22");
    tab.solve();
    assert_eq!(streaks(&disk, "2026-12-22"), ["1", "1"]);
    tab.click("Share");
    let expected = "Gridlock Daily 2026-12-21\n★★★ 8 moves, with hints\nStreak: 1 day. Best: 1.\nhttps://example.org/?daily=2026-12-21";
    assert_eq!(tab.effects.last(), Some(&Effect::Copy(expected.into())));
}

#[test]
fn a_puzzle_left_open_unseen_overnight_was_not_begun() {
    for (was_hidden, streak) in [(false, "1"), (true, "0")] {
        let mut tab = Tab::on_day(&Disk::default(), "?daily=2026-12-21", "2026-12-21");
        tab.send(Event::Visible(!was_hidden));
        tab.moment.today = "2026-12-22".parse().unwrap();
        tab.send(Event::Visible(true));
        tab.solve();
        assert_eq!(streaks(&tab.disk, "2026-12-22")[0], streak);
    }
}

#[test]
fn a_puzzle_seen_early_can_still_be_begun_on_its_day() {
    let disk = Disk::default();
    Tab::on_day(&disk, "?daily=2026-12-21", "2026-12-20").press("h h u");
    solve_on(&disk, "2026-12-21", "2026-12-21");
    solve_on(&disk, "2026-12-22", "2026-12-21");
    let mut tab = Tab::on_day(&disk, "?level=1", "2026-12-22");
    tab.click("Menu");
    assert_eq!(tab.texts(".card small")[1], "New today · 1-day streak");
    tab.click("Daily");
    tab.solve();
    assert_eq!(streaks(&disk, "2026-12-22"), ["2", "2"]);
}
