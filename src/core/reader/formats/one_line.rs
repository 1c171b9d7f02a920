//! Whole boards on one line, with whatever stands around them. A remark after ` # ` is a name,
//! and so are words after a board that begins its line, or in the field before it.

use super::claim::{Claim, Window};
use crate::core::geometry::CELLS;
use crate::core::reader::fault::Fault;
use crate::core::reader::found::{Found, Note};
use crate::core::reader::line::{Line, Shape};
use crate::core::reader::symbols::is_mark;

pub fn read(Window { lines, .. }: Window) -> Option<Claim> {
    let line = &lines[0];
    // What only looks like part of a board may be two rows of a grid, joined.
    let is_vague = matches!(&line.shape, Shape::Boards(boards) if matches!(boards[..], [Err(Fault::NotABoard(_))]));
    let claim = |lines, entries| {
        Some(Claim {
            lines,
            entries,
            fit: if is_vague && lines == 1 { 1 } else { Claim::SURE },
            takes_any_title: false,
        })
    };
    if let Some(cells) = lines.get(1).and_then(|next| torn(line, next)) {
        return claim(2, vec![Err(Fault::Torn(cells).at(line.number))]);
    }
    let Shape::Boards(boards) = &line.shape else { return None };
    let name = match line.raw.split_once(" # ") {
        Some((_, name)) => name.trim_ascii(),
        None => bare_name(&line.raw).filter(|_| boards.len() == 1).unwrap_or_default(),
    };
    let entry = |board: &Result<Found, Fault>| match board.clone() {
        Ok(found) => Ok(Found { name: name.into(), ..found }
            .at(line.number)
            .noting(has_fuel(line).then_some(Note::Fuel))),
        Err(fault) => Err(fault.at(line.number)),
    };
    claim(1, boards.iter().map(entry).collect())
}

/// Figures, moves and fuel are not names: none of them has two letters together.
fn bare_name(line: &str) -> Option<&str> {
    let is_board = |text: &str| text.get(..CELLS).is_some_and(|it| it.chars().all(is_mark));
    let line = line.trim_ascii();
    let name = if is_board(line) {
        line[CELLS..].strip_prefix([' ', '\t', ',', ';'])?
    } else {
        let mut cuts = line.match_indices(['\t', ',', ';']).map(|(at, _)| line.split_at(at));
        cuts.find(|(_, rest)| is_board(rest[1..].trim_start_matches([' ', '"'])))?.0
    };
    let name = name.trim_matches([' ', '\t', ',', ';', '"', '/', '#']);
    (name.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2).then_some(name)
}

/// Words such as `J0 B4`, which give a vehicle so many cells' worth.
fn has_fuel(line: &Line) -> bool {
    let words = line.text.split(" # ").next().unwrap_or_default().split(' ');
    let is_fuel = |word: &str| matches!(word.as_bytes(), [b'A'..=b'Z', rest @ ..] if (1..=3).contains(&rest.len()) && rest.iter().all(u8::is_ascii_digit));
    words.skip_while(|word| word.len() != CELLS).any(is_fuel)
}

/// The cells on the first of two lines that have one board between them.
fn torn(line: &Line, next: &Line) -> Option<usize> {
    let end = line.text.chars().rev().take_while(|&c| is_mark(c)).count();
    let start = next.text.chars().take_while(|&c| is_mark(c)).count();
    (end > 0 && start > 0 && (CELLS - 1..=CELLS).contains(&(end + start))).then_some(end)
}
