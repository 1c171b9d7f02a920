//! Each day's three puzzles, and the bank behind the hardest.

use std::collections::HashSet;

use gridlock::core::coach::Strip;
use gridlock::core::date::Date;
use gridlock::core::levels::bank::{self, Bank};
use gridlock::core::levels::recipe::Recipe;
use gridlock::core::likeness::Likeness;
use gridlock::core::puzzle::Puzzle;

use crate::command::run;
use crate::support::{Disk, Setup, Tab};

const TODAY: &str = "2026-12-25";

fn open(disk: &Disk, date: &str, tier: &str) -> Tab {
    Tab::on_day(disk, &format!("?daily={date}&tier={tier}"), date)
}

fn bank() -> Vec<Puzzle> {
    Bank::read(bank::TEXT).unwrap().puzzles().to_vec()
}

#[test]
fn the_bank_has_its_promised_size_and_its_seeds_give_it() {
    let (puzzles, recipes): (_, Vec<_>) = (bank(), bank::RECORDED.lines().collect());
    let from = |least| puzzles.iter().filter(|puzzle| puzzle.par >= least).count();
    assert!(from(31) == recipes.len() && from(31) >= 1000 && from(40) >= 150);
    for (recipe, puzzle) in recipes.iter().zip(&puzzles).step_by(97) {
        assert_eq!(Recipe::from_line(recipe).unwrap().order().generate().puzzle, *puzzle);
    }
}

#[test]
fn the_bank_check_finds_broken_claims() {
    let puzzles = bank();
    let faults = |line, puzzle: Puzzle| {
        bank::misfits(line, &puzzle, &[Likeness::of(&puzzles[0].board)]).join("; ")
    };
    assert_eq!(faults(6, puzzles[6]), "");
    assert!(faults(6, Puzzle { par: puzzles[6].par + 1, ..puzzles[6] }).contains("par is wrong"));
    assert!(faults(6, puzzles[1]).contains("out of step"));
    assert!(faults(7, puzzles[0]).contains("near copy"));
}

#[test]
fn no_expert_repeats_for_a_thousand_days_and_none_ever_changes() {
    let (puzzles, today) = (bank(), TODAY.parse::<Date>().unwrap());
    let on = |days| puzzles[bank::expert_line(today.plus_days(days).unwrap())];
    assert_eq!((0..1000).map(|days| on(days).board).collect::<HashSet<_>>().len(), 1000);
    assert!((2..1000).step_by(7).all(|sunday| on(sunday).par >= 39));
    let boards = (0..bank::EXPERT_DAYS as i32).flat_map(|days| on(days).board.line());
    assert_eq!(
        boards.fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
        1_429_361_546
    );
}

#[test]
fn the_page_and_the_command_agree_on_each_tier() {
    for (tier, pars) in [("mini", 4..=8), ("daily", 8..=28), ("expert", 31..=60)] {
        for date in ["2026-12-21", "2026-12-27"] {
            let tab = open(&Disk::default(), date, tier);
            let shown = run(&format!("show daily {date} --tier {tier}"), "").1;
            assert!(shown.starts_with(&format!("{} {} ", tab.text("#par"), tab.board())));
            assert!(pars.contains(&tab.text("#par").parse().unwrap()));
        }
    }
    assert!(open(&Disk::default(), TODAY, "huge").text("#problem").contains("no “huge” Daily"));
    assert_eq!(run("show daily 2026-12-25 --tier huge", "").0, 2);
}

#[test]
fn any_tier_keeps_the_streak_and_the_calendar_shows_which() {
    let disk = Disk::default();
    for (date, tier) in [
        ("2026-12-21", "daily"),
        ("2026-12-22", "expert"),
        ("2026-12-22", "mini"),
        ("2026-12-23", "mini"),
    ] {
        open(&disk, date, tier).solve();
    }
    let mut tab = Tab::on_day(&disk, "?level=1", "2026-12-24");
    tab.click("Daily");
    assert_eq!(tab.text("#title"), "Mini", "the tier last solved");
    tab.click("Expert > Daily");
    assert_eq!(tab.text("#streak"), "3");
    assert!(
        tab.buttons().contains(&"Tuesday 22 December 2026, 3 stars, unaided. Mini solved.".into())
    );
    assert_eq!(tab.texts(".pips [data-lit]").len(), 4);
    tab.click("Daily > Monday 21");
    assert_eq!(tab.history.last().unwrap().query, "?daily=2026-12-21");
}

#[test]
fn the_tiers_results_travel_with_an_export() {
    let mut tab = open(&Disk::default(), TODAY, "mini");
    tab.solve();

    let mut other = Tab::open("?level=1");
    other.import(&crate::saves::store(&tab.disk).export());
    assert_eq!(Tab::on(&other.disk, "?daily=2026-12-25&tier=mini").text("#best"), "6");
}

#[test]
fn the_strip_tells_where_ground_was_gained_and_lost() {
    assert_eq!(Strip::of(&[3, 4, 3, 3, 2, 1, 0]).squares(), "🟥🟩🟥🟩🟩🟩");
    let long = [12, 11, 10, 10, 9, 10, 9, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0];
    assert_eq!(Strip::of(&long).squares(), "🟩🟨🟥🟨🟩🟩🟩🟩");
}

#[test]
fn a_friends_score_is_shown_and_never_trusted() {
    let mut tab = Tab::open("?daily=2026-12-25&tier=mini&beat=2");
    assert_eq!([tab.text("#to-beat dd"), tab.text("#par")], ["2 to match", "6"]);
    tab.solve();
    assert!(tab.stars() == 3 && tab.text(".standing").starts_with("Your friend took 2 moves."));
    let text = tab.share_as("Share", "Ann");
    assert!(text.starts_with("Gridlock Mini 2026-12-25\n") && text.contains("\n🟩🟩🟩🟩🟩🟩\n"));
    assert!(text.contains("?daily=2026-12-25&tier=mini#challenge="));
    for nonsense in ["0", "-1", "1e9", "99999999999", "<b>"] {
        let tab = Tab::open(&format!("?daily=2026-12-25&tier=mini&beat={nonsense}"));
        assert!(!tab.shows("#to-beat") && tab.dialog().is_none());
    }
}

#[test]
fn an_expert_that_cannot_be_fetched_says_so_and_can_be_tried_again() {
    let mut tab =
        Setup { is_offline: true, ..Setup::default() }.open("?daily=2026-12-25&tier=expert");
    assert!(tab.text("#caption").contains("could not be fetched") && !tab.shows("#busy"));
    tab.is_offline = false;
    tab.click("Retry");
    assert!(tab.text("#par").parse::<u32>().unwrap() >= 31);
    assert_eq!([Bank::read("<!doctype html>"), Bank::read(&bank::TEXT[..9000])], [None, None]);
}

#[test]
fn after_one_of_the_days_puzzles_the_calendar_leads_to_the_next() {
    let mut tab = open(&Disk::default(), TODAY, "mini");
    tab.solve();
    tab.click("Next");
    assert_eq!(tab.text("#calendar footer .primary"), "Daily");
    assert!(tab.buttons().contains(&"Share result".to_owned()));
}
