//! The `gridlock` command, run for real.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use crate::support::{SMALL, SMALL_SOLUTION, UNSOLVABLE};

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlock"));
    command.args(arguments.split(' ')).current_dir(std::env::temp_dir());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
pub fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn solve_and_analyze_print_a_line_a_board() {
    let both = format!("{SMALL}\n{UNSOLVABLE}\n");
    assert_eq!(
        run("solve -", &both).1,
        format!("3 {SMALL} {SMALL_SOLUTION}\nunsolvable {UNSOLVABLE}\n")
    );
    assert_eq!(
        run("analyze - --threads 2", &both).1,
        format!("3 {SMALL} 60\nunsolvable {UNSOLVABLE} 3\n")
    );
    assert_eq!(run(&format!("analyze {UNSOLVABLE}"), "").0, 0);
    assert_eq!(run("analyze ------------XX----------------------", "").0, 0);
}

#[test]
fn json_has_the_same_answers() {
    let json = |arguments, line| {
        serde_json::from_str::<serde_json::Value>(&run(arguments, line).1).unwrap()
    };
    assert_eq!(json("solve - --json", SMALL)["moves"], serde_json::json!(["C-2", "B+2", "A+4"]));
    assert_eq!(json("solve - --json", SMALL)["par"], 3);
    assert_eq!(
        json("analyze - --json", UNSOLVABLE),
        serde_json::json!({"board": UNSOLVABLE, "par": null, "positions": 3})
    );
}

#[test]
fn the_campaign_comes_back_in_order_on_any_number_of_threads() {
    let campaign = include_str!("../../levels/campaign.txt");
    for threads in [1, 5] {
        assert_eq!(run(&format!("analyze - --threads {threads}"), campaign).1, campaign);
    }
}

#[test]
fn a_bad_board_is_reported_and_the_rest_are_answered() {
    let (status, out, err) =
        run("analyze -", &format!("{SMALL}\n{}\n{SMALL}\n", SMALL.replace("CC", "Co")));
    assert_eq!((status, out.lines().count()), (2, 2));
    assert!(err.contains("line 2: vehicle C is only one cell long"), "{err}");
}

#[test]
fn wrong_input_exits_2_with_its_cause() {
    for (arguments, cause) in [
        ("solve no-such-file.txt", "cannot read no-such-file.txt"),
        ("solve -", "no board"),
        ("show level 201", "from 1 to 200"),
        ("show level -1", "from 1 to 200"),
        ("show endless 0", "from 1 to 999999999"),
        ("show daily 2026-02-30", "from 2000-01-01 to 2999-12-31"),
        ("levels build", "no folder"),
    ] {
        let (status, out, err) = run(arguments, "");
        assert_eq!((status, out.as_str()), (2, ""), "{arguments}");
        assert!(err.contains(cause), "{arguments}: {err}");
    }
}

/// Links and saved results depend on these. The browser tests read the same file.
#[test]
fn generated_puzzles_never_change() {
    for line in include_str!("../fixtures/golden.txt").lines() {
        let (what, puzzle) = line.split_once(": ").unwrap();
        assert_eq!(run(&format!("show {what}"), "").1.trim(), puzzle, "{what}");
    }
}

#[test]
fn generate_prints_distinct_true_puzzles() {
    let (status, out, _) = run("generate --seed 5 --par 14 --count 6", "");
    let boards: std::collections::HashSet<_> = out.lines().collect();
    assert_eq!((status, boards.len()), (0, 6));
    assert!(out.lines().all(|line| line[..2].parse::<u32>().unwrap() >= 14));
    assert_eq!(run("analyze -", &out).1, out);
    assert!(run("generate --seed 5 --par 14 --count 8", "").1.starts_with(&out));
}

#[test]
fn generate_reports_a_shortfall() {
    let (status, out, err) = run("generate --par 61 --count 2 --budget 100000", "");
    assert_eq!((status, out.as_str()), (1, ""));
    assert!(err.contains("made 0 of 2"), "{err}");
}

#[test]
fn answers_stream_and_a_closed_pipe_ends_quietly() {
    let mut child = spawn("analyze -");
    let (mut input, mut first) = (child.stdin.take().unwrap(), String::new());
    writeln!(input, "{SMALL}").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut first).unwrap();
    assert_eq!(first, format!("3 {SMALL} 60\n"));
    while writeln!(input, "{SMALL}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
