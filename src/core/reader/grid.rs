//! Gathers rows into grids. Rows wait here until it is clear where each grid ends, because the
//! first six rows of a seven-row board must not pass for a board.

use super::fault::{Entry, Fault};
use super::output::Output;
use super::symbols::{self, is_empty_mark, is_number};
use crate::core::board::Board;
use crate::core::geometry::{EXIT_ROW, SIDE};

const SIX: usize = SIDE as usize;
/// With this many rows waiting, the input is grids back to back and not one large board.
const MOST_WAITING: usize = 5 * SIX;

struct Row {
    cells: Vec<String>,
    text: String,
    line: usize,
    gap_after: bool,
}

impl Row {
    /// Separators alone: an empty row of the board, or a spreadsheet's blank line.
    fn is_hollow(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }
}

#[derive(Default)]
pub struct Grids {
    rows: Vec<Row>,
}

impl Grids {
    pub fn push(&mut self, cells: Vec<String>, text: &str, line: usize, output: &mut Output) {
        if !is_border(&cells) {
            self.rows.push(Row { cells, text: text.to_owned(), line, gap_after: false });
        }
        while self.rows.len() > MOST_WAITING {
            self.peel(false, output);
        }
    }

    pub fn leave_gap(&mut self, output: &mut Output) {
        if let Some(last) = self.rows.last_mut() {
            last.gap_after = true;
        }
        if self.rows.len() == SIX && self.board(0..SIX).is_ok() {
            self.flush(output);
        }
    }

    pub fn flush(&mut self, output: &mut Output) {
        while !self.rows.is_empty() {
            self.peel(true, output);
        }
    }

    /// Takes one title, grid or fault off the front. `ended` says that no more rows follow.
    fn peel(&mut self, ended: bool, output: &mut Output) {
        if self.is_title(0) {
            let Row { text, line, .. } = self.rows.remove(0);
            if !text.trim_ascii_start().starts_with('#') {
                output.prose(&text, line);
            }
            return;
        }
        if self.drop_blank_lines() {
            return;
        }
        let (height, entry) = self.first_grid(ended);
        self.rows.drain(..height);
        if let Some(entry) = entry {
            output.block(entry);
        }
    }

    fn is_title(&self, index: usize) -> bool {
        let row = &self.rows[index];
        let near = [index.wrapping_sub(1), index + 1].map(|other| self.rows.get(other));
        let like_this = near.iter().flatten().filter(|other| other.cells.len() == row.cells.len());
        let near: Vec<_> = like_this.map(|other| &other.cells[..]).collect();
        let text = row.text.trim_ascii();
        let is_stray = near.is_empty() && (is_number(text) || text.starts_with('#'));
        is_stray || is_word(&row.cells, &near)
    }

    /// Where empty cells have a mark, rows of separators alone are blank lines.
    fn drop_blank_lines(&mut self) -> bool {
        let filled = self.rows.iter().filter(|row| !row.is_hollow()).take(SIX);
        let mut cells = filled.flat_map(|row| &row.cells).filter(|cell| !cell.is_empty());
        let has_mark = cells.any(|cell| is_empty_mark(cell) || cell == "-1" || cell == "o")
            || self.rows.iter().all(|row| row.is_hollow() || !row.cells.contains(&String::new()));
        let hollow = self.rows.iter().take(SIX + 1).position(Row::is_hollow).filter(|_| has_mark);
        if let Some(index) = hollow {
            self.rows.remove(index);
            if let Some(before) = self.rows.get_mut(index.wrapping_sub(1)) {
                before.gap_after = true;
            }
        }
        hollow.is_some()
    }

    /// How many rows the first grid takes, and what they hold.
    fn first_grid(&self, ended: bool) -> (usize, Option<Entry>) {
        let count = self.rows.len();
        let is_end =
            |&end: &usize| end == count || self.rows[end - 1].gap_after || self.is_title(end);
        let first_end = (1..=count).find(is_end).unwrap_or(count);
        let rows = &self.rows[..first_end];
        let is_dashes = |row: &Row| row.cells.iter().all(|cell| cell == "-" || cell == "_");
        if first_end < SIX && count >= SIX && is_end(&SIX) && self.board(0..SIX).is_ok() {
            return (SIX, Some(self.board(0..SIX)));
        }
        if first_end == SIX + 2 && is_dashes(&rows[0]) && is_dashes(&rows[SIX + 1]) {
            return (first_end, Some(self.board(1..SIX + 1)));
        }
        if rows.iter().all(|row| row.is_hollow() || is_dashes(row)) && first_end < SIX {
            return (first_end, None);
        }
        if first_end > SIX && rows.iter().take(SIX + 1).any(Row::is_hollow) {
            return self.among_hollow_rows(first_end);
        }
        let back_to_back = first_end.is_multiple_of(SIX) || !ended && first_end == count;
        let height = if back_to_back && rows[0].cells.len() <= SIX + 2 { SIX } else { first_end };
        (height, Some(self.board(0..height)))
    }

    /// Blank cells are empty here, so leading hollow rows may or may not belong to the board.
    fn among_hollow_rows(&self, end: usize) -> (usize, Option<Entry>) {
        let leading = self.rows.iter().take_while(|row| row.is_hollow()).count();
        if leading >= SIX {
            return (1, None);
        }
        let ends_cleanly =
            |last: usize| (end - last).is_multiple_of(SIX) || self.rows[last].is_hollow();
        let starts = (0..=leading.min(end - SIX)).filter(|start| ends_cleanly(start + SIX));
        let legal: Vec<_> =
            starts.filter(|&start| self.board(start..start + SIX).is_ok()).collect();
        match legal[..] {
            [start] => (start + SIX, Some(self.board(start..start + SIX))),
            [] => (end, Some(self.board(leading..end))),
            _ => (end, Some(Err(Fault::AmbiguousRows.at(self.rows[0].line)))),
        }
    }

    fn board(&self, range: std::ops::Range<usize>) -> Entry {
        let rows = &self.rows[range];
        board_from_rows(rows.iter().map(|row| row.cells.clone()).collect())
            .map_err(|(row, fault)| fault.at(rows.get(row).unwrap_or(&self.rows[0]).line))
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

/// The board in some rows, or a fault and the row that it is on.
pub fn board_from_rows(mut rows: Vec<Vec<String>>) -> Result<Board, (usize, Fault)> {
    let width = |rows: &[Vec<String>]| rows.iter().map(Vec::len).max().unwrap_or(0);
    let is_blank = |rows: &[Vec<String>], column: usize| {
        rows.iter().all(|row| row.get(column).is_none_or(String::is_empty))
    };
    // A blank margin is dropped only where the other side shows which six columns are meant.
    while width(&rows) > SIX && is_blank(&rows, 0) && !is_blank(&rows, SIX) {
        rows.iter_mut().for_each(drop_first);
    }
    if !is_blank(&rows, 0) && (SIX..width(&rows)).all(|column| is_blank(&rows, column)) {
        rows.iter_mut().for_each(|row| row.truncate(SIX));
    }
    let spare: Vec<_> = (0..width(&rows)).filter(|&column| is_blank(&rows, column)).collect();
    if width(&rows) - spare.len() == SIX {
        for row in &mut rows {
            let mut columns = 0..;
            row.retain(|_| columns.next().is_some_and(|column| !spare.contains(&column)));
        }
    }
    strip_sides(&mut rows);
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
    symbols::board_from_cells(&rows.concat()).map_err(|fault| {
        let holds =
            |row: &Vec<String>| matches!(&fault, Fault::Shape(mark, _) if row.iter().any(|cell| cell == mark.given()));
        (rows.iter().position(holds).unwrap_or(0), fault)
    })
}

fn drop_first(row: &mut Vec<String>) {
    row.drain(..row.len().min(1));
}

/// Removes side walls, which may have a gap at the exit, or a column that numbers the rows.
fn strip_sides(rows: &mut [Vec<String>]) {
    let Some(corner) = rows.first().and_then(|row| row.first()).cloned() else { return };
    let is_walled = |(index, row): (usize, &Vec<String>)| {
        let at_exit = index == usize::from(EXIT_ROW) && (SIX + 1..=SIX + 2).contains(&row.len());
        row.first() == Some(&corner) && (at_exit || row.len() == SIX + 2 && row[SIX + 1] == corner)
    };
    let is_numbered = |(index, row): (usize, &Vec<String>)| {
        row.len() == SIX + 1 && row[0] == (index + usize::from(corner == "1")).to_string()
    };
    if is_wall(&corner) && rows.iter().enumerate().all(is_walled)
        || rows.iter().enumerate().all(is_numbered)
    {
        for row in rows {
            drop_first(row);
            row.truncate(SIX);
        }
    }
}
