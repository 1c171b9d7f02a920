//! Rows of cells, and the walls, margins and numbers that may stand around them.

use super::fault::{Fault, excerpt};
use super::symbols::{Lot, is_empty_mark, is_mark, is_number};
use crate::core::geometry::{Direction, EXIT_ROW, SIDE};

const SIX: usize = SIDE as usize;

pub fn is_cell(field: &str) -> bool {
    let is_one_mark = field.len() <= 1 && field.chars().all(|c| is_mark(c) || c == '+');
    // A number, perhaps after a letter for its kind, as in `c1`.
    let number = field.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(field);
    is_one_mark || field.len() <= 3 && is_number(number)
}

/// For a row whose cells are run together.
pub fn check_row(text: &str, width: usize) -> Result<(), Fault> {
    match text.chars().find(|&c| !is_mark(c) && c != ' ') {
        Some(odd) => Err(Fault::NotACell(excerpt(&odd.to_string()))),
        None if text.len() != width => Err(Fault::RowLength(text.len())),
        None => Ok(()),
    }
}

/// The top or bottom of a wall around the board: eight of one mark.
pub fn is_border(cells: &[String]) -> bool {
    cells.len() == SIX + 2 && is_wall(&cells[0]) && cells.iter().all(|cell| *cell == cells[0])
}

fn is_wall(cell: &str) -> bool {
    !is_empty_mark(cell) && !matches!(cell, "0" | "o")
}

/// Whether cells read as a word or as column headings: a vehicle's mark always has its like beside
/// it or in a `near` row, and most letters of a word do not.
pub fn is_word(cells: &[String], near: &[&[String]]) -> bool {
    let is_lone = |&(index, cell): &(usize, &String)| {
        let beside = [index.wrapping_sub(1), index + 1].map(|other| cells.get(other));
        let mut around = beside.into_iter().chain(near.iter().map(|row| row.get(index)));
        is_wall(cell) && !matches!(cell.as_str(), "x" | "-1") && around.all(|c| c != Some(cell))
    };
    let has_empties = cells.iter().filter(|cell| matches!(cell.as_str(), "." | "-1")).count() > 1;
    let is_lower = |cell: &String| cell.chars().all(|c| c.is_ascii_lowercase());
    let is_capitalised =
        near.is_empty() && cells.iter().skip(1).all(is_lower) && !cells.iter().all(is_lower);
    is_capitalised || !has_empties && cells.iter().enumerate().filter(is_lone).count() >= 3
}

/// The pieces in some rows, or a fault and the row that it is on.
pub fn lot_from_rows(mut rows: Vec<Vec<String>>) -> Result<Lot, (usize, Fault)> {
    let width = |rows: &[Vec<String>]| rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_blank = |rows: &[Vec<String>], column: usize| {
        rows.iter().all(|row| row.get(column).is_none_or(String::is_empty))
    };
    // A blank margin is dropped only where the other side shows which six columns are meant.
    while width(&rows) > SIX && is_blank(&rows, 0) && !is_blank(&rows, SIX) {
        for row in &mut rows {
            row.drain(..row.len().min(1));
        }
    }
    if !is_blank(&rows, 0) && (SIX..width(&rows)).all(|column| is_blank(&rows, column)) {
        for row in &mut rows {
            row.truncate(SIX);
        }
    }
    let spare: Vec<_> = (0..width(&rows)).filter(|&column| is_blank(&rows, column)).collect();
    if width(&rows) - spare.len() == SIX {
        for row in &mut rows {
            let mut columns = 0..;
            row.retain(|_| columns.next().is_some_and(|column| !spare.contains(&column)));
        }
    }
    let exit = strip_sides(&mut rows);
    if let Some(odd) = rows.iter().position(|row| row.len() != SIX)
        && rows.iter().any(|row| row.len() != rows[0].len())
    {
        return Err((odd, Fault::RowLength(rows[odd].len())));
    }
    if (width(&rows), rows.len()) != (SIX, SIX) {
        let (width, height) = (width(&rows), rows.len());
        return Err((
            0,
            if height == 1 { Fault::CellCount(width) } else { Fault::Size(width, height) },
        ));
    }
    let (side, lane) = exit.unwrap_or((Direction::Right, EXIT_ROW.into()));
    Lot::of_cells(&rows.concat()).and_then(|lot| lot.with_exit_at(side, Some(lane))).map_err(|fault| {
        let holds =
            |row: &Vec<String>| matches!(&fault, Fault::Shape(mark, _) if row.iter().any(|cell| cell == mark.given()));
        (rows.iter().position(holds).unwrap_or(0), fault)
    })
}

/// Removes a wall, or a column that numbers the rows. A gap in the wall is the exit, on some side and in some lane.
fn strip_sides(rows: &mut Vec<Vec<String>>) -> Option<(Direction, usize)> {
    let corner = rows.first()?.first()?.clone();
    let is_numbered = |(index, row): (usize, &Vec<String>)| {
        row.len() == SIX + 1 && row[0] == (index + usize::from(corner == "1")).to_string()
    };
    if rows.iter().enumerate().all(is_numbered) {
        for row in rows {
            row.drain(..row.len().min(1));
        }
        return None;
    }
    let (mut inside, mut gaps) = (Vec::new(), Vec::new());
    for row in rows.iter().filter(|_| is_wall(&corner)) {
        let is_open = |cell: Option<&String>| cell != Some(&corner);
        let open: Vec<_> = (0..row.len()).filter(|&at| is_open(row.get(at))).collect();
        match (row.len().checked_sub(SIX)?, &open[..]) {
            (2, &[at @ 1..=SIX]) if rows.len() == SIX + 1 => {
                gaps.push((if inside.is_empty() { Direction::Up } else { Direction::Down }, at - 1))
            }
            (1 | 2, _) if is_open(row.first()) && !is_open(row.last()) => {
                gaps.push((Direction::Left, inside.len()));
                inside.push(row[row.len() - SIX - 1..][..SIX].to_vec());
            }
            (1 | 2, _) if !is_open(row.first()) => {
                gaps.extend(is_open(row.get(SIX + 1)).then_some((Direction::Right, inside.len())));
                inside.push(row[1..=SIX].to_vec());
            }
            _ => return None,
        }
    }
    if inside.len() != SIX || gaps.len() > 1 {
        return None;
    }
    *rows = inside;
    gaps.pop()
}

/// Whether rows are surely meant as a grid. Nearly every cell of one is empty, or has its like beside it.
pub fn is_a_grid(rows: &[&[String]]) -> bool {
    let at = |row: usize, column: usize| rows.get(row)?.get(column);
    let (mut lone, mut all) = (0, 0);
    for (y, row) in rows.iter().enumerate() {
        for (x, cell) in row.iter().enumerate() {
            let around =
                [at(y, x + 1), at(y, x.wrapping_sub(1)), at(y + 1, x), at(y.wrapping_sub(1), x)];
            lone += usize::from(is_wall(cell) && cell != "x" && !around.contains(&Some(cell)));
            all += 1;
        }
    }
    rows.len() > 1 && 4 * lone < all
}
