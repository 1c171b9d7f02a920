//! My puzzles, and opening boards from a paste or a file.

use super::Dialog;
use super::levels::tile;
use crate::app::collection::{Collection, Reading};
use crate::app::context::Context;
use crate::app::draw::motion::Millis;
use crate::app::page::Page;
use crate::app::route::{Address, Route};
use crate::app::save::transfer::is_progress;
use crate::app::save::{Change, Library};
use crate::app::words;
use crate::core::board::Board;
use crate::core::progress::PuzzleId;
use crate::core::reader::{ReadError, read_all};

const BOARDS_A_PAGE: usize = 50;

pub fn act(action: &str, value: &str, cx: &mut Context) -> bool {
    match (action, cx.dialog()) {
        ("read", _) | ("paste", None | Some(Dialog::Open | Dialog::Library(_) | Dialog::Menu)) => {
            read_text(value, cx);
        }
        ("keep-as", Some(&Dialog::Keep(board))) => {
            if cx.store.library().has_room_for(&board) {
                cx.store.apply(Change::Keep(board, value.into()));
                cx.close();
                cx.tell("Kept in My puzzles.");
            } else {
                cx.warn(&format!("My puzzles is full at {}. Remove one first.", Library::CAPACITY));
            }
        }
        ("discard", Some(&Dialog::Library(doomed))) => {
            let board = value.parse().ok();
            if let Some(board) = board.filter(|_| board == doomed) {
                cx.store.apply(Change::Discard(board));
                cx.focus("#library [data-action=close]".into());
            }
            cx.open(Dialog::Library(board.filter(|_| board != doomed)));
        }
        ("collection-from", _) => {
            let number = value.trim_ascii().parse::<usize>().ok();
            match number.filter(|number| (1..=cx.collection.boards.len()).contains(number)) {
                Some(number) => cx.open(Dialog::Collection(number)),
                None => cx.warn(&format!(
                    "The boards are numbered from 1 to {}.",
                    cx.collection.boards.len()
                )),
            }
        }
        _ => return false,
    }
    true
}

/// One link with no boards beside it opens its route, which is how a link reaches the installed app.
fn read_text(text: &str, cx: &mut Context) {
    let is_link = text.len() < 1000 && text.matches('?').count() == 1 && {
        let others = text.split_inclusive('\n').filter(|line| !line.contains('?'));
        read_all(String::from_iter(others).as_bytes()).iter().all(Result::is_err)
    };
    match is_link.then(|| Address::read(text)).and_then(|address| address.route) {
        Some(Ok(route)) => cx.go(route),
        Some(Err(message)) => cx.warn(&message),
        None => read(text.into(), cx),
    }
}

pub fn read(bytes: Vec<u8>, cx: &mut Context) {
    if is_progress(&bytes) {
        return cx.warn("That is saved progress. Import it from Settings.");
    }
    cx.reading = Some(Reading::of(bytes));
}

/// Reads on, and at the end opens the one board or the list. Only a list replaces the last one.
pub fn settle(cx: &mut Context) -> Option<Millis> {
    let Some(outcome) = cx.reading.as_mut()?.advance().transpose() else {
        cx.tell("Reading…");
        return Some(cx.now());
    };
    (cx.reading, cx.feedback) = (None, None);
    match outcome {
        Err(why) => cx.warn(&why.to_string()),
        Ok(read) => match (&read.boards[..], &read.errors[..]) {
            ([], []) => cx.warn("There is no board in that."),
            ([], [first, ..]) => {
                cx.warn(&format!("No board could be read. {}", words::sentence(first)))
            }
            (&[board], []) => cx.go(Route::Board(board)),
            _ => {
                cx.collection = read;
                cx.open(Dialog::Collection(1));
            }
        },
    }
    None
}

pub fn describe(page: &mut Page, doomed: Option<Board>, cx: &Context) {
    let puzzles = cx.store.library().puzzles();
    let row = |(board, name): &(Board, String)| {
        let record = cx.store.results().get(&PuzzleId::board(board));
        let standing =
            record.map_or("not solved".into(), |record| words::count(record.stars, "star"));
        let is_doomed = doomed == Some(*board);
        let removal = if is_doomed { "Really remove" } else { "Remove" };
        Page::item(|row| {
            row.attribute(".row", "data-value", &Route::Board(*board))
                .text("b", name)
                .text(
                    "small",
                    &format_args!(
                        "{} · {standing}",
                        words::count(board.vehicles().len(), "vehicle")
                    ),
                )
                .attribute(".discard", "data-value", board)
                .flag(".discard", "data-armed", is_doomed)
                .label(".discard", &format!("{removal} {name}"))
        })
    };
    page.show("#library-empty", puzzles.is_empty())
        .items("#library-list", puzzles.iter().rev().map(row));
}

pub fn describe_collection(page: &mut Page, around: usize, cx: &Context) {
    let first = (around - 1) / BOARDS_A_PAGE * BOARDS_A_PAGE;
    let Collection { boards, errors, refused } = &cx.collection;
    let tile = |(board, number): (&Board, u32)| {
        let record = cx.store.results().get(&PuzzleId::board(board));
        tile(number, &format!("Board {number}"), Route::Board(*board), record, true)
    };
    let mut summary = words::count(boards.len(), "board");
    if *refused > 0 {
        summary += &format!(", and {} that could not be read", words::grouped(*refused as u32));
    }
    let error = |error: &ReadError| Page::item(|line| line.text("", &words::sentence(error)));
    let later = first + BOARDS_A_PAGE + 1;
    page.text("#collection-summary", &format_args!("{summary}."))
        .show("#collection-problems", *refused > 0)
        .items("#collection-errors", errors.iter().map(error))
        .items(
            "#collection-boards",
            boards.iter().zip(1..).skip(first).take(BOARDS_A_PAGE).map(tile),
        )
        .show("#collection-pager", boards.len() > BOARDS_A_PAGE)
        .attribute("#collection-earlier", "data-value", &first.max(1))
        .enable("#collection-earlier", first > 0)
        .attribute("#collection-later", "data-value", &later.min(boards.len()))
        .enable("#collection-later", later <= boards.len());
}
