//! Bus Jam's rules, levels and hints.

use std::rc::Rc;

use gridlock::core::bus;
use gridlock::core::bus::curve::{Outline, Plan};
use gridlock::core::bus::grid::Spot;
use gridlock::core::bus::{
    Bus, BusEvent, BusLevel, BusLocation, Garage, Jam, Move, calibration, grid, hint,
};
use gridlock::core::geometry::Direction;
use gridlock::core::geometry::Direction::{Down, Left, Right, Up};
use gridlock::core::history::Rules;
use proptest::prelude::*;

use crate::command::run;
use crate::support::seeded;

fn spot(column: u8, row: u8) -> Spot {
    Spot::new(row, column).unwrap()
}

/// A 5×6 lot of short buses, each a colour, a heading and a top-left cell.
fn level(buses: &[(u8, Direction, u8, u8)], line: &str, stalls: u8) -> BusLevel {
    BusLevel {
        columns: 5,
        rows: 6,
        grid: grid::rectangle(5, 6),
        lot: grid::rectangle(5, 6),
        buses: buses
            .iter()
            .map(|&(colour, heading, ..)| Bus { colour, heading, length: 2 })
            .collect(),
        starts: buses.iter().map(|&(.., column, row)| Spot::new(row, column)).collect(),
        line: line.bytes().map(|digit| digit - b'0').collect(),
        stalls,
        ..BusLevel::default()
    }
}

fn after(level: &BusLevel, moves: &str) -> Option<Jam> {
    moves
        .split(", ")
        .try_fold(Jam::new(Rc::new(level.clone())), |jam, step| jam.after(step.parse().unwrap()))
}

#[test]
fn a_tap_needs_a_clear_way_to_the_edge() {
    let mut level = level(&[(0, Right, 0, 0), (0, Down, 4, 0), (0, Left, 2, 3)], "000000000000", 3);
    level.planters = spot(0, 3).bit();
    assert!(after(&level, "tap 0").is_none() && after(&level, "tap 2").is_none());
    assert!(after(&level, "tap 1, tap 0, drag 2 2 4, tap 2").unwrap().is_won());
    assert!(level.needs_a_drag());
    level.planters = 0;
    assert!(!level.needs_a_drag());
}

#[test]
fn a_drag_rounds_corners_and_crosses_the_verge_without_stopping_on_it() {
    let mut level = level(&[(0, Right, 0, 0)], "0000", 3);
    level.planters = spot(0, 2).bit() | spot(1, 2).bit() | spot(2, 2).bit();
    level.lot &= !(spot(3, 2).bit() | spot(4, 2).bit());
    assert!(after(&level, "drag 0 0 4").is_some());
    assert!(after(&level, "drag 0 3 2").is_none() && after(&level, "drag 0 4 0").is_none());
    level.planters |= spot(4, 2).bit();
    assert!(after(&level, "drag 0 0 4").is_none());
}

#[test]
fn the_head_boards_the_longest_waiting_bus_of_its_colour() {
    let level =
        level(&[(0, Up, 0, 0), (0, Up, 1, 0), (1, Up, 2, 0), (2, Up, 3, 0)], "1100000211222000", 4);
    let (jam, mut events) = (after(&level, "tap 1, tap 0").unwrap(), Vec::new());
    let jam = jam.play(Move::Tap(2), &mut |event| events.push(event)).unwrap();
    let boarded = |bus, count| vec![BusEvent::Boarded { bus }; count];
    assert_eq!(
        events[1..],
        [boarded(2, 2), boarded(1, 4), vec![BusEvent::Left { bus: 1 }], boarded(0, 1)].concat()
    );
    assert_eq!(
        jam.stalled().map(|stalled| (stalled.bus, stalled.stall)).collect::<Vec<_>>(),
        [(0, 1), (2, 2)]
    );
}

#[test]
fn a_loss_and_its_two_helpers() {
    let level = level(&[(0, Up, 0, 0), (0, Up, 1, 0), (1, Up, 1, 2)], "111100000000", 2);
    assert!(after(&level, "tap 0, tap 1").unwrap().is_lost());
    for futile in ["tap 2", "crane 2", "drag 2 3 3", "spare, spare"] {
        assert!(after(&level, &format!("tap 0, tap 1, {futile}")).is_none(), "{futile}");
    }
    assert!(after(&level, "tap 0, tap 1, spare, tap 2").unwrap().is_won());
    assert!(after(&level, "crane 2, tap 0, tap 1").unwrap().is_won());
    assert!(after(&level, "crane 2, crane 0").is_none());
}

#[test]
fn garages_release_one_bus_each_in_a_fixed_order() {
    let mut level = level(
        &[(0, Right, 1, 1), (0, Right, 9, 9), (0, Down, 9, 9), (0, Right, 9, 9)],
        &"0".repeat(16),
        3,
    );
    level.garages = vec![
        Garage { spot: spot(0, 1), facing: Right, buses: vec![1, 3] },
        Garage { spot: spot(2, 0), facing: Down, buses: vec![2] },
    ];
    let jam = after(&level, "drag 0 1 4").unwrap();
    assert_eq!(
        [1, 2, 3].map(|id| jam.place(id)),
        [BusLocation::Parked(spot(1, 1)), BusLocation::InGarage, BusLocation::InGarage]
    );
    assert!(after(&level, "crane 2").is_none());
    assert!(after(&level, "tap 0, tap 1, tap 3, tap 2").unwrap().is_won());
}

#[test]
fn every_level_is_sound() {
    for number in (1..=320).chain([999_999_999]) {
        let start = bus::start(number);
        let level = start.level();
        assert_eq!(
            level.line.len(),
            level.buses.iter().map(|bus| usize::from(bus.seats())).sum::<usize>()
        );
        assert_eq!(level.needs_a_drag(), number >= 3, "level {number}");
        let mut jam = start.clone();
        for (index, &step) in level.solution.iter().enumerate() {
            let bodies: Vec<_> = jam
                .parked()
                .iter()
                .map(|&(id, at)| jam.bus(id).body(at))
                .chain([level.fixed()])
                .collect();
            let taken = bodies.iter().fold(0, |taken, body| taken | body);
            assert_eq!(
                (taken & !level.lot, taken.count_ones()),
                (0, bodies.iter().map(|body| body.count_ones()).sum())
            );
            for garage in &level.garages {
                let is_stocked =
                    garage.buses.iter().any(|&id| jam.place(id) == BusLocation::InGarage);
                assert!(!is_stocked || garage.doorway() & taken != 0, "level {number}");
            }
            assert!(!jam.is_won_by(&level.solution[index + 1..]), "level {number} wanders");
            jam = jam.after(step).unwrap();
            assert!(
                jam.stalled().count() + 1 < jam.stalls().into(),
                "level {number} has no stall to spare"
            );
        }
        assert!(jam.is_won() && !jam.has_used_a_helper());
    }
}

#[test]
fn mechanics_arrive_one_at_a_time_and_the_lots_grow() {
    let first = |has: fn(&Plan) -> bool| (1..).find(|&number| has(&Plan::of(number))).unwrap();
    let arrivals = [
        first(|plan| plan.drags > 0),
        first(|plan| plan.has_long_buses),
        first(|plan| plan.planters > 0),
        first(|plan| plan.garages > 0),
        first(|plan| plan.outline != Outline::Rectangle),
        first(|plan| plan.is_turned),
        first(|plan| plan.stalls == 4),
        first(|plan| plan.stalls == 3),
    ];
    assert_eq!(arrivals, [3, 5, 7, 13, 17, 23, 27, 101]);
    let size = |number| {
        let level = bus::start(number).level().clone();
        (
            level.columns,
            level.rows,
            level.buses.iter().map(|bus| bus.colour + 1).max().unwrap(),
            level.buses.len(),
        )
    };
    assert_eq!(size(1), (5, 6, 2, 8));
    assert!(matches!(size(110), (8, 11, 7, 30..)));
}

#[test]
fn the_table_belongs_to_this_generator() {
    for number in (1..=calibration::TUNED_LEVELS).step_by(7) {
        assert_eq!(
            calibration::best_candidate(number),
            calibration::chosen(number),
            "level {number}: run `gridlock bus calibrate`"
        );
    }
}

/// Links and saved games depend on every level staying as it is.
#[test]
fn levels_never_change() {
    let fingerprint = (1..=320).flat_map(|number| {
        let level = bus::start(number).level().clone();
        let moves: String = level.solution.iter().map(ToString::to_string).collect();
        let starts = level.starts.iter().flatten().flat_map(|at| [at.column(), at.row()]);
        starts.chain(moves.into_bytes()).chain(level.line.clone()).collect::<Vec<_>>()
    });
    assert_eq!(
        fingerprint.fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into())),
        20_528_965
    );
}

#[test]
fn the_command_checks_a_range() {
    assert_eq!(run("bus check 1..40", ""), (0, "40 levels: all win\n".into(), String::new()));
    assert_eq!([run("bus check 9..2", "").0, run("bus check 0..2", "").0], [2, 2]);
}

fn can_win_by_summoning(jam: &Jam) -> bool {
    let mut anywhere = jam.clone();
    anywhere.has_crane = true;
    jam.is_won()
        || jam.parked().iter().any(|&(id, _)| {
            anywhere.after(Move::Crane(id)).is_some_and(|next| can_win_by_summoning(&next))
        })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_hint_always_leads_to_a_win(number in 1..400u32, picks: Vec<prop::sample::Index>) {
        let (mut positions, mut played) = (vec![bus::start(number)], Vec::new());
        for pick in picks.iter().take(14) {
            let jam = positions.last().unwrap();
            let moves = jam.parked().into_iter().flat_map(|(id, _)| {
                let drag = grid::spots(jam.destinations(id)).last().map(|to| Move::Drag(id, to));
                [Some(Move::Tap(id)), Some(Move::Tap(id)), drag]
            });
            let legal: Vec<_> = moves.flatten().filter_map(|step| Some((step, jam.after(step)?))).collect();
            if !legal.is_empty() {
                played.push(pick.get(&legal).0);
                positions.push(pick.get(&legal).1.clone());
            }
        }
        let way = hint::find(&positions[0], &played);
        prop_assert!(positions[played.len() - way.rewind].is_won_by(&way.moves));
        prop_assert!(way.moves.iter().all(|step| matches!(step, Move::Tap(_) | Move::Drag(..))));
        let last = positions.last().unwrap();
        prop_assert!(!last.is_lost() || way.is_doomed);
        if way.is_doomed && last.level().garages.is_empty() {
            prop_assert!(!can_win_by_summoning(last));
        }
    }
}

#[test]
fn the_chosen_candidates_keep_the_rhythm_after_the_table() {
    let printed = run("bus rhythm 311..330", "").1;
    assert!(
        printed.ends_with("the boss is highest in 2, and the ninth under the median in 2\n"),
        "{printed}"
    );
}
