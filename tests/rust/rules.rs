//! The board, its notation, and the solver against a plain search that shares no code with it.

use std::collections::{HashMap, VecDeque};

use gridlock::core::search::{Outcome, Solver};
use gridlock::{Board, Cluster, Move, solve};
use proptest::prelude::*;

use crate::support::{SMALL, UNSOLVABLE, board, boards, seeded};

type Line = [u8; 36];

/// Every line one slide away, found by shuffling characters.
fn plain_neighbours(line: &Line) -> Vec<Line> {
    let mut found = Vec::new();
    for letter in b'A'..=b'Z' {
        let cells: Vec<i32> = (0..36).filter(|&i| line[i as usize] == letter).collect();
        let [first, second, ..] = cells[..] else { continue };
        for step in [second - first, first - second] {
            for distance in 1.. {
                let free = |&cell: &i32| {
                    let to = cell + step * distance;
                    (0..36).contains(&to)
                        && (step.abs() == 6 || to / 6 == cell / 6)
                        && [b'o', letter].contains(&line[to as usize])
                };
                if !cells.iter().all(free) {
                    break;
                }
                let mut next = *line;
                cells.iter().for_each(|&cell| next[cell as usize] = b'o');
                cells.iter().for_each(|&cell| next[(cell + step * distance) as usize] = letter);
                found.push(next);
            }
        }
    }
    found
}

fn plain_distances(sources: Vec<Line>) -> HashMap<Line, u32> {
    let mut distances: HashMap<_, _> = sources.iter().map(|&line| (line, 0)).collect();
    let mut queue = VecDeque::from(sources);
    while let Some(line) = queue.pop_front() {
        let further = distances[&line] + 1;
        for next in plain_neighbours(&line) {
            distances.entry(next).or_insert_with(|| {
                queue.push_back(next);
                further
            });
        }
    }
    distances
}

fn from_line(line: &Line) -> Board {
    board(std::str::from_utf8(line).unwrap())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn moves_are_reversible_and_never_overlap(start in boards()) {
        let mut reached = Vec::new();
        for slide in start.moves() {
            let after = start.play(slide).unwrap();
            let covered: usize = after.pieces().map(|piece| piece.cells().count()).sum();
            prop_assert_eq!(after.line().iter().filter(|&&cell| cell != b'o').count(), covered);
            prop_assert_eq!(after.occupied().count(), covered);
            prop_assert_eq!(after.play(Move { steps: -slide.steps, ..slide }), Ok(start));
            reached.push(after.line());
        }
        let mut expected = plain_neighbours(&start.line());
        expected.sort_unstable();
        reached.sort_unstable();
        prop_assert_eq!(reached, expected);
    }

    #[test]
    fn notation_round_trips(start in boards()) {
        prop_assert_eq!(start.to_string().parse(), Ok(start));
        prop_assert_eq!(start.lettered().lettered(), start.lettered());
        for slide in start.moves() {
            prop_assert_eq!(slide.to_string().parse(), Ok(slide));
        }
    }

    #[test]
    fn the_searches_agree_with_a_plain_one(start in boards()) {
        let cluster = Cluster::within(&start, 6000);
        prop_assume!(cluster.is_some());
        let cluster = cluster.unwrap();
        let all = plain_distances(vec![start.line()]);
        let distances = plain_distances(all.keys().filter(|line| line[17] == b'A').copied().collect());
        let (par, most) = (distances.get(&start.line()).copied(), distances.values().max().copied());
        let furthest = distances.iter().filter(|&(_, &far)| Some(far) == most);
        let hardest = furthest.map(|(line, _)| from_line(line).lettered()).min_by_key(Board::to_string);

        prop_assert_eq!((cluster.positions(), cluster.par()), (all.len(), par));
        prop_assert_eq!((cluster.hardest_par(), cluster.hardest_start()), (most, hardest));
        let solution = solve(&start);
        prop_assert_eq!(solution.as_ref().map(|moves| moves.len() as u32), par);
        if let Some(moves) = solution {
            prop_assert!(moves.iter().try_fold(start, |b, &m| b.play(m)).unwrap().is_solved());
        }
        let table = cluster.into_distances();
        for (line, &far) in distances.iter().take(40) {
            prop_assert_eq!(table.moves_left(&from_line(line)), Some(far));
            prop_assert_eq!(table.solution(&from_line(line), None).len() as u32, far);
        }
    }

    #[test]
    fn stepping_gives_what_solving_gives(start in boards(), steps in 1..50usize) {
        let mut solver = Solver::new(&start);
        let outcome = std::iter::repeat_with(|| solver.advance(steps)).flatten().next().unwrap();
        prop_assert_eq!(outcome, solve(&start).map_or(Outcome::Unsolvable, Outcome::Solved));
    }
}

/// Facts from Michael Fogleman's database, michaelfogleman.com/rush.
#[test]
fn the_record_boards_have_their_published_figures() {
    for (line, par, positions) in [
        ("IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM", 60, 2332),
        ("BBoCoooDoCEEoDAAFGHoIIFGHoJKKoLLJooo", 15, 541_934),
    ] {
        let cluster = Cluster::of(&board(line));
        assert_eq!((cluster.par(), cluster.positions()), (Some(par), positions));
        assert_eq!(solve(&board(line)).unwrap().len() as u32, par);
    }
}

#[test]
fn solved_and_unsolvable_boards() {
    assert_eq!(solve(&board("ooooooooooooooooAAoooooooooooooooooo")), Some(vec![]));
    assert_eq!(solve(&board(UNSOLVABLE)), None);
    assert_eq!(solve(&board("ooooooooooooAAooBBoooooooooooooooooo")), None);
}

#[test]
fn a_hint_prefers_the_vehicle_last_moved() {
    let start = board("ooooooooBCooAABCoooooooooooooooooooo");
    let table = Cluster::of(&start).into_distances();
    for letter in ['B', 'C'] {
        let last = gridlock::core::vehicle::Label::new(letter);
        assert_eq!(table.best_move(&start, last).unwrap().vehicle(), letter);
    }
    assert_eq!(table.moves_left(&board(SMALL)), None);
}

#[test]
fn bad_notation_names_its_cause() {
    for (line, cause) in [
        ("AAoo", "this has 4"),
        ("ooooooooooooAAooooooooooooooooooooo!", "character 36 is “!”"),
        ("BoooooooooooAAoooooooooooooooooooooo", "vehicle B is only one cell long"),
        ("BBooooBoooooAAoooooooooooooooooooooo", "vehicle B is bent"),
        ("oooooBBoooooAAoooooooooooooooooooooo", "vehicle B is bent"),
        ("BBBBooooooooAAoooooooooooooooooooooo", "vehicle B is 4 cells long"),
        ("BBoooooooooooooooooooooooooooooooooo", "no red car"),
        ("AAoooooooooooooooooooooooooooooooooo", "third row"),
        ("ooooooooooooAAAooooooooooooooooooooo", "two cells long"),
    ] {
        let message = line.parse::<Board>().unwrap_err().to_string();
        assert!(message.contains(cause), "{line}: {message}");
    }
    for slide in ["A+2", "B+2", "Z+1"] {
        assert!(board(SMALL).play(slide.parse().unwrap()).is_err(), "{slide}");
    }
}
