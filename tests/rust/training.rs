//! Training: the level, what is dealt, and the log behind both.

use std::collections::HashSet;

use gridlock::app::save::Storage;
use gridlock::core::date::Date;
use gridlock::core::levels::bank::{self, Bank};
use gridlock::core::levels::{self, campaign};
use gridlock::core::likeness::Likeness;
use gridlock::core::training::{Deal, Log, News, Steer};
use proptest::prelude::*;

use crate::command::run;
use crate::saves::store;
use crate::support::{Disk, Setup, Tab, seeded};

const TRAINING: &str = "?training=";

fn level(tab: &Tab) -> u32 {
    store(&tab.disk).training_level().unwrap()
}

fn par(tab: &Tab) -> u32 {
    tab.text("#par").parse().unwrap()
}

fn solve_with_help(tab: &mut Tab) {
    tab.press("h");
    tab.solve();
}

/// A deal of some campaign level's board, on the day with that number.
fn deal(stamp: u64, day: u64, par: u32) -> Deal {
    let board = campaign::level(1 + stamp as u32 % 200).unwrap().board;
    Deal::new(stamp, Date::FIRST.plus_days(day as i32).unwrap(), board, par, par)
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
    let first = level(&tab);
    assert!(first > 12, "{first}");
    tab.go("?level=150");
    tab.solve();
    assert_eq!(level(&tab), first);
}

#[test]
fn moves_count_for_the_level_and_help_and_skipping_against_but_time_never() {
    let after = |news: &[News]| {
        let mut log = Log::default();
        for stamp in 0..4 {
            log.add(news.iter().fold(deal(stamp, 0, 12), |deal, &news| deal.after(news)));
        }
        log.level().unwrap()
    };
    let [tidy, loose] = [12, 40].map(|moves| after(&[News::Solved(moves)]));
    assert!(tidy > loose && loose >= 12 && after(&[News::Skipped]) < 12);
    assert_eq!(after(&[News::Helped, News::Solved(12)]), after(&[News::Skipped]));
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
    tab.click("Levels > Skipped");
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
        store(&tab.disk).training().deals().iter().map(|deal| deal.stamp).collect()
    };
    let all = &stamps(&here) | &stamps(&elsewhere);
    assert_eq!(store(&here.disk).training().deals()[0].stars(), 3);
    let exports = [&here, &elsewhere].map(|tab| store(&tab.disk).export());
    here.import(&exports[1]);
    elsewhere.import(&exports[0]);
    assert!(stamps(&here) == all && stamps(&elsewhere) == all);
    assert_eq!(level(&here), level(&elsewhere));
    here.erase();
    assert_eq!(store(&here.disk).training_level(), None);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn logs_merge_alike_in_any_order(
        deals in prop::collection::vec((0..3usize, 0..400u64, 0..4usize), 0..700),
    ) {
        let news = [News::Helped, News::Skipped, News::Solved(9), News::Steered(Steer::Harder)];
        let mut logs = [(); 3].map(|()| Log::default());
        for (log, stamp, kind) in deals {
            logs[log].add(deal(stamp, stamp, 9).after(news[kind]));
        }
        let merged = |order: &[usize]| {
            let mut all = Log::default();
            order.iter().for_each(|&index| _ = all.merge(&logs[index]));
            (all.latest().to_vec(), all.met().to_vec(), all.level())
        };
        prop_assert_eq!(merged(&[0, 1, 2]), merged(&[2, 0, 1, 0, 2]));
    }
}

#[test]
fn ten_years_of_daily_play_keep_few_deals_and_a_few_bytes_of_each_board() {
    let mut log = Log::default();
    for day in 0..3653 {
        log.add(deal(day, day, 12).after(News::Solved(14)));
    }
    assert!(log.deals().len() <= 200 + 120);
    let mut tab = Tab::open(TRAINING);
    tab.click("Skip");
    let saved = tab.disk.get("gridlock.training").unwrap();
    let longest = |is_deal| {
        saved.lines().filter(|line| line.contains(' ') == is_deal).map(str::len).max().unwrap()
    };
    assert!(3653 * (longest(false) + 1) + 320 * (longest(true) + 14) < 120_000, "{saved}");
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
