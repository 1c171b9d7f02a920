//! What a hint says on the page is true of the board on the page.

use gridlock::app::draw::{Mark, look};
use gridlock::core::{Axis, Vehicle};
use gridlock::{Board, Move, solve};

use crate::support::{SMALL, Tab, board};

fn named(text: &str, board: &Board) -> Option<Vehicle> {
    let place = |it: &Vehicle| text.to_lowercase().find(&look::name(*it).to_string());
    board.vehicles().iter().copied().filter(|it| place(it).is_some()).min_by_key(place)
}

fn is_in_lane(vehicle: Vehicle, of: Vehicle) -> bool {
    let lane = |cell: gridlock::core::Cell| {
        if of.axis() == Axis::Horizontal { cell.row() } else { cell.column() }
    };
    vehicle.cells().cells().any(|cell| lane(cell) == of.lane())
}

/// Checks each sentence, and gives the moves that they name.
fn checked_moves(tab: &Tab) -> Vec<Move> {
    let (start, text) = (tab.board(), tab.text("#caption-text"));
    let (mut position, mut subject, mut moves) = (start, None, Vec::new());
    for sentence in text.split(['.', '?']).map(str::trim) {
        let Some(vehicle) = named(sentence, &start) else { continue };
        if sentence.starts_with("That makes room") {
            assert!(is_in_lane(subject.unwrap(), vehicle), "{start}: {text}");
        } else {
            subject = Some(vehicle);
        }
        if sentence.starts_with("Move") || sentence.starts_with("Then") {
            let cells = sentence.chars().find_map(|it| it.to_digit(10)).unwrap() as i8;
            let is_back = sentence.contains(" left ") || sentence.contains(" up ");
            moves
                .push(Move { label: vehicle.label(), steps: if is_back { -cells } else { cells } });
            position = position.play(moves[moves.len() - 1]).unwrap();
        }
    }
    // Every move gains, so none is left over from a slide that has done its work.
    assert_eq!(
        solve(&position).unwrap().len() + moves.len(),
        solve(&start).unwrap().len(),
        "{start}: {text}"
    );
    moves
}

#[test]
fn every_sentence_holds_at_each_cell_of_each_slide() {
    let levels = [5, 23, 27, 48, 60, 105].map(|level| format!("?level={level}"));
    for query in levels.into_iter().chain((1..=6).map(|lesson| format!("?lesson={lesson}"))) {
        let mut tab = Tab::open(&query);
        while !tab.board().is_solved() {
            while !tab.shows("#hint-rows") {
                checked_moves(&tab);
                tab.press("h");
            }
            let moves = checked_moves(&tab);
            assert_eq!(tab.texts("#hint-rows li").len(), moves.len());
            if query.starts_with("?level") {
                assert_rows_match(&tab, &moves);
            }
            tab.slide(&Move { steps: moves[0].steps.signum(), ..moves[0] }.to_string());
        }
        assert_eq!(tab.text("#moves"), tab.text("#par"), "{query}");
    }
}

fn assert_rows_match(tab: &Tab, moves: &[Move]) {
    let (start, mut position) = (tab.board(), tab.board());
    for (row, &slide) in tab.texts("#hint-rows li").iter().zip(moves) {
        let said = look::slide(start.vehicle(slide.label).unwrap(), slide.steps).to_string();
        let way = said.splitn(3, ' ').last().unwrap();
        assert!(row.contains(way), "{start}: {row}");
        let after = position.play(slide).unwrap();
        let gains_room = |it: &Vehicle| {
            it.label() != slide.label && after.slide_range(*it) != position.slide_range(*it)
        };
        assert!(
            !row.contains("frees") || after.vehicles().iter().any(gains_room),
            "{start}: {row}"
        );
        position = after;
    }
}

#[test]
fn a_goal_names_no_vehicle_whose_lane_it_is_not_in() {
    let mut tab = Tab::open("?level=23");
    tab.press("h");
    assert!(
        tab.text("#caption-text").contains("yellow van")
            && !tab.text("#caption-text").contains("makes room")
    );
}

#[test]
fn a_hint_before_the_first_move_can_be_put_away_and_start_clean_then_shows() {
    let ways: [fn(&mut Tab); 3] =
        [|tab| tab.press("Escape"), |tab| tab.click("Reset"), |tab| tab.click("Put away")];
    for put_away in ways {
        let mut tab = Tab::open("?level=23");
        tab.press("h");
        put_away(&mut tab);
        assert!(tab.buttons().contains(&"Start clean".into()) && !tab.is_enabled("#reset"));
    }
    let mut tab = Tab::open("?bus=4");
    tab.press("h Escape");
    assert!(tab.buttons().contains(&"Start clean".into()));
}

#[test]
fn in_junior_a_hand_gives_the_first_hint_and_the_second_press_plays_it() {
    let mut tab = Tab::open("?junior=30");
    let start = tab.board();
    let moved = |tab: &Tab| {
        tab.app.scene().into_iter().filter(|it| matches!(it, Mark::Group { .. })).count()
    };
    let plain = moved(&tab);
    tab.press("h");
    tab.wait(500.0);
    assert_eq!((tab.texts("#hint-rows li"), tab.board()), (vec![String::new()], start));
    assert!(moved(&tab) > plain);
    tab.press("h");
    assert_eq!(solve(&tab.board()).unwrap().len() + 1, solve(&start).unwrap().len());
    assert!(!tab.text("#caption-text").contains("must"));
}

#[test]
fn review_names_only_what_is_worth_naming_and_back_returns_to_the_result() {
    let mut tab = Tab::small();
    tab.slide("C-1 B+2 A+1 C-1 A+3");
    tab.wait(1000.0);
    assert!(!tab.text("#win").contains("The idea"));
    tab.click("Review");
    assert_eq!(tab.texts("#landmarks b"), ["Blue truck all the way down"]);
    assert!(
        !tab.text("#review").contains("Red car out") && !tab.text("#review").contains("The idea")
    );
    tab.back();
    assert_eq!((tab.dialog(), tab.board() == board(SMALL)), (Some("win"), false));
}

#[test]
fn bus_jams_focus_goes_by_place_and_not_by_the_solution() {
    let mut tab = Tab::open("?bus=2");
    let ids = (0..64).map(|id| format!("[data-bus='{id}']")).filter(|it| tab.shows(it)).count();
    let labels: Vec<_> = (1..=ids)
        .map(|nth| tab.attribute(&format!("[data-bus]:nth-of-type({nth})"), "aria-label").unwrap())
        .collect();
    let place = |label: &String| {
        let after =
            |word: &str| label.split(word).nth(1).unwrap().chars().find(char::is_ascii_digit);
        (after(" row"), after(" column"))
    };
    assert!(labels.iter().map(place).is_sorted(), "{labels:?}");
    tab.focus("[data-bus]");
    for _ in 0..ids {
        tab.press("Enter");
        tab.wait(800.0);
    }
    tab.wait(9000.0);
    assert_ne!(tab.dialog(), Some("win"));
}

#[test]
fn undo_puts_back_a_bus_that_the_keys_carry_and_no_more() {
    let mut tab = Tab::open("?bus=4");
    tab.press("h h");
    tab.focus("[data-bus]");
    let carries = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"].into_iter().any(|key| {
        tab.press(key);
        tab.text("#announcer").contains("row")
    });
    assert!(carries);
    for moves in ["1", "0"] {
        tab.press("u");
        assert_eq!(tab.text("#moves"), moves);
    }
}
