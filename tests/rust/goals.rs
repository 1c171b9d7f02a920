//! Every claim of the coach, proved again by a search that shares no code with it.

use std::collections::{BTreeSet, HashSet};

use gridlock::core::coach::{self, Chain, Goal, Guide, Misstep, Story};
use gridlock::core::levels::campaign;
use gridlock::core::puzzle::Puzzle;
use gridlock::core::search::Distances;
use gridlock::core::vehicle::Label;
use gridlock::{Board, Cluster, Move, solve};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::command::run;
use crate::support::{SMALL, UNSOLVABLE, board, boards, seeded};

fn cells(board: &Board, label: Label) -> BTreeSet<usize> {
    board.to_string().match_indices(label.letter()).map(|(cell, _)| cell).collect()
}

fn first_cell(board: &Board, label: Label) -> usize {
    *cells(board, label).first().unwrap()
}

/// The cells that a move passes over or ends on, other than those that it begins on.
fn crossed(board: &Board, slide: Move) -> BTreeSet<usize> {
    let part = |steps| {
        cells(
            &board.play(Move { steps: steps * slide.steps.signum(), ..slide }).unwrap(),
            slide.label,
        )
    };
    &(1..=slide.steps.abs()).flat_map(part).collect() - &cells(board, slide.label)
}

fn can_solve_keeping(start: &Board, is_allowed: impl Fn(&Board) -> bool) -> bool {
    let (mut seen, mut open) = (HashSet::from([*start]), vec![*start]);
    while let Some(here) = open.pop() {
        if here.is_solved() {
            return true;
        }
        let next = here.moves().map(|slide| here.play(slide).unwrap());
        open.extend(next.filter(|next| is_allowed(next) && seen.insert(*next)));
    }
    false
}

fn positions(start: &Board, moves: &[Move]) -> Vec<Board> {
    moves.iter().fold(vec![*start], |mut all, &slide| {
        all.push(all.last().unwrap().play(slide).unwrap());
        all
    })
}

fn par(board: &Board) -> usize {
    solve(board).unwrap().len()
}

fn assert_true(goal: &Goal, start: &Board) {
    let (label, path) = (goal.aim.label, positions(start, &goal.moves()));
    assert_eq!(par(path.last().unwrap()) + goal.steps.len(), par(start), "{start}");
    let (from, to) = (first_cell(start, label), goal.aim.place(start).unwrap().first().index());
    let falls_short = |board: &Board| {
        if to > from { first_cell(board, label) < to } else { first_cell(board, label) > to }
    };
    assert_eq!(
        path.iter().position(|board| !falls_short(board)),
        Some(goal.steps.len()),
        "{start}"
    );
    assert_eq!(goal.is_forced, !can_solve_keeping(start, falls_short), "{start}");

    for (made, (here, step)) in path.iter().zip(&goal.steps).enumerate() {
        let Chain(links) = Chain::of(here, &goal.steps[made..]);
        assert_eq!(links[0].journey.slide(), step.play);
    }
}

fn assert_explained(start: &Board) -> Vec<Goal> {
    let goals = coach::explain(start, &Cluster::of(start).into_distances(), || {});
    let steps: Vec<_> = goals.iter().flat_map(|goal| goal.steps.clone()).collect();
    assert_eq!(steps.len(), solve(start).unwrap_or_default().len());
    let path = positions(start, &steps.iter().map(|step| step.play).collect::<Vec<_>>());
    let mut made = 0;
    for goal in &goals {
        assert!((1..=8).contains(&goal.steps.len()));
        assert_true(goal, &path[made]);
        made += goal.steps.len();
        assert_eq!(path[made].vehicle(goal.aim.label), goal.aim.place(start));
    }
    for (index, step) in steps.iter().enumerate() {
        let left =
            &cells(&path[index], step.play.label) - &cells(&path[index + 1], step.play.label);
        let mut later = steps.iter().zip(&path).skip(index + 1);
        let is_served = |other| {
            later.any(|(later, board)| {
                later.play.label == other && !crossed(board, later.play).is_disjoint(&left)
            })
        };
        assert!(step.makes_room_for.is_none_or(is_served), "{start}");
    }
    goals
}

#[test]
fn the_campaign_is_explained_truly_and_nearly_all_of_it_is_forced() {
    campaign::LEVELS.all().iter().step_by(7).for_each(|level| drop(assert_explained(&level.board)));
    let explained = |level: &Puzzle| {
        coach::explain(&level.board, &Cluster::of(&level.board).into_distances(), || {})
    };
    let goals: Vec<_> = campaign::LEVELS.all().iter().flat_map(explained).collect();
    let share =
        |flags: Vec<bool>| flags.iter().filter(|&&flag| flag).count() as f64 / flags.len() as f64;
    // Driving out is always forced, and makes room for nobody.
    let goals: Vec<_> =
        goals.iter().filter(|goal| (goal.aim.label, goal.aim.offset) != (Label::RED, 4)).collect();
    assert!(share(goals.iter().map(|goal| goal.is_forced).collect()) >= 0.9);
    assert!(
        share(
            goals
                .iter()
                .flat_map(|goal| &goal.steps)
                .map(|step| step.makes_room_for.is_some())
                .collect()
        ) >= 0.98
    );
}

#[test]
fn the_idea_of_level_60_is_the_top_left_corner() {
    let start = campaign::LEVELS.level(60).unwrap().board;
    let goals = coach::explain(&start, &Cluster::of(&start).into_distances(), || {});
    assert!(
        goals
            .iter()
            .any(|goal| goal.is_forced && goal.aim.place(&start).unwrap().first().index() == 0)
    );
}

#[test]
fn the_command_explains_in_words_and_in_json() {
    let words = format!(
        "3 {SMALL}\n  B must go down to row 4, column 4\n    C-2 makes room for B\n    B+2 makes room for A\n  A must go right to the exit\n    A+4\n"
    );
    assert_eq!(run("explain -", SMALL).1, words);
    let json =
        |line| serde_json::from_str::<serde_json::Value>(&run("explain --json -", line).1).unwrap();
    let goals = serde_json::json!([
        {"vehicle": "B", "to": 21, "forced": true, "moves": [{"move": "C-2", "makes_room_for": "B"}, {"move": "B+2", "makes_room_for": "A"}]},
        {"vehicle": "A", "to": 16, "forced": true, "moves": [{"move": "A+4", "makes_room_for": null}]},
    ]);
    assert_eq!(json(SMALL), serde_json::json!({"board": SMALL, "par": 3, "goals": goals}));
    assert_eq!(
        json(UNSOLVABLE),
        serde_json::json!({"board": UNSOLVABLE, "par": null, "goals": []})
    );
}

/// Some random moves, none of which solves the board or joins the one before.
fn wander(start: &Board, picks: &[Index]) -> Vec<Move> {
    let (mut here, mut moves) = (*start, Vec::<Move>::new());
    for pick in picks {
        let is_fresh = |slide: &Move| {
            moves.last().is_none_or(|last| last.label != slide.label)
                && !here.play(*slide).unwrap().is_solved()
        };
        let choices: Vec<_> = here.moves().filter(is_fresh).collect();
        if !choices.is_empty() {
            moves.push(*pick.get(&choices));
            here = here.play(*pick.get(&choices)).unwrap();
        }
    }
    moves
}

fn level(number: u32) -> (Board, Distances) {
    let start = campaign::LEVELS.level(number).unwrap().board;
    (start, Cluster::of(&start).into_distances())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_board_is_explained_truly(start in boards()) {
        assert_explained(&start);
    }

    #[test]
    fn a_goal_holds_while_the_player_wanders(number in 1..=200u32, picks in prop::collection::vec(any::<Index>(), 1..12)) {
        let (start, distances) = level(number);
        let (goal, moves) = (distances.goal(&start, None).unwrap(), wander(&start, &picks));
        let (here, last_moved) = (*positions(&start, &moves).last().unwrap(), moves.last().unwrap().label);
        let can_go_on = here.moves().any(|slide| slide.label == last_moved && par(&here.play(slide).unwrap()) < par(&here));
        let fresh = distances.goal(&here, Some(last_moved));
        prop_assert!(fresh.is_some());
        for goal in fresh.into_iter().chain(distances.goal_towards(goal.aim, &here, Some(last_moved))) {
            assert_true(&goal, &here);
            prop_assert_eq!(goal.steps[0].play.label == last_moved, can_go_on);
        }
    }

    #[test]
    fn a_story_names_true_costs(number in 1..=120u32, picks in prop::collection::vec(any::<Index>(), 0..30)) {
        let (start, distances) = level(number);
        let mut moves = wander(&start, &picks);
        moves.extend(solve(positions(&start, &moves).last().unwrap()).unwrap());
        let (path, story) = (positions(&start, &moves), Story::of(&start, &moves, &distances, || {}).unwrap());
        let (named, over) = (story.detours.iter().map(|detour| detour.cost()).sum::<usize>(), moves.len() - par(&start));
        prop_assert!(named <= over && (named > 0) == (over > 0));
        for detour in &story.detours {
            prop_assert_eq!(par(&path[detour.from]), par(&path[detour.to]));
            prop_assert_eq!(detour.misstep == Misstep::Circle, path[detour.from] == path[detour.to]);
            assert_true(&detour.better, &path[detour.from]);
        }
        for landmark in &story.landmarks {
            prop_assert!(landmark.goal.aim.is_met(&path[landmark.to]) && !landmark.goal.aim.is_met(&path[landmark.to - 1]));
        }
        prop_assert!(story.landmarks.iter().all(|landmark| landmark.to < moves.len()));
    }
}

#[test]
fn a_slide_that_stops_short_is_named_as_that() {
    let moves: Vec<Move> =
        "C-2 B+1 A+1 B+1 A+3".split(' ').map(|slide| slide.parse().unwrap()).collect();
    let story =
        Story::of(&board(SMALL), &moves, &Cluster::of(&board(SMALL)).into_distances(), || {})
            .unwrap();
    assert_eq!(
        story.detours.iter().map(|it| (it.from, it.to, it.misstep)).collect::<Vec<_>>(),
        [(1, 3, Misstep::Short)]
    );
}
