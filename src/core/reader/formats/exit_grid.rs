//! A grid whose exit is a `K` just outside it, perhaps under its size and a count of its vehicles.

use super::claim::{Claim, Window};
use crate::core::geometry::{Direction, SIDE};
use crate::core::reader::fault::{Fault, Name, excerpt};
use crate::core::reader::found::{Note, ReadResult};
use crate::core::reader::line::Line;
use crate::core::reader::rows;
use crate::core::reader::symbols::{RedSign, is_mark};

const SIX: usize = SIDE as usize;
const EXIT: char = 'K';
const RED: &str = "P";

pub fn read(Window { lines, .. }: Window) -> Option<Claim> {
    let numbers = |index: usize| -> Option<Vec<usize>> {
        lines.get(index)?.text.split_ascii_whitespace().map(|word| word.parse().ok()).collect()
    };
    let is_joined = row(&lines[0]).starts_with("6 6") && row(&lines[0]).len() > 3;
    let below = body(&lines[1..], SIX, SIX, false).filter(|body| is_joined && has_exit(body, SIX));
    if let Some(body) = below {
        let error = Fault::JoinedLines.at(lines[0].number);
        return Some(Claim::block(1 + body.len(), Claim::SURE, Err(error)));
    }
    let size =
        numbers(0).filter(|size| size.len() == 2 && size.iter().all(|it| (3..=20).contains(it)));
    let count =
        lines.get(1).map(row).filter(|it| size.is_some() && it.len() <= 4 && !it.contains(EXIT));
    let start = usize::from(size.is_some()) + usize::from(count.is_some());
    let (height, width) = size.as_ref().map_or((SIX, SIX), |size| (size[0], size[1]));
    let body = body(&lines[start..], height, width, size.is_some())?;
    let goes_on = lines.get(start + body.len()).is_some_and(|line| row(line).len() >= width);
    if height != SIX && goes_on {
        return None;
    }
    let is_sized =
        size.is_some() && body.iter().filter(|line| row(line).len() == width).count() + 2 >= height;
    let entry = match (height, width) {
        _ if !is_sized && !has_exit(body, width) => return None,
        (SIX, SIX) => board(body, count, lines[0].number),
        _ => Err(Fault::Size(width, height).at(lines[0].number)),
    };
    // With no header, a K may be a mere typo in a plain grid, whose own account is the better.
    let is_sure = is_sized
        || body.iter().any(|line| {
            is_exit_line(line) && line.text.starts_with(' ') || line.text.contains(RED)
        });
    (is_sure || entry.is_ok()).then(|| Claim::block(start + body.len(), Claim::SURE, entry))
}

fn row(line: &Line) -> &str {
    line.text.trim_ascii()
}

fn has_exit(body: &[Line], width: usize) -> bool {
    body.iter().any(|line| is_exit_line(line) || side_exit(line, width).is_some())
}

fn is_exit_line(line: &Line) -> bool {
    row(line).len() == 1 && row(line).starts_with(EXIT)
}

fn side_exit(line: &Line, width: usize) -> Option<Direction> {
    let text =
        Some(row(line)).filter(|it| it.len() == width + 1 && it.matches(EXIT).count() == 1)?;
    let left = text.starts_with(EXIT).then_some(Direction::Left);
    left.or(text.ends_with(EXIT).then_some(Direction::Right))
}

/// As many lines as hold the grid's cells and its exit. Under a header that takes in a damaged row too.
fn body(lines: &[Line], height: usize, width: usize, has_header: bool) -> Option<&[Line]> {
    let is_row = |line: &Line| {
        row(line).chars().all(is_mark) && (width..=width + 1).contains(&row(line).len())
    };
    let (mut cells, mut end) = (0, 0);
    for line in lines {
        let is_full = cells + 2 >= height * width && (end >= height || !is_row(line));
        let is_odd = !is_row(line) && !is_exit_line(line);
        if is_full && (row(line).len() > 2 || line.is_blank()) || is_odd && !has_header {
            break;
        }
        (cells, end) = (cells + row(line).chars().count(), end + 1);
    }
    let body = &lines[..end];
    (cells + 2 >= height * width && body.iter().filter(|line| is_row(line)).count() + 2 >= height)
        .then_some(body)
}

fn board(body: &[Line], count: Option<&str>, first: usize) -> ReadResult {
    let is_indented = body.iter().any(|line| side_exit(line, SIX) == Some(Direction::Left));
    let (mut rows, mut exits) = (Vec::<(&Line, Vec<String>)>::new(), Vec::new());
    for line in body.iter().filter(|line| !line.is_blank()) {
        let mut text = row(line);
        if is_exit_line(line) && (rows.is_empty() || rows.len() == SIX) {
            let lane = line.text.find(EXIT).unwrap_or(0).saturating_sub(usize::from(is_indented));
            let side = if rows.is_empty() { Direction::Up } else { Direction::Down };
            exits.push((side, lane, line.number));
            continue;
        }
        if let Some(side) = side_exit(line, SIX) {
            exits.push((side, rows.len(), line.number));
            text = text.trim_matches(EXIT);
        }
        rows::check_row(text, SIX).map_err(|fault| fault.at(line.number))?;
        rows.push((line, text.chars().map(String::from).collect()));
    }
    let at = |index: usize, fault: Fault| fault.at(rows.get(index).map_or(first, |it| it.0.number));
    let mut lot = rows::lot_from_rows(rows.iter().map(|(_, cells)| cells.clone()).collect())
        .map_err(|(index, fault)| at(index, fault))?;
    let (side, lane, line) = match exits[..] {
        [] => (Direction::Right, None, first),
        [(side, lane, line)] => (side, Some(lane), line),
        [_, (.., line), ..] => return Err(Fault::TwoExits.at(line)),
    };
    let (total, mut has_red) = (lot.vehicles.len(), false);
    for red in lot.vehicles.iter_mut().filter(|it| it.name.given() == RED) {
        (red.sign, has_red) = (RedSign::Stated, true);
    }
    let lot = lot.with_exit_at(side, lane).map_err(|fault| fault.at(line))?;
    if has_red && !lot.red().is_ok_and(|red| red.sign == RedSign::Stated) {
        return Err(Fault::ExitMissesRed(Name::Given(RED.into())).at(line));
    }
    let miscount = count.filter(|text| !text.is_empty()).and_then(|text| match text.parse() {
        Ok(count) => (count != total && count + 1 != total).then_some(Note::Count(count)),
        Err(_) => Some(Note::Ignored(excerpt(text))),
    });
    Ok(lot.assemble().map_err(|fault| fault.at(first))?.at(first).noting(miscount))
}
