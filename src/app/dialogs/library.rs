//! My puzzles, and opening boards from a paste or a file.

use super::Dialog;
use super::levels::tile;
use crate::app::collection::Collection;
use crate::app::context::Context;
use crate::app::motion::Millis;
use crate::app::page::Page;
use crate::app::route::{Address, Route};
use crate::app::save::Library;
use crate::app::words;
use crate::core::board::Board;
use crate::core::progress::PuzzleId;
use crate::core::reader::ReadError;

const BOARDS_A_PAGE: usize = 50;

pub fn act(action: &str, value: &str, cx: &mut Context) -> bool {
    match (action, cx.dialog()) {
        ("read", _) | ("paste", None | Some(Dialog::Open | Dialog::Library(_) | Dialog::Menu)) => {
            read_text(value, cx);
        }
        ("keep-as", Some(&Dialog::Keep(board))) => {
            if cx.store.change_library(|library| library.keep(board, value)) {
                cx.close();
                cx.tell("Kept in My puzzles.");
            } else {
                cx.warn(&format!("My puzzles is full at {}. Remove one first.", Library::CAPACITY));
            }
        }
        ("discard", Some(&Dialog::Library(doomed))) => {
            let board = value.parse().ok();
            if let Some(board) = board.filter(|_| board == doomed) {
                cx.store.change_library(|library| library.remove(&board));
                cx.focus("#library [data-action=close]".into());
            }
            cx.open(Dialog::Library(board.filter(|_| board != doomed)));
        }
        ("collection-from", _) => {
            let number = value.trim_ascii().parse::<usize>().ok();
            match number.filter(|number| (1..=cx.collection.boards.len()).contains(number)) {
                Some(number) => {
                    cx.open(Dialog::Collection((number - 1) / BOARDS_A_PAGE * BOARDS_A_PAGE))
                }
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

/// One link opens its route, which is how a link reaches the installed app. Anything else is boards.
fn read_text(text: &str, cx: &mut Context) {
    let link = (text.matches('?').count() == 1 && text.len() < 1000).then(|| Address::read(text));
    match link.and_then(|address| address.route) {
        Some(Ok(route)) => cx.go(route),
        Some(Err(message)) => cx.warn(&message),
        None => read(text.into(), cx),
    }
}

pub fn read(bytes: Vec<u8>, cx: &mut Context) {
    match Collection::begin(bytes) {
        Ok(collection) => cx.collection = collection,
        Err(why) => cx.warn(&why.to_string()),
    }
}

/// Reads on, and at the end opens the one board or the list.
pub fn settle(cx: &mut Context) -> Option<Millis> {
    if !cx.collection.is_reading() {
        return None;
    }
    let outcome = cx.collection.read_on();
    match (outcome, &cx.collection.boards[..], &cx.collection.errors[..]) {
        (Err(why), ..) => {
            cx.open(Dialog::Open);
            cx.warn(&why.to_string());
        }

        (_, [], _) if cx.collection.is_reading() => {}
        (_, [], []) => cx.warn("There is no board in that."),
        (_, [], [first, ..]) => {
            cx.warn(&format!("No board could be read. {}", words::sentence(first)))
        }
        (_, &[board], []) if !cx.collection.is_reading() => cx.go(Route::Board(board)),
        _ if matches!(cx.dialog(), Some(Dialog::Collection(_))) => {}
        _ => cx.open(Dialog::Collection(0)),
    }
    cx.collection.is_reading().then_some(cx.now())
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

pub fn describe_collection(page: &mut Page, first: usize, cx: &Context) {
    let Collection { boards, errors, refused, .. } = &cx.collection;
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
    page.text(
        "#collection-summary",
        &format_args!("{summary}{}", if cx.collection.is_reading() { "…" } else { "." }),
    )
    .show("#collection-problems", *refused > 0)
    .items("#collection-errors", errors.iter().map(error))
    .items("#collection-boards", boards.iter().zip(1..).skip(first).take(BOARDS_A_PAGE).map(tile))
    .show("#collection-pager", boards.len() > BOARDS_A_PAGE)
    .attribute("#collection-earlier", "data-value", &first.max(1))
    .enable("#collection-earlier", first > 0)
    .attribute("#collection-later", "data-value", &later.min(boards.len()))
    .enable("#collection-later", later <= boards.len());
}
