//! Reads the lines that version 1 wrote differently. It kept outcomes in three places: results,
//! the Dailies' first solves, and Training's log.

use super::attempt::SavedAttempt;
use super::document::Document;
use super::progress::Progress;
use super::record_lines::{
    OpenDeal, next, read_exit, read_figure, read_first_solve, read_help, read_stars,
};
use crate::core::levels::{campaign, junior};
use crate::core::packed::Packed;
use crate::core::record::{Deal, stars};
use crate::core::{Entry, Help, PuzzleId, Summary};

/// The names that version 1 had for those three, in storage and in an export.
pub const OUTCOMES: [&str; 4] = ["results", "more-results", "first-solves", "training"];

pub fn read_outcome(name: &str, line: &str, progress: &mut Progress) -> Option<()> {
    let summary = match name {
        _ if epoch_in(line).is_some() => return Some(()),
        "training" if line.contains(' ') => return read_deal(line, progress),
        "training" => read_dealt_board(line),
        "first-solves" => read_first(line),
        _ => read_result(line),
    };
    progress.record.summaries.push(summary?);
    Some(())
}

/// How many times progress had been erased when a value was written.
pub fn epoch_in(line: &str) -> Option<u32> {
    line.strip_prefix("epoch ")?.parse().ok()
}

/// `ID STARS MOVES BEST-MOVES BEST-MS [on-the-day]`
fn read_result(line: &str) -> Option<(PuzzleId, Summary)> {
    let figures = line.strip_suffix(" on-the-day").unwrap_or(line);
    let [id, earned, moves, best, ms] = figures.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let (id, earned, moves): (PuzzleId, _, u32) =
        (id.parse().ok()?, read_stars(earned)?, moves.parse().ok()?);
    let (best_moves, best_ms) = (read_figure(best)?, read_figure(ms)?);
    let solid_stars = match best_moves {
        None => 0,
        Some(best) if best == moves => earned,
        Some(best) => par_of(&id, moves, earned).map_or(1, |par| stars(best, par)).min(earned),
    };
    let known = Summary {
        stars: earned,
        solid_stars,
        moves: Some(moves),
        best_moves,
        best_ms,
        ..Summary::default()
    };
    (earned > 0).then_some((id, Summary { is_on_the_day: figures != line, ..known }))
}

/// No par was kept. Where it is not a level's, this is the lowest that the result allows, so that
/// no star won with help turns solid.
fn par_of(id: &PuzzleId, moves: u32, earned: u8) -> Option<u32> {
    let published = [&campaign::LEVELS, &junior::LEVELS]
        .into_iter()
        .find_map(|file| file.level(file.number_of(id)?));
    published
        .map(|it| it.par)
        .or_else(|| (moves / 2..=moves.min(255)).find(|&par| stars(moves, par) >= earned))
}

/// `ID STAMP STARS MOVES MS HELP [strip gyr]`, or `ID HELP` for one not yet solved.
fn read_first(line: &str) -> Option<(PuzzleId, Summary)> {
    let (line, strip) = match line.split_once(" strip ") {
        Some((line, strip)) => (line, Some(strip.parse().ok()?)),
        None => (line, None),
    };
    let words = &mut line.split(' ');
    let (id, word) = (next(words)?, words.next()?);
    if let Some(help) = read_help(word) {
        return Some((id, Summary { help, ..Summary::default() }));
    }
    let first = read_first_solve(word.parse().ok()?, words.next()?, words, strip)?;
    Some((
        id,
        Summary {
            stars: first.stars,
            moves: Some(first.moves),
            first: Some(first),
            ..Summary::default()
        },
    ))
}

/// Stars and a packed board, run together. Nothing says whether they were won with help.
fn read_dealt_board(line: &str) -> Option<(PuzzleId, Summary)> {
    let (earned, board) = line.split_at_checked(1)?;
    let stars = read_stars(earned)?;
    Some((
        board.parse().ok()?,
        Summary { stars, solid_stars: stars, is_dealt: true, ..Summary::default() },
    ))
}

/// `STAMP DATE BOARD PAR LEVEL END [again] [helped] [easier] [harder]`
fn read_deal(line: &str, progress: &mut Progress) -> Option<()> {
    let words = &mut line.split(' ');
    let (stamp, day, board) = (next(words)?, next(words)?, next::<Packed>(words)?.board()?);
    let (par, level) = (next::<u8>(words)?.into(), next::<u8>(words)?.into());
    let mut deal = Deal { stamp, par, level, is_return: false, exit: None };
    let (mut entry, mut is_open) =
        (Entry::new(stamp, day, PuzzleId::board(&board), "training"), false);
    for word in words {
        match (word, word.parse()) {
            (_, Ok(moves)) => {
                (entry.stars, entry.moves, entry.slides) = (stars(moves, par), moves, moves)
            }
            ("open", _) => is_open = true,
            ("passed", _) => {}
            ("again", _) => deal.is_return = true,
            ("helped", _) => entry.help = Help::Hints,
            (exit, _) => deal.exit = Some(read_exit(exit)?),
        }
    }
    // The entry knows of any help, which the board's own line did not.
    if let Some((_, summary)) =
        progress.record.summaries.iter_mut().rfind(|(id, _)| *id == entry.puzzle)
        && entry.stars >= summary.stars
        && summary.is_dealt
    {
        summary.solid_stars = 0;
    }
    if is_open {
        progress.deal = Some(OpenDeal { board, deal });
    }
    if !is_open || entry.help != Help::None {
        progress.record.entries.push(Entry { deal: Some(deal), ..entry });
    }
    Some(())
}

/// It kept no counts, and did not say which help.
pub fn read_attempt(line: &str, attempt: &mut SavedAttempt) -> Option<()> {
    attempt.read_line(if line == "helped" { "help hints" } else { line })?;
    match line {
        "do reset" => attempt.resets += 1,
        _ if line.starts_with("do ") => attempt.slides += 1,
        _ if line.starts_with("undone ") => {
            let since_reset =
                attempt.done().iter().rev().take_while(|it| *it != SavedAttempt::RESET);
            attempt.moves = since_reset.filter(|it| *it != "spare").count() as u32;
        }
        _ => {}
    }
    Some(())
}
