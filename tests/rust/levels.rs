//! The generator and the levels that it makes.

use gridlock::Cluster;
use gridlock::core::generator::{Order, needless_pieces};
use gridlock::core::levels::recipe::{RECORDED, Recipe};
use gridlock::core::levels::{campaign, check, on_demand};
use gridlock::core::puzzle::Puzzle;
use gridlock::core::puzzle_id::PuzzleId;
use proptest::prelude::*;

use crate::support::seeded;

fn solved(board: gridlock::Board) -> Puzzle {
    let cluster = Cluster::of(&board);
    Puzzle { board, par: cluster.par().unwrap(), positions: cluster.positions() as u32 }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_generator_keeps_its_budget_and_its_word(seed: u64, par in 1..40u32, budget in 0..600_000u64) {
        let order = Order { seed, par: par..=par, most_planters: 1, budget };
        let generated = order.generate();
        prop_assert!(generated.spent <= budget);
        prop_assert!(generated.puzzle == Puzzle::open_road() || generated.spent >= generated.puzzle.positions.into());
        prop_assert!(generated.puzzle.board.planters().count() <= 1);
        prop_assert_eq!(Puzzle::hardest_of(&Cluster::of(&generated.puzzle.board)), Some(generated.puzzle));
        prop_assert!(!generated.minimal || needless_pieces(&generated.puzzle.board, generated.puzzle.par).count() == 0);
        prop_assert_eq!(order.generate(), generated);
    }
}

#[test]
fn the_recorded_seeds_give_the_campaign() {
    let recipes: Vec<_> = RECORDED.lines().map(|line| Recipe::from_line(line).unwrap()).collect();
    assert_eq!((recipes.len(), campaign::LEVELS.all().len()), (200, 200));
    for (recipe, puzzle) in recipes.iter().zip(campaign::LEVELS.all()).rev().step_by(11) {
        assert_eq!(recipe.order().generate().puzzle, puzzle);
    }
}

#[test]
fn a_campaign_level_is_saved_under_its_board() {
    for (level, puzzle) in (1..).zip(campaign::LEVELS.all()) {
        assert_eq!(campaign::LEVELS.id(level), Some(PuzzleId::board(&puzzle.board)));
    }
}

#[test]
fn the_check_finds_broken_claims() {
    let faults_with = |level: u32, change: &dyn Fn(&mut Vec<Puzzle>)| {
        let mut levels = campaign::LEVELS.all();
        change(&mut levels);
        check::faults_at(level, &levels).join("; ")
    };
    assert_eq!(faults_with(30, &|_| {}), "");
    assert!(faults_with(30, &|l| l[29].par += 1).contains("par is wrong"));
    assert!(faults_with(30, &|l| l[29] = l[19]).contains("shares a cluster"));
    assert!(faults_with(30, &|l| l[29] = l[28]).contains("half its placements"));
    assert!(faults_with(29, &|l| l.swap(27, 28)).contains("rhythm"));
    assert!(faults_with(30, &|l| l[29] = l[40]).contains("planters in the first rank"));
    assert!(faults_with(12, &|l| l[11] = l[0]).contains("technique"));
    let moved = |l: &mut Vec<Puzzle>| {
        let start = l[29].board;
        l[29].board = start.play(start.moves().next().unwrap()).unwrap();
    };
    assert!(faults_with(30, &moved).contains("not the hardest start"));
    let padded = solved("ooooooooBCooAABCooooooooooooooooooDD".parse().unwrap());
    assert!(faults_with(1, &|l| l[0] = padded).contains("not minimal"));
}

#[test]
fn a_win_opens_the_next_three_levels() {
    let open = |solved: u32| {
        (1..=200).filter(move |&level| campaign::is_opened_by_a_win(level, |l| l == solved))
    };
    assert_eq!(open(0).count(), 0);
    assert!(open(39).eq([39, 40, 41, 42]));
}

#[test]
fn endless_keeps_the_rhythm_of_ten() {
    let pars = |block: u32| -> Vec<_> {
        (1..=10).map(|n| *on_demand::endless(block * 10 + n).par.start()).collect()
    };
    for pars in (0..60).map(pars) {
        assert!(pars[..8].is_sorted() && pars[8] < pars[7] && pars[9] > pars[7], "{pars:?}");
    }
    assert_eq!((pars(0)[0], pars(50)[0], pars(50)[7], pars(50)[9]), (5, 18, 26, 30));
}
