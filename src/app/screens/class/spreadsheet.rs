//! The table as CSV: a row for each pupil, and five columns for each puzzle.

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::table::puzzle_name;
use crate::app::play::solve;
use crate::app::text::{Text, msg};
use crate::core::class::{HandIn, Work};

/// Without it, Excel does not take the file for UTF-8.
const BYTE_ORDER_MARK: char = '\u{FEFF}';
const COLUMNS: [Text; 5] =
    [msg::CLASS_SOLVED, msg::MOVES_IN_ALL, msg::SECONDS, msg::HELP, msg::CLASS_REPLAYED];

/// An apostrophe keeps a spreadsheet from running it as a formula.
fn as_text(name: &str) -> String {
    let could_run = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if could_run { format!("'{name}") } else { name.into() }
}

fn cells(work: &Work) -> [String; 5] {
    if !work.is_tried() {
        return Default::default();
    }
    [
        u8::from(work.is_solved()).to_string(),
        work.totals.moves.to_string(),
        (work.totals.ms / 1000).to_string(),
        solve::help(work.totals.help).to_string(),
        u8::from(!work.trace.0.is_empty()).to_string(),
    ]
}

pub fn csv(pupils: &[&HandIn]) -> Option<String> {
    let mut writer = WriterBuilder::new()
        .quote_style(QuoteStyle::NonNumeric)
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK.to_string()));
    let mut headings = vec![msg::CHALLENGE_NAME, msg::CLASS_SOLVED];
    for column in 0..pupils.first()?.puzzles.len() {
        headings.extend(COLUMNS.map(|subtitle| {
            msg::ScreenName { title: puzzle_name(pupils[0], column), subtitle }.into()
        }));
    }
    writer.write_record(headings.iter().map(|it| as_text(&it.to_string()))).ok()?;
    for pupil in pupils {
        let work = pupil.puzzles.iter().flat_map(|(_, work)| cells(work));
        writer
            .write_record(
                [as_text(&pupil.name), pupil.solved().to_string()].into_iter().chain(work),
            )
            .ok()?;
    }
    String::from_utf8(writer.into_inner().ok()?).ok()
}
