//! What the coach says of Side streets is true, from any position.

use gridlock::core::coach::{Chain, Goal, Guide, MOST_MOVES, explain};
use gridlock::core::street::{Level, Map, Street, StreetMove};
use gridlock::core::{Aim, Deed, Journey, Lot, Rules};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::NaiveStreet;

fn check(goal: &Goal<StreetMove>, position: Street, map: &Map) {
    let mut here = position;
    for step in goal.moves() {
        assert!(!goal.aim.is_met(here.traffic()), "{position}: {goal:?}");
        let next = here.after(step).unwrap();
        assert_eq!(
            map.moves_left(&next).unwrap() + 1,
            map.moves_left(&here).unwrap(),
            "{position}"
        );
        here = next;
    }
    assert!(goal.aim.is_met(here.traffic()), "{position}: {goal:?}");
    let Chain(links) = Chain::of(&position, &goal.steps);
    assert_eq!(Some(links[0].journey), position.journey(goal.steps[0].play));
    for link in links {
        assert!(
            link.makes_room_for.is_none_or(|other| position.traffic().vehicles().contains(&other))
        );
    }
}

#[test]
fn every_position_that_can_be_won_has_a_goal_on_a_shortest_way() {
    let mut rng = Pcg32::seed_from_u64(7);
    for Level { start, .. } in Level::all() {
        let (map, mut position, mut last_moved, mut aim) = (Map::of(start), start, None, None);
        for _ in 0..30 {
            let goal = map.goal(&position, last_moved);
            assert_eq!(
                goal.is_some(),
                map.moves_left(&position).is_some_and(|left| left > 0),
                "{position}"
            );
            let Some(goal) = goal else {
                (position, last_moved) = (start, None);
                continue;
            };
            assert!(goal.steps.len() <= MOST_MOVES);
            let kept = aim.and_then(|aim| map.goal_towards(aim, &position, last_moved));
            for goal in kept.iter().chain([&goal]) {
                check(goal, position, &map);
            }
            let mut moves = Vec::new();
            position.for_each_move(|step, &next| moves.push((step, next)));
            let (step, next) = moves[rng.random_range(0..moves.len())];
            (position, last_moved, aim) =
                (next, Street::slide_of(step).map(|it| it.label), Some(goal.aim));
        }
    }
}

#[test]
fn a_solution_is_told_at_par_and_a_means_is_named_only_before_its_end() {
    for Level { start, par } in Level::all() {
        let steps: Vec<_> =
            explain(&start, &Map::of(start), || {}).into_iter().flat_map(|it| it.steps).collect();
        let end = steps.iter().try_fold(start, |position, step| position.after(step.play)).unwrap();
        assert!(end.is_solved() && steps.len() == par as usize, "{start}");
        for (index, step) in steps.iter().enumerate() {
            let end = step.deed.and_then(Deed::prepares);
            assert!(
                end.is_none() || steps[index..].iter().any(|later| later.deed == end),
                "{start}"
            );
        }
    }
}

#[test]
fn must_is_said_only_where_a_naive_search_finds_no_other_way() {
    let (mut musts, mut plans) = (0, 0);
    for Level { start, .. } in (21..=40).filter_map(Level::published) {
        let (map, naive) = (Map::of(start), NaiveStreet::read(&start.to_string()));
        let ice: Vec<_> = start.rules()[0].get().cells().iter().map(|cell| cell.index()).collect();
        let (mut position, mut grid) = (start, naive.grid());
        for step in map.solution(&start, None) {
            let Journey { to, steps, .. } = position.journey(step).unwrap();
            let aim =
                Aim { label: to.label(), offset: to.offset(), is_forwards: steps > 0, lane: None };
            for goal in
                map.goal(&position, None).into_iter().chain(map.goal_towards(aim, &position, None))
            {
                let letter = goal.aim.label.letter() as u8;
                let first = |grid: &[u8; 36]| grid.iter().position(|&it| it == letter).unwrap();
                let crosses = |from: &[u8; 36], _: &str, to: &[u8; 36]| {
                    let (low, high) = (first(from).min(first(to)), first(from).max(first(to)));
                    let stride = if from[first(from) + 1] == letter { 1 } else { 6 };
                    (low..high).step_by(stride).any(|cell| ice.contains(&cell))
                };
                let meets = |_: &[u8; 36], _: &str, to: &[u8; 36]| {
                    let is_across = to[first(to) + 1] == letter;
                    goal.aim.is_met_at(if is_across { first(to) % 6 } else { first(to) / 6 } as u8)
                };
                let has_another_way = match goal.deed() {
                    Some(_) => naive.can_win(grid, crosses),
                    None => naive.can_win(grid, meets),
                };
                assert_eq!(goal.is_forced, !has_another_way, "{position}");
                *if goal.is_forced { &mut musts } else { &mut plans } += 1;
            }
            grid = naive.moves(&grid).into_iter().find(|it| it.0 == step.to_string()).unwrap().1;
            position = position.after(step).unwrap();
        }
    }
    assert!(musts > 50 && plans > 0, "{musts} {plans}");
}
