//! The formats that courses and solvers use, and what one slip of a key does to each.

use gridlock::core::geometry::{Axis, Direction};
use gridlock::core::levels::campaign;
use gridlock::core::reader::{
    EXAMPLE_BOARD, EXAMPLE_LIST, Fault, Name, Note, ReadResult, read_all,
};
use gridlock::core::vehicle::Vehicle;
use gridlock::{Board, solve};
use proptest::prelude::*;
use proptest::test_runner::Config;

use crate::command::run;
use crate::support::{SMALL, Tab, board, seeded};

const LINE: &str = "BBoooCoooooCAAoDoCoooDooEEEoooooooFF";

fn rows(board: &Board, red: &str) -> Vec<String> {
    let line = board.to_string().replace('o', ".").replace('K', "Z").replace('A', red);
    line.as_bytes().chunks(6).map(|row| String::from_utf8_lossy(row).into()).collect()
}

/// One line a vehicle, from its column, row, length, whether it lies across, and letter.
fn each(board: &Board, write: impl Fn(u8, u8, u8, bool, char) -> String) -> String {
    let line = |it: &Vehicle| {
        write(
            it.first().column(),
            it.first().row(),
            it.length(),
            it.axis() == Axis::Horizontal,
            it.label().letter(),
        ) + "\n"
    };
    board.vehicles().iter().map(line).collect()
}

fn way(is_across: bool) -> char {
    if is_across { 'H' } else { 'V' }
}

type Writer = fn(&Board) -> String;

/// Each writes a board that has no planters, with whatever parts it from the next.
const STYLES: [(&str, Writer); 12] = [
    ("line", |board| format!("{board}\n")),
    ("dotted line", |board| format!("12 {} 99\n", rows(board, "A").concat())),
    ("grid", |board| rows(board, "A").join("\n") + "\n\n"),
    ("grids back to back", |board| rows(board, "A").join("\n") + "\n"),
    ("split grid", |board| {
        rows(board, "A")
            .iter()
            .map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(",") + "\n")
            .collect::<String>()
            + "\n"
    }),
    ("exit letter", |board| {
        let mut rows = rows(board, "P");
        rows[2].push('K');
        format!("6 6\n{}\n{}\n\n", board.vehicles().len() - 1, rows.join("\n"))
    }),
    ("table", |board| {
        format!(
            "id,x,y,orientation,length\n{}\n",
            each(board, |x, y, n, h, id| format!("{id},{x},{y},{},{n}", way(h)))
        )
    }),
    ("named block", |board| {
        format!(
            "Lot\n6\n{}.\n",
            each(board, |x, y, n, h, _| format!("{x} {y} {} {n}", way(h).to_ascii_lowercase()))
        )
    }),
    ("packed", |board| {
        let trucks: Vec<_> = board
            .vehicles()
            .iter()
            .filter(|it| it.length() == 3)
            .map(|it| it.label().letter())
            .collect();
        let name = |id| {
            trucks
                .iter()
                .position(|&it| it == id)
                .map_or(if id == 'A' { 'X' } else { id }, |at| (b'O' + at as u8) as char)
        };
        each(board, |x, y, _, h, id| format!("{}{x}{y}{}", name(id), way(h))) + "\n"
    }),
    ("kind first", |board| {
        each(board, |x, y, n, h, id| {
            format!("{} {} {n} {x} {y} {id}", if id == 'A' { "target" } else { "car" }, way(h))
        }) + "\n"
    }),
    ("numbers", |board| {
        each(board, |x, y, n, h, _| format!("{y} {x} {n} {}", u8::from(!h))) + "\n"
    }),
    ("json", |board| {
        let objects = each(board, |x, y, n, h, id| {
            format!(r#"{{"id":"{id}","x":{x},"y":{y},"orientation":"{}","length":{n}}},"#, way(h))
        });
        format!("[\n{}\n]\n", objects.trim_end().trim_end_matches(','))
    }),
];

fn levels() -> Vec<Board> {
    let is_plain = |board: &Board| {
        board.planters().count() == 0
            && board.vehicles().len() <= 14
            && board.vehicles().iter().filter(|it| it.length() == 3).count() <= 4
    };
    campaign::LEVELS.all().into_iter().map(|puzzle| puzzle.board).filter(is_plain).collect()
}

#[track_caller]
fn only(text: &str) -> ReadResult {
    let mut entries = read_all(text.as_bytes());
    assert_eq!(entries.len(), 1, "{entries:?}\n{text}");
    entries.remove(0)
}

#[test]
fn every_style_reads_back_or_says_that_its_columns_are_in_doubt() {
    for (name, write) in STYLES {
        let mut doubts = 0;
        for level in levels() {
            match only(&write(&level)) {
                Ok(found) => assert_eq!(found.board.lettered(), level.lettered(), "{name}"),
                Err(error) if matches!(error.fault, Fault::Doubtful(_)) => doubts += 1,
                Err(error) => panic!("{name}: {error}\n{}", write(&level)),
            }
        }
        assert!(doubts * 10 <= levels().len(), "{name}: {doubts}");
    }
}

#[test]
fn an_exit_on_any_side_is_turned_to_the_right_and_that_is_said() {
    let grid: Vec<Vec<char>> =
        rows(&board(LINE), "P").iter().map(|row| row.chars().collect()).collect();
    let turned = |cell: &dyn Fn(usize, usize) -> char| -> Vec<String> {
        (0..6).map(|y| (0..6).map(|x| cell(x, y)).collect()).collect()
    };
    let beside = |rows: Vec<String>, at, write: fn(&str, bool) -> String| {
        rows.iter().enumerate().map(|(y, row)| write(row, y == at) + "\n").collect::<String>()
    };
    for (side, body) in [
        (Direction::Up, format!("  K\n{}", turned(&|x, y| grid[x][5 - y]).join("\n"))),
        (Direction::Down, format!("{}\n   K", turned(&|x, y| grid[5 - x][y]).join("\n"))),
        (
            Direction::Left,
            beside(turned(&|x, y| grid[y][5 - x]), 2, |row, is| {
                format!("{}{row}", if is { 'K' } else { ' ' })
            }),
        ),
        (
            Direction::Right,
            beside(turned(&|x, y| grid[5 - y][x]), 3, |row, is| {
                format!("{row}{}", if is { "K" } else { "" })
            }),
        ),
    ] {
        for header in ["6 6\n5\n", ""] {
            let found = only(&format!("{header}{body}")).unwrap();
            assert_eq!(
                (found.board, found.notes),
                (board(LINE), vec![Note::Turned(side)]),
                "{body}"
            );
        }
    }
}

#[test]
fn a_refusal_names_its_true_cause_and_its_line() {
    let grid = rows(&board(LINE), "A").join("\n");
    let wide = format!("7 7\n1\n{}PP.....K\n{}", ".......\n".repeat(2), ".......\n".repeat(4));
    for (text, refusal) in [
        (grid.replacen(".....C", "..,..C", 1), "line 2: “,” is not a cell"),
        (wide, "line 1: this board is 7×7"),
        (
            format!("6 6\n0\nPP....K\n{}", "......\n".repeat(5)),
            "line 3: the exit is at cell 1 of its side",
        ),
        (
            "6 6\n1\n......\n......\nBB....\n......\n..P...\n..P...".into(),
            "line 1: vehicle P is not a car two cells long in line with the exit",
        ),
        (
            "car,orientation,col,row,length\nX,H,1,3,2\nB,H,1,1,2,C,V,6,1,3".into(),
            "line 3: two lines seem to have been joined",
        ),
        ("Big\n8\n0 2 h 2\n5 5 v 3\n.".into(), "line 2: this board is 8×8"),
        (
            r#"{"size":7,"cars":[{"x":0,"y":2,"length":2,"direction":"h"}]}"#.into(),
            "line 1: this board is 7×7",
        ),
        (
            "[\n{\"x\":0,\"y\":2,\n\"length\":2 \"dir\":\"h\"}\n]".into(),
            "line 3: this is not valid JSON",
        ),
        ("2 2 h 2\n0 1 v 2".into(), "line 1: it is not clear which board"),
    ] {
        let error = only(&text).unwrap_err().to_string();
        assert!(error.starts_with(refusal), "{error}\n{text}");
    }
}

#[test]
fn nothing_on_a_line_is_dropped() {
    let verdicts =
        |text: String| read_all(text.as_bytes()).iter().map(Result::is_ok).collect::<Vec<_>>();
    let lower = LINE.replace('o', ".").to_lowercase();
    assert_eq!(verdicts(format!("{} {}\n{lower}", &lower[..17], &lower[17..])), [false, true]);
    assert_eq!(verdicts(format!(r#"{{"puzzles":["{LINE}","{SMALL}"]}}"#)), [true, true]);
    assert_eq!(verdicts(format!("{LINE} {} {SMALL}", &LINE[2..])), [true, false, true]);
}

#[test]
fn json_takes_the_usual_names_and_keeps_a_boards_own() {
    let text = r#"{"name": "Ann's", "exit": "left", "vehicles": {
        "red": {"position": {"row": 2, "col": 4}, "size": 2, "isHorizontal": true, "fuel": 3},
        "b": {"position": {"row": 1, "col": 2}, "size": 3, "isHorizontal": false}}}"#;
    let found = only(text).unwrap();
    assert_eq!(
        (found.board, &*found.name),
        (board("oooooooooBooAAoBoooooBoooooooooooooo"), "Ann's")
    );
    assert_eq!(found.notes, [Note::Turned(Direction::Left), Note::Fuel]);
}

#[test]
fn what_was_assumed_is_said_in_the_page_and_on_standard_error() {
    let text = "BB...C\nAA...C\nEE...C\n...DDD\n......\n......";
    assert_eq!(only(text).unwrap().notes, [Note::RedCar(Name::Given("E".into()))]);
    let (status, out, errors) = run("solve -", &format!("{text}\n\n{LINE} B4 C0"));
    assert!(status == 0 && out.lines().count() == 2);
    assert!(
        errors.contains("line 1: note: vehicle E was taken")
            && errors.contains("line 8: note: fuel")
    );
    let mut tab = Tab::open("?level=1");
    tab.paste(text);
    assert!(tab.text("#problem-message").contains("vehicle E was taken as the red car"));
    assert_eq!(solve(&tab.board()).unwrap().len(), 3);
}

#[test]
fn a_binary_file_gets_one_message() {
    let noise: Vec<u8> =
        (0..400_000u32).map(|at| (at.wrapping_mul(2_654_435_761) >> 13) as u8).collect();
    for bytes in [
        &noise[..],
        include_bytes!("../../www/icons/icon-512.png"),
        include_bytes!("../../www/preview.jpg"),
    ] {
        let faults: Vec<_> =
            read_all(bytes).into_iter().map(|entry| entry.unwrap_err().fault).collect();
        assert_eq!(faults, [Fault::Binary]);
    }
}

#[test]
fn words_after_a_board_name_it_and_figures_do_not() {
    let name = |rest: &str| read_all(format!("{SMALL}{rest}").as_bytes()).remove(0).unwrap().name;
    assert_eq!([" Easy one", ",\"Zoë, 2\"", "\t簡単"].map(name), ["Easy one", "Zoë, 2", "簡単"]);
    assert_eq!([" 3 240", " B+2 A+4", " B4", ""].map(name), ["", "", "", ""]);
}

/// Why the entries for a file of three boards are wrong, when one character of the middle one has
/// been edited. `lines` are that board's.
fn misreading(
    entries: &[ReadResult],
    boards: [Board; 3],
    lines: std::ops::RangeInclusive<usize>,
    foreign_at: Option<usize>,
) -> Option<&'static str> {
    let is = |entry: &ReadResult, board: Board| {
        entry.as_ref().is_ok_and(|it| it.board.lettered() == board.lettered())
    };
    let [before, middle @ .., after] = entries else { return Some("a board vanished") };
    if !is(before, boards[0]) || !is(after, boards[2]) {
        return Some("a neighbour was harmed");
    }
    let pieces = |board: &Board| board.pieces().map(|piece| piece.cells()).collect::<Vec<_>>();
    let lacks =
        |a: &Board, b: &Board| pieces(a).iter().filter(|it| !pieces(b).contains(it)).count();
    match middle {
        [] => Some("the board vanished"),
        // With the red car gone from its row, a list may truly say something else.
        [Ok(found)]
            if found.notes.iter().any(|note| matches!(note, Note::RedCar(_) | Note::Turned(_)))
                && foreign_at.is_none() =>
        {
            None
        }
        // `BBCCC` may become `BBBCC`, where one vehicle has given a cell to the next.
        [Ok(found)]
            if found.board.occupied() == boards[1].occupied()
                && lacks(&boards[1], &found.board) == 2
                && foreign_at.is_none() =>
        {
            None
        }
        [Ok(found)] if lacks(&boards[1], &found.board) + lacks(&found.board, &boards[1]) > 2 => {
            Some("it was read as another")
        }
        [Ok(found)] if foreign_at.is_some() && lacks(&boards[1], &found.board) > 0 => {
            Some("it lost a vehicle")
        }
        [Ok(_)] => None,
        [Err(error)]
            if !lines.contains(&error.line)
                || foreign_at.is_some_and(|line| line != error.line) =>
        {
            Some("the wrong line was blamed")
        }
        [Err(_)] => None,
        _ => Some("there was more than one entry"),
    }
}

proptest! {
    #![proptest_config(Config { max_global_rejects: u32::MAX, ..seeded(20_000) })]

    #[test]
    fn after_one_slip_a_board_is_read_as_it_stands_or_gives_one_error_at_its_line(
        (name, write) in prop::sample::select(&STYLES[..]),
        boards in prop::array::uniform3(prop::sample::select(levels()[12..].to_vec())),
        at: prop::sample::Index,
        slip in prop::sample::select(vec!["", "?", "é", ",", " ", ".", "B", "Q", "h", "0", "3", "7", "\n", "-", "\""]),
        is_inserted: bool,
    ) {
        let [before, text, after] = boards.map(|board| write(&board));
        prop_assume!([&before, &text, &after].iter().all(|it| only(it).is_ok()));
        let at = at.index(text.trim_end_matches(['\n', '.']).len());
        let edited = format!("{}{slip}{}", &text[..at], &text[at + usize::from(!is_inserted)..]);
        let first = before.lines().count() + 1;
        let line = first + text[..at].matches('\n').count();
        let is_foreign = ["?", "é"].contains(&slip) && name != "json" && name != "exit letter" && text.as_bytes()[at] != b'\n';
        let entries = read_all(format!("{before}{edited}{after}").as_bytes());
        let fault = misreading(&entries, boards, first..=first + edited.lines().count(), is_foreign.then_some(line));
        prop_assert!(fault.is_none(), "{name}: {fault:?}\n{edited}\n{entries:?}");
    }
}

#[test]
fn records_of_a_few_fields_are_read_whatever_parts_them() {
    let red = |id| if id == 'A' { 'X' } else { id };
    let styles: [&dyn Fn(u8, u8, u8, bool, char) -> String; 7] = [
        &|x, y, n, h, id| format!("{},{},{n},{y},{x}", red(id), if h { '-' } else { '|' }),
        &|x, y, n, h, id| {
            format!(
                "{};{y};{x};{};{}",
                red(id),
                y + (n - 1) * u8::from(!h),
                x + (n - 1) * u8::from(h)
            )
        },
        &|x, y, n, h, id| format!("{}: ({}, {}) {} / {n}", red(id), x + 1, y + 1, way(h)),
        &|x, y, n, h, id| format!("{}-{x}-{y}-{}-{n}", red(id), way(h)),
        &|x, y, n, h, id| format!("| {} | {x} | {y} | {} | {n} |", red(id), way(h)),
        &|x, y, n, h, id| {
            format!("{},{},\"{},{}\",{n}", red(id), way(h), x + 1, 6 - y - (n - 1) * u8::from(!h))
        },
        &|x, y, n, h, id| format!("({} {n} {} {} {})", red(id), y + 1, x + 1, way(h)),
    ];
    for (index, style) in styles.into_iter().enumerate() {
        let mut doubts = 0;
        for level in levels() {
            let text = if index == 6 {
                each(&level, style).replace('\n', "")
            } else {
                each(&level, style)
            };
            match only(&text).map_err(|error| error.fault) {
                Ok(found) => assert_eq!(found.board.lettered(), level.lettered(), "{text}"),
                Err(Fault::Doubtful(boards))
                    if boards.iter().any(|it| it.lettered() == level.lettered()) =>
                {
                    doubts += 1
                }
                Err(fault) => panic!("{fault}\n{text}"),
            }
        }
        assert!(doubts * 10 <= levels().len(), "style {index}: {doubts}");
    }
    let pairs = each(&board(LINE), |x, y, n, h, _| {
        format!(r#"{{"pos":[{y},{x}],"size":{n},"dir":"{}"}},"#, way(h))
    });
    for text in [format!("[{pairs}]"), EXAMPLE_LIST.into(), EXAMPLE_BOARD.into()] {
        let expected = if text.starts_with('[') { LINE } else { SMALL };
        assert_eq!(only(&text).unwrap().board, board(expected));
    }
}

#[test]
fn grids_with_long_cells_a_gap_in_the_wall_or_a_greeting() {
    let grid = rows(&board(LINE), "A");
    let each_row = |write: &dyn Fn(usize, &str) -> String| {
        grid.iter().enumerate().map(|(y, row)| write(y, row) + "\n").collect::<String>()
    };
    let long =
        |cell: char| if cell == '.' { "0 ".into() } else { format!("v{} ", cell as u8 - b'A') };
    let mirrored = |y, row: &str| {
        format!("{}{}%", if y == 2 { '.' } else { '%' }, row.chars().rev().collect::<String>())
    };
    for text in [
        each_row(&|_, row| row.chars().map(long).collect()),
        format!("%%%%%%%%\n{}%%%%%%%%", each_row(&mirrored)),
        format!("Try this one!\n\n{}\nLove, Sam", each_row(&|_, row| format!("> > {row}"))),
        each_row(&|_, row| row.to_lowercase().replace('.', "x")),
    ] {
        assert_eq!(only(&text).unwrap().board.lettered(), board(LINE), "{text}");
    }
    assert_eq!(only(&format!("title,board\nZoë's,{LINE},9")).unwrap().name, "Zoë's");
}

#[test]
fn a_doubtful_reading_is_offered_and_never_taken() {
    let full = "BBCCDD\nEEFFGG\nAAHHII\nJJKKLL\nMMNNSS\nTTUUVV";
    for text in [
        "X,4,2,H,2\nB,0,5,H,3",
        "X,0,0,H,2\nB,0,2,H,2\nC,5,3,V,3",
        full,
        "XX....\n......\nBB....\n......\n......\n......",
    ] {
        assert!(matches!(only(text).unwrap_err().fault, Fault::Doubtful(_)), "{text}");
    }
    let two_ways = "2 2 h 2\n0 1 v 2";
    let (status, out, errors) = run("solve -", two_ways);
    assert!(status == 2 && out.is_empty() && errors.contains(" or "), "{errors}");
    let mut tab = Tab::open("?level=1");
    tab.paste(two_ways);
    assert_eq!(tab.texts("#readings .diagram").len(), 2);
    tab.click("Board 2");
    assert!(errors.contains(&format!(" or {}", tab.board())));
}

#[test]
fn a_message_guesses_at_no_cause() {
    for text in ["A,9,2,5,3\nO,1,3,3,3\nR,2,0,2,1", "Q,W,E,R,T\n1,B,3,D,5\nZ,7,C,9,A"] {
        let error = only(text).unwrap_err().to_string();
        assert!(
            error.contains(text.lines().next().unwrap()) && error.contains("This one"),
            "{error}"
        );
    }
}

#[test]
fn broken_json_costs_one_error_and_a_trailing_comma_none() {
    let puzzle = r#"{"cars":[{"x":0,"y":2,"length":2,"dir":"h"}]}"#;
    let count = |text: &str| {
        let entries = read_all(text.as_bytes());
        [true, false].map(|is_ok| entries.iter().filter(|it| it.is_ok() == is_ok).count())
    };
    assert_eq!(count(&format!("[\n{}]", format!("{puzzle},\n").repeat(1000))), [1000, 0]);
    assert_eq!(count(&format!("[\n{}]", format!("{puzzle}\n").repeat(1000))), [0, 1]);
    assert_eq!(
        count(&format!("{puzzle}\n{}\n", &puzzle[..puzzle.len() - 3]).repeat(500)),
        [500, 500]
    );
    assert_eq!(count(&format!("{puzzle}\n{}\n", &puzzle[..33]).repeat(500)), [500, 500]);
    assert_eq!(count(&"{\"a\":\n".repeat(5000)), [0, 1]);
    assert_eq!(count(&format!("{}{puzzle}{}", "[\n".repeat(100_000), "]".repeat(60_000)))[0], 0);
}
