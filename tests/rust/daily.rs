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
        .map(|day| on_demand::daily(monday.plus_days(day).unwrap()).generate().puzzle.par)
        .collect();
    assert_eq!(pars, [8, 11, 14, 18, 21, 24, 28]);
}

#[test]
fn a_streak_counts_days_played_on_their_date() {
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
    tab.press("h h h");
    let mut tab = Tab::on_day(&disk, "", "2026-12-22");
    tab.solve();
    assert_eq!(streaks(&disk, "2026-12-22"), ["1", "1"]);
    let expected = "Gridlock Daily 2026-12-21\n☆☆☆ 8 moves, with hints\n🟩🟩🟩🟩🟩🟩🟩🟩\nStreak: 1 day. Best: 1.\nCan you beat it?\nhttps://example.org/?daily=2026-12-21#challenge=";
    assert!(tab.share_as("Share", "Ann").starts_with(expected));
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
    Tab::on_day(&disk, "?daily=2026-12-21", "2026-12-20").press("h h h u");
    solve_on(&disk, "2026-12-21", "2026-12-21");
    solve_on(&disk, "2026-12-22", "2026-12-21");
    let mut tab = Tab::on_day(&disk, "?level=1", "2026-12-22");
    tab.click("Menu");
    assert_eq!(tab.text("[data-card=calendar] small"), "New today · 1-day streak");
    tab.click("Daily");
    tab.solve();
    assert_eq!(streaks(&disk, "2026-12-22"), ["2", "2"]);
}

fn shared(tab: &Tab) -> String {
    let Some(Effect::Copy(text)) = tab.effects.last() else { panic!("nothing was shared") };
    text.clone()
}

#[test]
fn share_keeps_a_puzzles_identity_in_every_series() {
    for query in ["?daily=2026-12-21", "?level=7", "?endless=1", "?quick=1-5"] {
        let mut tab = Tab::open(query);
        tab.click("Menu > Share");
        assert_eq!(shared(&tab), format!("https://example.org/{query}"));
    }
}

#[test]
fn the_calendar_shares_the_day_that_was_just_won() {
    let disk = Disk::default();
    solve_on(&disk, "2026-12-22", "2026-12-22");
    let mut tab = Tab::on_day(&disk, "?daily=2026-12-21", "2026-12-22");
    tab.solve();
    tab.click("Next > Share 21 December");
    assert!(shared(&tab).starts_with("Gridlock Daily 2026-12-21\n★★★ 8 moves"));
}

#[test]
fn a_shared_result_is_one_solve_and_travels_with_an_export() {
    let mut tab = Tab::on_day(&Disk::default(), "?daily=2026-12-21", "2026-12-21");
    for seconds in [90.0, 5.0] {
        tab.slide(&gridlock::solve(&tab.board()).unwrap()[0].to_string());
        tab.wait(seconds * 1000.0);
        tab.solve();
        assert!(tab.share_as("Share", "Ann").contains("★★★ 8 moves, unaided, 1:30\n"));
        tab.press("r");
    }
    let mut other = Tab::on_day(&Disk::default(), "?level=1", "2026-12-21");
    other.import(&crate::saves::store(&tab.disk).export());
    other.click("Close > Daily > Share");
    assert!(shared(&other).contains("unaided, 1:30\n"));
}

#[test]
fn a_calendar_left_open_past_midnight_plays_the_new_day() {
    let mut tab = Tab::on_day(&Disk::default(), "?daily=2026-12-21", "2026-12-21");
    tab.click("Daily");
    tab.moment.today = "2026-12-22".parse().unwrap();
    tab.click("Play today");
    assert_eq!(tab.text("#subtitle"), "22 December 2026");
}

#[test]
fn a_daily_begun_early_and_solved_on_its_date_counts() {
    let disk = Disk::default();
    let mut early = Tab::on_day(&disk, "?daily=2026-12-21", "2026-12-20");
    early.slide(&gridlock::solve(&early.board()).unwrap()[0].to_string());
    solve_on(&disk, "2026-12-21", "2026-12-21");
    assert_eq!(streaks(&disk, "2026-12-21"), ["1", "1"]);
}

#[test]
fn the_win_and_the_shared_result_say_the_same_of_help_before_a_clean_start() {
    let mut tab = Tab::on_day(&Disk::default(), "?daily=2026-12-21", "2026-12-21");
    tab.click("Menu > Solution > Leave > Start clean");
    let mut tab = Tab::on_day(&tab.disk, "", "2026-12-21");
    tab.solve();
    assert_eq!(tab.text("#win-unaided"), "Unaided, after earlier help");
    assert!(tab.share_as("Share", "").contains("★★★ 8 moves, unaided after earlier help\n"));
}

#[test]
fn a_clean_start_after_midnight_keeps_the_day() {
    let mut tab = Tab::on_day(&Disk::default(), "?daily=2026-12-21", "2026-12-21");
    tab.press("h h h r");
    tab.moment.today = "2026-12-22".parse().unwrap();
    tab.click("Start clean");
    let mut tab = tab.refreshed();
    assert!(!tab.text("main").contains("Practice"));
    tab.solve();
    assert_eq!(streaks(&tab.disk, "2026-12-22"), ["1", "1"]);
}

#[test]
fn a_beginners_first_daily_is_mini() {
    for (wins, title) in [(0, "Mini"), (19, "Mini"), (20, "Daily")] {
        let mut tab = Tab::open("?level=1");
        for _ in 0..wins {
            tab.solve();
            tab.click("Next");
        }
        tab.click("Daily");
        assert_eq!(tab.text("#title"), title);
    }
}

#[test]
fn a_daily_left_from_yesterday_says_so_and_leads_to_todays() {
    let mut tab = Tab::on_day(&Disk::default(), "?daily=2026-12-21&tier=mini", "2026-12-21");
    tab.slide(&gridlock::solve(&tab.board()).unwrap()[0].to_string());
    assert_eq!(tab.text("#caption"), "");
    let mut tab = Tab::on_day(&tab.disk, "", "2026-12-22");
    assert_eq!(tab.text("#caption-title"), "Not today's");
    tab.click("Today");
    assert_eq!(tab.route(), "?daily=2026-12-22&tier=mini");
}

#[test]
fn the_menu_and_the_calendar_lead_to_a_daily_that_would_still_save_the_streak() {
    let disk = Disk::default();
    Tab::on_day(&disk, "?daily=2026-12-21", "2026-12-21").press("h h h");
    Tab::on_day(&disk, "?daily=2026-12-20", "2026-12-21").press("h h h");
    for (today, standing) in [("21", "Paused"), ("22", "Finish yesterday's"), ("23", "New today")] {
        let mut tab = Tab::on_day(&disk, "?level=1", &format!("2026-12-{today}"));
        tab.click("Menu");
        assert_eq!(tab.text("[data-card=calendar] small"), standing);
        tab.click("Daily");
        assert_eq!(tab.route() == "?daily=2026-12-21", today != "23");
        tab.click("Daily");
        assert_eq!(tab.texts("#days .tile:has(svg) b"), ["21"]);
    }
}
