//! Boards as people keep them.

use gridlock::Board;
use gridlock::core::reader::{Reader, read_all};
use proptest::prelude::*;
use proptest::test_runner::Config;

use crate::support::{Setup, board, boards, seeded};

const LINE: &str = "BBoooCoooooCAAoDoCoooDooEEEoooooooFF";
const GRID: &str = "BB...C\n.....C\nAA.D.C\n...D..\nEEE...\n....FF\n";
const TABLE: &str =
    "id,x,y,orientation,length\nA,0,2,H,2\nB,0,0,H,2\nC,5,0,V,3\nD,3,2,V,2\nE,0,4,H,3\nF,4,5,H,2\n";

fn read(text: &str) -> Vec<Result<String, String>> {
    let entries = read_all(text.as_bytes()).into_iter();
    entries
        .map(|entry| entry.map(|it| it.board.lettered().to_string()).map_err(|e| e.to_string()))
        .collect()
}

fn boards_in(bytes: &[u8]) -> Vec<Board> {
    read_all(bytes).into_iter().map(|entry| entry.unwrap().board).collect()
}

#[track_caller]
fn reads(text: &str, copies: usize) {
    assert_eq!(read(text), vec![Ok(LINE.to_owned()); copies], "\n{text}");
}

#[track_caller]
fn refuses(text: &str, cause: &str) {
    let entries = read(text);
    assert!(entries.iter().all(Result::is_err), "{entries:?}\n{text}");
    assert!(
        entries.iter().any(|e| e.as_ref().is_err_and(|e| e.contains(cause))),
        "{entries:?}\n{text}"
    );
}

/// A board's rows, with `mark` for each cell, `between` them, and `[before, after]` each row.
fn grid(
    board: &Board,
    mark: impl Fn(u8) -> String,
    between: &str,
    [before, after]: [&str; 2],
) -> String {
    let row = |row: &[u8]| row.iter().map(|&cell| mark(cell)).collect::<Vec<_>>().join(between);
    board.line().chunks(6).map(|cells| format!("{before}{}{after}\n", row(cells))).collect()
}

fn letters(empty: &str) -> impl Fn(u8) -> String {
    move |cell| if cell == b'o' { empty.into() } else { char::from(cell).into() }
}

fn numbers(empty: i32, first: i32) -> impl Fn(u8) -> String {
    move |cell| if cell == b'o' { empty } else { i32::from(cell - b'A') + first }.to_string()
}

#[test]
fn one_line_in_many_dressings() {
    let dotted = LINE.replace('o', ".");
    for text in [
        LINE.to_owned(),
        LINE.to_uppercase(),
        dotted.to_lowercase(),
        dotted.replace('.', "_"),
        dotted.replace('.', " "),
        dotted.replace('A', "#").replace('C', "O"),
        dotted.replace('B', "#"),
        dotted.replace('A', "X").replace('B', "A"),
        dotted.replace('A', "X").to_lowercase(),
        dotted.to_lowercase().replace('c', "o"),
        format!("99 {LINE} 12345"),
        format!("7,\"{LINE}\",hard"),
        format!("3) {dotted} J0 B4 # nice"),
        format!("My puzzles\n\n# first\n// second\n{LINE}"),
        format!("https://example.org/a-rather-long-folder-name/?board={LINE}&debug=1"),
        format!("[\"{}\"]", GRID.trim().replace('\n', "\",\"")),
        GRID.trim().replace('\n', "/"),
        GRID.replace('\n', " "),
        grid(&board(LINE), numbers(0, 1), ",", ["[", "],"]).replace('\n', ""),
        format!("12 {}", grid(&board(LINE), letters("."), " ", ["", " "]).replace('\n', "")),
    ] {
        reads(&text, 1);
    }
    reads(&format!("[\"{LINE}\", \"{LINE}\"]"), 2);
    reads(&format!("Level 1\n{LINE}\nHard ones:\n{LINE}"), 2);
}

#[test]
fn grids_in_many_dressings() {
    let start = board(LINE);
    let framed = |between, sides| grid(&start, letters("."), between, sides);
    let blanks = grid(&start, letters(""), ",", ["", ""]);
    for text in [
        GRID.replace('\n', "\r"),
        GRID.replace('\n', "\n\n"),
        GRID.replace('.', "-"),
        GRID.replace('B', "#"),
        GRID.replace("AA.D.C", "AA.D.C <- exit"),
        GRID.replace("...D..\n", "...D..\n# halfway\n"),
        format!("Puzzle\n{GRID}"),
        format!("Card 1\n======\n{GRID}"),
        format!("Beginner\n------\n\n{GRID}"),
        format!("#level\n42\n{GRID}"),
        format!("+------+\n{}+------+", framed("", ["|", "|"]).replace("D.C|", "D.C")),
        format!("┌──────┐\n{}└──────┘", grid(&start, letters(" "), "", ["│", "│"])),
        format!("########\n{}########", framed("", ["#", "#"]).replace("D.C#", "D.C")),
        format!("------\n{GRID}------"),
        format!(
            "1,1,1,1,1,1,1,1\n{}1,1,1,1,1,1,1,1",
            grid(&start, numbers(0, 2), ",", ["1,", ",1"])
        ),
        format!("board = [\n{}]", framed("', '", ["  ['", "'],"])),
        format!("board = [\n{}]", framed("", ["  \"", "\","])),
        format!("a b c d e f\n{}", framed(" ", ["", ""])),
        framed(" | ", ["| ", " |"]),
        grid(&start, letters(" "), "", ["", ""]),
        format!("My board,,,,,\n,,,,,\n{blanks},,,,,\n"),
        blanks.replace('\n', ",,\n"),
    ] {
        reads(&text, 1);
    }
    reads(&GRID.repeat(20), 20);
    reads(&format!("Level 1\n{GRID}\nLevel 2\n{GRID}Level3\n{GRID}{LINE}\n{TABLE}\n{GRID}"), 6);
}

#[test]
fn tables_in_many_dressings() {
    reads(TABLE, 1);
    reads(
        &format!("Card 7\n\n{}", TABLE.replace(',', "; ").replace("\nA", "\n# the red car\n#")),
        1,
    );
    reads(&format!("{TABLE}#G,1,1,H,2\n\n{}", TABLE.replace(',', "\t")), 2);
    reads(
        "Length Row Col Direction\n2 3 1 h\n2 1 1 h\n3 1 6 v\n2 3 4 v\n3 5 1 horizontal\n2 6 5 H",
        1,
    );
    let alone = Ok("oooooooooooooAAooooooooooooooooooooo".to_owned());
    assert_eq!(read("car,col,row,length,orientation\nX,2,3,2,H"), std::slice::from_ref(&alone));
    assert_eq!(read("car,col,row,length,orientation\nX,1,2,2,H"), [alone]);
}

#[test]
fn encodings() {
    let text = format!("\u{FEFF}Ünï 🚗\r\n{}", GRID.replace('\n', "\r\n"));
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &little[2..], &big, &big[2..]] {
        assert_eq!(boards_in(bytes), [board(LINE)]);
    }
}

#[test]
fn line_notation_keeps_its_letters_and_its_planters() {
    let line = "QQxxooooooooxxAAoZoooooZoooooooooooo";
    assert_eq!(boards_in(line.as_bytes()), [board(line)]);
}

#[test]
fn the_red_car_among_several() {
    let with = |row: &str| format!("......\n......\n{row}\n......\n......\n......");
    assert_eq!(read(&with("BB.XX.")), [Ok("ooooooooooooBBoAAooooooooooooooooooo".into())]);
    refuses(&with("BB.CC."), "vehicles B and C could each be the red car");
    refuses(&with("AA.XX."), "could each be the red car");
    refuses(&with("AAA..."), "no red car");
}

#[test]
fn faults_name_the_line_the_vehicle_and_the_cause() {
    refuses(&GRID.replace("EEE...", "EEED.D"), "line 3: vehicle D is bent");
    refuses(&GRID.replace("FF", ".F"), "line 6: vehicle F is only one cell long");
    refuses(&GRID.replace("EEE...", "EEE.."), "line 5: this row has 5 cells");
    refuses(&GRID.replace("FF", "oo"), "“o” could be a vehicle");
    refuses(&format!("{GRID}......"), "6×7");
    refuses(&format!("......\n{GRID}"), "6×7");
    refuses(&GRID[7..], "6×5");
    refuses(
        &format!("{}{}", GRID.replace('\n', "...\n"), ".........\n".repeat(3)),
        "line 1: this board is 9×9",
    );
    refuses(&format!("{LINE}{}", "o".repeat(45)), "9×9");
    refuses(&LINE[1..], "35 cells");
    refuses(
        &grid(&board(LINE), numbers(-1, 0), ",", ["", ""]).replacen("2\n", "\n", 1),
        "a cell is blank",
    );
    refuses(&TABLE.replace("F,4,5", "F,2,4"), "line 7: vehicle F overlaps vehicle E");
    refuses(&TABLE.replace("F,4,5", "F,5,5"), "line 7: vehicle F does not fit");
    refuses(&TABLE.replace("3,2,V", "3,2,Q"), "line 5: vehicle D has “Q” for its orientation");
    refuses(&TABLE.replace("D,3,2,V,2", "D,3"), "line 5: vehicle D");
    refuses(&TABLE.replace(",length", ""), "no “length”");
    refuses("car,col,row,length,orientation\nK,1,2,2,H\nM,3,3,2,H", "not clear which board");
    refuses("hello there", "line 1: “hello there” is not a board");
    refuses(&"A".repeat(200_000), "line 1: the line is longer");
}

#[test]
fn a_fault_costs_only_its_own_board() {
    let text = format!("{LINE}\nnot a board\n{LINE}\n\n{}\n{GRID}\n{TABLE}", &GRID[7..]);
    assert_eq!(
        read(&text).iter().map(Result::is_ok).collect::<Vec<_>>(),
        [true, false, true, false, true, true]
    );
}

#[test]
fn a_damaged_line_never_passes_for_a_title() {
    for puzzle in gridlock::core::levels::campaign::LEVELS.all() {
        let (par, line) = (puzzle.par, puzzle.board.to_string());
        for at in 12..24 {
            let (left, right) = line.split_at(at);
            for damaged in [format!("{left}?{}", &right[1..]), format!("{left} {right}")] {
                let entries =
                    read(&format!("{par} {damaged} 9\n{LINE}\n{par} {damaged} 9\n{GRID}"));
                assert_eq!(entries.len(), 4, "{damaged}");
            }
        }
    }
    refuses("60 IBBxooIooLDDJAA 2332", "line 1: “60 IBBxooIooLDDJAA 2332” is not a board");
}

#[test]
fn titles_and_names_are_not_taken_for_boards() {
    for title in [
        "Successfully collected bookkeepers",
        "From https://www.example.org/all/",
        "Puzzle size 6, exit row 3, column 6",
        "INTERMEDIATE 2",
    ] {
        reads(&format!("{title}\n{LINE}"), 1);
    }
    reads(&format!("123e4567-e89b-12d3-a456-426614174000,{LINE}"), 1);
}

/// Text that is nearly a board reaches far deeper than random bytes do.
pub fn mangled(samples: Vec<String>) -> impl Strategy<Value = String> {
    let symbols: Vec<_> = "AaxXo0129-+.#,;|\"[]()= \t\n\r%&?/é🚗\0".chars().collect();
    let edits = prop::collection::vec(
        (any::<prop::sample::Index>(), prop::sample::select(symbols), 0..4),
        0..8,
    );
    (prop::collection::vec(prop::sample::select(samples), 1..3), edits).prop_map(
        |(parts, edits)| {
            let mut text: Vec<_> = parts.concat().chars().collect();
            for (index, symbol, kind) in edits {
                text.push('\n');
                let at = index.index(text.len());
                match kind {
                    0 => text.insert(at, symbol),
                    1 => text[at] = symbol,
                    2 => drop(text.remove(at)),
                    _ => drop(text.drain(at..text.len().min(at + 9))),
                }
            }
            text.into_iter().collect()
        },
    )
}

fn samples() -> Vec<String> {
    let start = board(LINE);
    let grids = [
        (letters(""), ",", ["", ""]),
        (letters("."), " ", ["|", "|"]),
        (letters("o"), ";", ["[", "],"]),
    ];
    let grids = grids.map(|(mark, between, sides)| grid(&start, mark, between, sides));
    [LINE, GRID, TABLE, ",,,,,\n", "########\n", "\n"]
        .map(String::from)
        .into_iter()
        .chain(grids)
        .collect()
}

proptest! {
    #![proptest_config(Config { max_global_rejects: 20_000, ..seeded(4000) })]

    #[test]
    fn any_board_reads_back_from_any_style(start in boards(), style in 0..5usize, split in 0..4usize) {
        let alone = start.vehicles().iter().filter(|v| v.first().row() == 2 && v.cells().cells().all(|c| c.row() == 2));
        prop_assume!(alone.count() == 1 && start.occupied().count() < 32);
        let start = start.planters().cells().fold(start, |b, c| b.without(b.piece_at(c).unwrap()));
        let between = [",", ";", "\t", " "][split];
        let text = match style {
            0 => grid(&start, letters("."), "", ["", ""]),
            1 => grid(&start, letters("-"), between, ["", ""]).to_lowercase(),
            2 => grid(&start, letters(if split == 3 { "_" } else { "" }), between, ["", ""]),
            3 => grid(&start, numbers(0, 1), between, ["[", "]"]),
            _ => grid(&start, numbers(-1, 0), between, ["", ""]),
        };
        // Back to back, blank rows could belong to either board.
        let copies = if style == 2 { 1 } else { 2 };
        prop_assert_eq!(read(&text.repeat(copies)), vec![Ok(start.lettered().to_string()); copies], "\n{}", text);
    }

    #[test]
    fn no_text_panics_and_chunking_changes_nothing(text in mangled(samples()), chunk in 1..40usize) {
        let mut reader = Reader::default();
        let mut entries: Vec<_> = text.as_bytes().chunks(chunk).flat_map(|bytes| reader.feed(bytes)).collect();
        entries.extend(reader.finish());
        prop_assert_eq!(entries, read_all(text.as_bytes()));
    }

    #[test]
    fn no_bytes_panic(bytes: Vec<u8>) {
        prop_assert!(read_all(&bytes).iter().all(Result::is_err));
    }

    #[test]
    fn no_route_panics_and_every_route_reads_back(text in mangled(routes())) {
        let tab = Setup { workers_are_stalled: true, ..Setup::default() }.open(&text);
        let again = Setup { workers_are_stalled: true, disk: tab.disk.clone(), ..Setup::default() }.open("");
        prop_assert_eq!(&again.app.page().title, &tab.app.page().title);
    }
}

fn routes() -> Vec<String> {
    let numbered = [
        "level=42",
        "endless=342",
        "daily=2026-12-25",
        "quick=3-77",
        "bus=9",
        "maze=5",
        "print=1-3&key=off",
        "pack=aaaaaao&names=a%0A&number=1",
        "bus=301&pick=3",
        "junior=7",
        "daily=2026-12-25&tier=mini&beat=9",
        "training=",
        "lesson=2&lang=en",
        "print=fresh-3-77&set=tabletop",
        "debug=1&",
    ];
    let with_board = ["board", "edit", "lab"].map(|name| format!("?{name}={LINE}"));
    numbered.iter().map(|route| format!("?{route}")).chain(with_board).collect()
}
