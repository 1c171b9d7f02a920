//! The rules of Side streets, against a second implementation.

use gridlock::core::street::{Level, Map, Street, StreetMove, Study};
use gridlock::core::{History, Lot, Rules};
use proptest::prelude::*;
use serde_json::Value;

use crate::command::run;
use crate::support::{NaiveStreet, boards, seeded};

/// The rules that the levels combine, each at random cells.
fn rules() -> impl Strategy<Value = String> {
    let kinds = [
        "A", "I", "T", "G", "U", "B", "AG", "AB", "AU", "AI", "AT", "IU", "IB", "IT", "IG", "TG",
        "TU", "GU",
    ];
    (prop::sample::select(kinds.to_vec()), [0..36u32, 0..36, 0..36, 0..36]).prop_map(
        |(kinds, [a, b, c, d])| {
            let rule = |(kind, (a, b)): (char, (u32, u32))| match kind {
                'A' => format!(" ambulance:{}", 30 + a % 6),
                'I' => format!(" ice:{},{}", 12 + a % 12, 2 + b / 6 * 6 + b % 2),
                'T' => format!(" turntable:{a}"),
                'G' => format!(" barrier:{a},{b}"),
                'U' if b % 2 == 0 => format!(" tunnel:{},{}", a % 6, 30 + a % 6),
                'U' => format!(" tunnel:{},{}", a / 6 * 6, a / 6 * 6 + 5),
                _ => format!(" bales:{a},{b}"),
            };
            kinds.chars().zip([(a, b), (c, d)]).map(rule).collect()
        },
    )
}

/// A board gives up its pieces, last first, until its rules fit.
fn streets() -> impl Strategy<Value = Street> {
    (boards(), rules()).prop_filter_map(
        "the rules fit no part of the board",
        |(mut board, rules)| {
            loop {
                match format!("{board}{rules}").parse() {
                    Ok(street) if board.vehicles().len() < 11 => return Some(street),
                    _ => board = board.without(board.obstacles().last()?),
                }
            }
        },
    )
}

fn names(street: &Street) -> Vec<String> {
    let mut names = Vec::new();
    street.for_each_move(|step, _| names.push(step.to_string()));
    names.sort();
    names
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn positions_pars_and_dead_ends_agree_with_a_naive_search(start in streets(), picks in prop::collection::vec(0..99usize, 0..25)) {
        let naive = NaiveStreet::read(&start.to_string());
        let Some(all) = naive.distances(naive.grid(), 1500) else { return Ok(()) };
        let map = Map::of(start);
        prop_assert_eq!(map.count_positions(), all.len());

        let (mut street, mut grid) = (start, naive.grid());
        for pick in picks {
            let mut moves = naive.moves(&grid);
            moves.sort();
            prop_assert_eq!(names(&street), moves.iter().map(|it| it.0.clone()).collect::<Vec<_>>());
            if moves.is_empty() || naive.is_won(&grid) {
                break;
            }
            let (name, next) = &moves[pick % moves.len()];
            (street, grid) = (street.after(name.parse().unwrap()).unwrap(), *next);
        }
        for (street, grid) in [(start, naive.grid()), (street, grid)] {
            let wins = naive.distances(grid, usize::MAX).unwrap().into_iter().filter(|it| naive.is_won(&it.0));
            prop_assert_eq!(map.moves_left(&street), wins.map(|it| it.1).min());
        }
    }

    #[test]
    fn the_moves_that_count_always_lead_to_the_position(start in streets(), picks in prop::collection::vec(0..99usize, 0..40)) {
        let mut history = History::new(start);
        for pick in picks {
            let moves = names(history.position());
            if let Some(name) = moves.get(pick % moves.len().clamp(1, 4)) {
                prop_assert!(history.play(name.parse().unwrap()));
            }
            let replayed = history.moves().into_iter().try_fold(start, |street, step| street.after(step));
            prop_assert_eq!(replayed.as_ref(), Some(history.position()));
        }
    }

    #[test]
    fn no_line_or_move_panics(line in "[ABCox]{36}( (ice|bales|tunnel|barrier|turntable|ambulance):[0-9,]{0,7}){0,3}", step in "\\PC{0,4}") {
        if let Ok(street) = line.parse::<Street>() {
            prop_assert_eq!(street.to_string().parse(), Ok(street));
        }
        prop_assert!(step.parse::<StreetMove>().map_or(true, |it| it.to_string() == step));
    }
}

#[test]
fn the_list_has_every_level_with_a_solution_that_wins_at_par() {
    let (status, list, _) = run("streets list", "");
    assert_eq!((status, list.lines().count()), (0, 140));
    for (number, line) in (1..).zip(list.lines()) {
        let object: Value = serde_json::from_str(line).unwrap();
        let (level, keys) = (Level::published(number).unwrap(), object.as_object().unwrap());
        let naive = NaiveStreet::read(&level.start.to_string());
        let mut grid = naive.grid();
        for step in object["solution"].as_array().unwrap() {
            grid = naive.moves(&grid).into_iter().find(|it| it.0 == *step).unwrap().1;
        }
        assert!(
            naive.is_won(&grid)
                && object["solution"].as_array().unwrap().len() == level.par as usize
        );
        assert!(
            object["level"] == number
                && object["par"] == level.par
                && object["board"] == level.start.traffic().to_string()
        );
        let rules: Vec<_> = keys.keys().skip(4).filter(|key| *key != "plate").collect();
        assert_eq!(rules, level.start.kinds().iter().map(|kind| kind.name()).collect::<Vec<_>>());
        assert_eq!(keys.contains_key("plate"), keys.contains_key("barrier"));
    }
}

#[test]
fn the_check_names_an_idle_rule_a_needless_piece_and_a_wrong_street() {
    let faults = |line: &str| Study::of(line.parse().unwrap()).unwrap().misfits(&[]).join(", ");
    let first = Level::published(1).unwrap().start.to_string();
    assert_eq!(faults(&first), "");
    assert!(faults(&first.replacen('o', "x", 1)).contains("needless piece"));
    let idle = faults("oooooooooBooAAoBoooooBooooooooooCCoo ice:8");
    assert!(
        idle.contains("does not need its rule") && idle.contains("another street's rule"),
        "{idle}"
    );
}
