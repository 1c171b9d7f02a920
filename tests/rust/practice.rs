//! Short puzzles, and the technique that a player most needs to practise.

use std::collections::HashSet;

use gridlock::core::coach::{Costs, Guide, Story, Technique, Trend, Weakness, blame};
use gridlock::core::levels::campaign;
use gridlock::core::levels::short::{SHORT_PARS, Short};
use gridlock::core::search::Distances;
use gridlock::{Board, Cluster, Move, solve};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::{Tab, board};

fn par(board: &Board) -> u32 {
    solve(board).unwrap().len() as u32
}

#[test]
fn a_short_puzzle_has_its_exact_par_and_every_best_first_move_uses_its_technique() {
    for technique in Technique::ALL.map(Some).into_iter().chain([None]) {
        for (seed, wanted) in (0..2).flat_map(|seed| (0..14).map(move |par| (seed, par))) {
            let is_possible =
                SHORT_PARS.contains(&wanted) && technique.is_none_or(|it| wanted >= it.least_par());
            let Some(made) = Short::new(seed, wanted, technique).map(Short::board) else {
                assert!(!is_possible);
                continue;
            };
            assert!(par(&made) == wanted && made.vehicles().len() >= 9, "{made}");
            for slide in made.moves().filter(|&it| par(&made.play(it).unwrap()) < wanted) {
                assert!(technique.is_none() || Technique::of(&made, slide) == technique, "{made}");
            }
        }
    }
}

#[test]
fn the_shortest_puzzles_do_not_run_out_and_a_seed_keeps_its_board() {
    let made = |seed, par| Short::new(seed, par, None).unwrap().board().to_string();
    // Two seeds may meet by chance.
    assert!((0..500).map(|seed| made(seed, 2)).collect::<HashSet<_>>().len() > 490);
    assert_eq!(made(7, 9), "BoCDDDBoCooEAAFGoEooFGHHoIIGJooKKKJo");
}

#[test]
fn training_deals_the_par_that_it_says() {
    let mut tab = Tab::open("?training=");
    for button in ["Easier"; 3].into_iter().chain(["Skip"; 12]).chain(["Harder"; 7]) {
        if tab.buttons().contains(&button.into()) {
            tab.click(button);
        }
        assert_eq!(tab.text("#subtitle"), format!("You play at par {}", par(&tab.board())));
    }
}

/// A player who makes a stray move one time in `carelessness`, and sees a technique's move one time in five.
fn play(
    start: &Board,
    distances: &Distances,
    lacks: Option<Technique>,
    carelessness: u32,
    rng: &mut Pcg32,
) -> Vec<Board> {
    let mut positions = vec![*start];
    while let here = positions[positions.len() - 1]
        && !here.is_solved()
    {
        let after = |slide: Move| here.play(slide).unwrap();
        let (best, stray): (Vec<_>, Vec<_>) = here
            .moves()
            .partition(|&it| distances.moves_left(&after(it)) < distances.moves_left(&here));
        let sees_it = lacks.is_none() || rng.random_ratio(1, 5);
        let seen: Vec<_> = best
            .iter()
            .copied()
            .filter(|&it| sees_it || Technique::of(&here, it) != lacks)
            .collect();
        let is_careless = carelessness > 0 && rng.random_ratio(1, carelessness);
        let slide =
            if seen.is_empty() || is_careless { stray.choose(rng) } else { seen.choose(rng) };
        positions.push(after(*slide.unwrap_or(&best[0])));
    }
    positions
}

/// What is named for each of fifty such players, after thirty campaign levels.
fn named(
    levels: &[(Board, Distances)],
    lacks: Option<Technique>,
    carelessness: u32,
) -> Vec<Option<Technique>> {
    let player = |seed| {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let first = rng.random_range(0..50);
        let costs = |(start, distances): &(Board, Distances)| {
            distances.costs(&play(start, distances, lacks, carelessness, rng)).unwrap()
        };
        let solves: Vec<_> = levels[first..first + 30].iter().map(costs).collect();
        Weakness::of(&solves).map(|it| it.technique)
    };
    (0..50).map(player).collect()
}

#[test]
fn the_technique_that_a_player_lacks_is_named_four_times_in_five_and_none_for_a_perfect_one() {
    let levels = campaign::LEVELS.all().into_iter().take(80);
    let levels: Vec<_> =
        levels.map(|it| (it.board, Cluster::of(&it.board).into_distances())).collect();
    assert_eq!(named(&levels, None, 0), [None; 50]);
    let counts = Technique::ALL.map(|lacks| {
        let count = |carelessness| {
            named(&levels, Some(lacks), carelessness)
                .into_iter()
                .filter(|&it| it == Some(lacks))
                .count()
        };
        (lacks, count(0), count(20))
    });
    println!("Named of 50, if careful and if careless: {counts:?}");
    assert!(counts.iter().all(|&(_, careful, careless)| careful.min(careless) >= 40), "{counts:?}");
}

#[test]
fn a_weakness_needs_evidence_and_shows_its_trend() {
    let solve = |lost| {
        let mut costs = Costs::default();
        costs.add(Technique::Reverse, lost);
        costs
    };
    let of = |lost: &[usize]| {
        Weakness::of(&lost.iter().copied().map(solve).collect::<Vec<_>>()).map(|it| it.trend)
    };
    assert_eq!(
        [of(&[40, 0, 0, 0]), of(&[2, 2, 2, 2]), of(&[3, 3, 3, 3])],
        [None, None, Some(None)]
    );
    assert_eq!(of(&[4, 4, 4, 4, 1, 0, 1, 0]), Some(Some(Trend::Better)));
    assert_eq!(of(&[3, 2, 3, 2, 2, 3, 3, 3]), Some(Some(Trend::Same)));
    assert_eq!(of(&[0, 1, 0, 1, 4, 4, 4, 4]), Some(Some(Trend::Worse)));
}

#[test]
fn the_game_remembers_what_cost_most_and_offers_five_positions_that_turn_on_it() {
    let mut tab = Tab::open("");
    let (mut solves, mut seeds) = (0, 0..);
    while solves < 4 {
        let start = Short::new(seeds.next().unwrap(), 6, Some(Technique::Reverse)).unwrap().board();
        // Two moves that gain nothing, and the same two taken back.
        let pairs = start.moves().flat_map(|first| {
            let after = start.play(first).unwrap();
            after
                .moves()
                .map(move |second| (first, second, after.play(second).unwrap()))
                .collect::<Vec<_>>()
        });
        let is_stray = |&(a, b, end): &(Move, Move, Board)| {
            a.label != b.label
                && a.label != start.red().label()
                && b.label != start.red().label()
                && end
                    .play(Move { steps: -a.steps, ..a })
                    .is_ok_and(|it| it.play(Move { steps: -b.steps, ..b }).is_ok())
        };
        let Some((a, b, _)) = pairs.into_iter().find(is_stray) else { continue };
        solves += 1;
        tab.click("Menu > Statistics");
        assert!(!tab.text("#statistics").contains("What costs you most"));
        tab.go(&format!("?board={start}"));
        tab.slide(&format!(
            "{a} {b} {} {}",
            Move { steps: -a.steps, ..a },
            Move { steps: -b.steps, ..b }
        ));
        tab.solve();
        tab.click("Close");
    }
    let mut tab = tab.reloaded();
    tab.click("Menu > Statistics");
    assert!(tab.text("#statistics").contains("It cost you 16 moves in your last 4 solves."));
    tab.click("Back up first");
    for _ in 0..5 {
        assert!(solve(&tab.board()).unwrap()[0].to_string().starts_with("A-"));
        tab.solve();
        tab.click("Next");
    }
    assert!(tab.text("#training").contains("your last 4 solves"));
}

#[test]
#[ignore = "SOLVES names a file with a line for each: par, board and moves"]
fn share_of_real_detours_with_a_technique() {
    let (mut detours, mut moves) = ([0; 7], [0; 7]);
    let mut in_review = 0;
    for line in std::fs::read_to_string(std::env::var("SOLVES").unwrap()).unwrap().lines() {
        let words: Vec<_> = line.split(' ').collect();
        let slides: Vec<Move> = words[2..].iter().map(|slide| slide.parse().unwrap()).collect();
        let mut positions = vec![board(words[1])];
        for &slide in &slides {
            positions.push(positions[positions.len() - 1].play(slide).unwrap());
        }
        let distances = Cluster::of(&positions[0]).into_distances();
        let story = Story::of(&positions[0], &slides, &distances, || {}).unwrap();
        in_review += story.detours.iter().map(|it| it.cost()).sum::<usize>();
        for (technique, lost) in blame(&positions, &distances) {
            let index = technique.map_or(6, |it| it as usize);
            detours[index] += usize::from(lost > 0);
            moves[index] += lost;
        }
    }
    println!("By technique, and last with none. Detours: {detours:?}. Moves: {moves:?}");
    println!("Of those moves, the detours that Review names hold {in_review}.");
    assert!(detours.iter().sum::<usize>() > 0);
}
