//! Training: the level, what is dealt, and the log behind both.

use std::collections::HashSet;

use gridlock::core::date::Date;
use gridlock::core::levels;
use gridlock::core::levels::bank::{self, Bank};
use gridlock::core::likeness::Likeness;
use gridlock::core::puzzle_id::PuzzleId;
use gridlock::core::record::{Deal, Entry, Exit, Help};
use gridlock::core::training::{Log, Outcome};

use crate::command::run;
use crate::saves::store;
use crate::support::{Disk, Setup, Tab};

const TRAINING: &str = "?training=";

fn level(tab: &Tab) -> u32 {
    let store = store(&tab.disk);
    store.training().level.unwrap_or_else(|| store.open_deal().unwrap().deal.level)
}

fn par(tab: &Tab) -> u32 {
    tab.text("#par").parse().unwrap()
}

fn solve_with_help(tab: &mut Tab) {
    tab.press("h");
    tab.solve();
}

/// The level after these endings of deals at one par.
fn level_after(par: u32, endings: &[(u8, Help, Option<Exit>)]) -> u32 {
    let entry = |(stamp, &(stars, help, exit))| {
        let deal = Some(Deal { stamp, par, level: par, is_return: false, exit });
        Entry {
            stars,
            help,
            deal,
            ..Entry::new(stamp, Date::FIRST, PuzzleId::named("any", stamp), "training")
        }
    };
    Log::of(&(0..).zip(endings).map(entry).collect::<Vec<_>>()).level.unwrap()
}

#[test]
fn it_starts_near_par_6_and_moves_fast_at_first() {
    let mut tab = Tab::open(TRAINING);
    assert!(tab.app.page().title.starts_with("Training") && par(&tab) == 6);
    for _ in 0..3 {
        tab.solve();
        assert!(tab.text(".standing").contains(&format!("par {}", level(&tab))));
        tab.click("Next");
    }
    assert!(level(&tab) >= 10, "{}", level(&tab));
    assert_eq!(tab.text("#subtitle"), format!("You play at par {}", level(&tab)));
}

#[test]
fn it_starts_from_existing_results_and_then_heeds_no_other_mode() {
    let disk = Disk::default();
    for level in 60..64 {
        Tab::on(&disk, &format!("?level={level}")).solve();
    }
    let mut tab = Tab::on(&disk, TRAINING);
    assert!(level(&tab) > 12);
    tab.solve();
    let first = level(&tab);
    tab.go("?level=150");
    tab.solve();
    assert_eq!(level(&tab), first);
}

#[test]
fn moves_count_for_the_level_and_help_and_skipping_against_but_time_never() {
    let after = |ending| level_after(12, &[ending; 4]);
    let [tidy, loose] = [3, 1].map(|stars| after((stars, Help::None, None)));
    let skipped = after((0, Help::None, Some(Exit::Skipped)));
    assert!(tidy > loose && loose >= 12 && skipped < 12);
    assert_eq!(after((3, Help::Hints, None)), skipped);
    let [quick, slow] = [0.0, 3e6].map(|pause| {
        let mut tab = Tab::open(TRAINING);
        tab.slide(&gridlock::solve(&tab.board()).unwrap()[0].to_string());
        tab.wait(pause);
        tab.solve();
        level(&tab)
    });
    assert_eq!(quick, slow);
}

#[test]
fn a_replay_changes_nothing() {
    let mut tab = Tab::open(TRAINING);
    solve_with_help(&mut tab);
    let fallen = level(&tab);
    tab.click("Retry");
    tab.solve();
    assert!(fallen < 6 && level(&tab) == fallen);
}

#[test]
fn the_puzzle_outlasts_a_reload_until_it_is_left() {
    let mut tab = Tab::open(TRAINING);
    let first = tab.board();
    assert_eq!(Tab::on(&tab.disk, TRAINING).board(), first);
    tab.click("Harder");
    let harder = level(&tab);
    assert!(tab.board() != first && harder > 6);
    tab.click("Easier");
    assert!(level(&tab) < harder);
}

#[test]
fn a_setback_waits_in_a_list_and_comes_back_after_some_days() {
    let mut tab = Tab::on_day(&Disk::default(), TRAINING, "2026-12-01");
    let (skipped, disk) = (tab.board(), tab.disk.clone());
    tab.click("Skip");
    let next_on = |day| {
        let mut tab = Tab::on_day(&disk, TRAINING, day);
        tab.solve();
        tab.click("Next");
        tab
    };
    assert_ne!(next_on("2026-12-03").board(), skipped);
    let mut tab = next_on("2026-12-04");
    assert_eq!((tab.board(), tab.text("#caption-title")), (skipped, "Back again".into()));
    tab.click("Progress > Skipped");
    assert_eq!(tab.board(), skipped);
    let before = level(&tab);
    tab.solve();
    tab.click("Next");
    assert!(tab.dialog() == Some("training") && !tab.shows("#training .row"));
    assert_eq!(level(&tab), before);
}

#[test]
fn no_puzzle_or_near_copy_is_dealt_twice_or_taken_from_the_campaign() {
    let (mut tab, mut dealt) = (Tab::open(TRAINING), Vec::<Likeness>::new());
    for _ in 0..40 {
        let likeness = Likeness::of(&tab.board());
        assert!(!levels::has_near_copy(&tab.board()));
        assert!(!dealt.iter().any(|other| other.is_near_copy(&likeness)));
        dealt.push(likeness);
        tab.click("Skip");
    }
}

#[test]
fn an_expert_is_dealt_from_the_bank_or_else_the_hardest_that_can_be_made() {
    let mut tab = Tab::open(TRAINING);
    while level(&tab) < 36 {
        tab.click("Harder");
    }
    let bank = Bank::read(bank::TEXT).unwrap();
    assert!(bank.puzzles().iter().any(|puzzle| puzzle.board == tab.board()));
    let mut offline = Setup { disk: tab.disk, is_offline: true, ..Setup::default() }.open(TRAINING);
    offline.click("Harder");
    assert!((20..=33).contains(&par(&offline)));
}

#[test]
fn two_tabs_and_an_import_merge_by_union_and_erasing_forgets_it_all() {
    let mut here = Tab::open(TRAINING);
    let mut beside = Tab::on(&here.disk, TRAINING);
    here.click("Harder");
    beside.solve();
    let mut elsewhere = Tab::open(TRAINING);
    elsewhere.click("Skip > Skip");
    let stamps = |tab: &Tab| -> HashSet<_> {
        store(&tab.disk).record().entries().iter().map(|entry| entry.stamp).collect()
    };
    let all = &stamps(&here) | &stamps(&elsewhere);
    assert_eq!(store(&here.disk).training().rounds[0].outcome, Some(Outcome::Solved(3)));
    let exports = [&here, &elsewhere].map(|tab| store(&tab.disk).export());
    here.import(&exports[1]);
    elsewhere.import(&exports[0]);
    assert!(stamps(&here) == all && stamps(&elsewhere) == all);
    assert_eq!(level(&here), level(&elsewhere));
    here.erase();
    assert_eq!(store(&here.disk).training().level, None);
}

#[test]
fn no_setback_takes_more_than_a_third() {
    for par in 4..=50 {
        assert!(3 * level_after(par, &[(3, Help::Hints, None)]) >= 2 * par, "{par}");
    }
}

#[test]
fn easier_after_a_win_starts_from_the_level_that_the_win_gave() {
    let mut tab = Tab::open(TRAINING);
    tab.solve();
    assert_eq!(level(&tab), 11);
    tab.click("Close > Easier");
    assert_eq!(level(&tab), 9);
}

#[test]
fn a_new_browser_takes_the_level_of_an_import_and_gives_it_back_unchanged() {
    let mut old = Tab::open(TRAINING);
    while level(&old) < 21 {
        old.solve();
        old.click("Next");
    }
    let (reached, export) = (level(&old), store(&old.disk).export());
    let mut new = Tab::open(TRAINING);
    new.import(&export);
    assert_eq!(new.text("#subtitle"), format!("You play at par {reached}"));
    assert_eq!(new.board(), old.board());
    old.import(&store(&new.disk).export());
    assert_eq!(level(&old), reached);

    let mut skipper = Tab::open(TRAINING);
    skipper.click("Skip");
    skipper.import(&export);
    assert!(3 * level(&skipper) >= 2 * (reached - 2), "{}", level(&skipper));
}

#[test]
fn a_clean_retry_keeps_its_stars_leaves_the_list_and_counts_once() {
    for way in ["Retry", "Next > Progress > Needed help"] {
        let mut tab = Tab::open(TRAINING);
        let wasted = tab.board().moves().next().unwrap();
        tab.slide(&wasted.to_string());
        solve_with_help(&mut tab);
        tab.click(way);
        tab.solve();
        tab.click("Close > Menu > Statistics");
        assert_eq!(tab.texts("tbody th"), ["Training"]);
        assert_eq!(tab.texts("tbody td")[..2], ["1", "1"]);
        tab.click("Training");
        assert!(!tab.shows("#training .row") && store(&tab.disk).record().stars() == 3);
    }
}

#[test]
fn simulated_players_are_placed_within_a_fifth_after_twenty_puzzles() {
    let printed = run("training simulate", "").1;
    assert_eq!(printed.lines().count(), 16);
    for line in printed.lines() {
        let [truth, placed] = [1, 2].map(|word| line.split(' ').nth(word).unwrap().parse::<u32>());
        let (truth, placed) = (truth.unwrap(), placed.unwrap());
        assert!(5 * placed.abs_diff(truth) <= truth, "{line}");
    }
}

#[test]
fn help_on_three_campaign_levels_running_brings_one_offer() {
    let mut tab = Tab::open("?level=1");
    let offers = [(); 5].map(|()| {
        solve_with_help(&mut tab);
        let is_offered = tab.shows("#win-easier");
        tab.click("Next");
        is_offered
    });
    assert_eq!(offers, [false, false, true, false, false]);
}

#[test]
fn n_is_no_skip_and_a_clean_start_leaves_the_level_alone() {
    let mut tab = Tab::open(TRAINING);
    let dealt = tab.board();
    tab.press("n");
    assert_eq!((tab.board(), tab.feedback()), (dealt, "Solve this one first, or skip it.".into()));
    tab.press("h h h r");
    tab.click("Start clean");
    tab.solve();
    assert_eq!(
        [tab.text("#win-unaided"), tab.text(".standing")],
        ["Unaided, after earlier help", "You play at par 6."]
    );
    assert!(store(&tab.disk).training().setbacks().is_empty());
}

#[test]
fn skip_says_what_it_does_to_the_level() {
    let mut tab = Tab::open("?training=");
    tab.click("Harder");
    assert_eq!(tab.feedback(), "");
    tab.click("Skip");
    assert!(tab.feedback().contains("get easier"));
}
