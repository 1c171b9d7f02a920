//! Six rows of six. A grid's end has to be clear before it is read, because the first six rows of
//! a seven-row board must not pass for a board.

use super::claim::{Claim, Window};
use crate::core::geometry::SIDE;
use crate::core::reader::fault::{Fault, excerpt};
use crate::core::reader::found::ReadResult;
use crate::core::reader::line::{Line, Shape, fields};
use crate::core::reader::rows::{self, is_border, is_word};
use crate::core::reader::symbols::{is_empty_mark, is_number};

const SIX: usize = SIDE as usize;
/// With more rows than this in one run, the input is grids back to back and not one large board.
const MOST_ROWS: usize = 5 * SIX;

struct Row<'a> {
    cells: &'a [String],
    line: &'a Line,
    /// Its place in the window.
    index: usize,
    has_gap_after: bool,
}

impl Row<'_> {
    /// Separators alone: an empty row of the board, or a spreadsheet's blank line.
    fn is_hollow(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }
}

struct Run<'a> {
    lines: &'a [Line],
    rows: Vec<Row<'a>>,
    has_ended: bool,
}

pub fn read(window: Window) -> Option<Claim> {
    let sound = Run::at_front(window).and_then(|run| run.claim());
    if sound.as_ref().is_some_and(|claim| claim.entries.iter().all(Result::is_ok)) {
        return sound;
    }
    with_a_damaged_row(window.lines).or(sound)
}

impl<'a> Run<'a> {
    /// `None` unless the first line is a row.
    fn at_front(Window { lines, is_cut_short }: Window<'a>) -> Option<Self> {
        let mut run = Self { lines, rows: Vec::new(), has_ended: !is_cut_short };
        for (index, line) in lines.iter().enumerate() {
            match (&line.shape, run.rows.last_mut()) {
                (Shape::Row(cells), _) if !is_border(cells) => {
                    run.rows.push(Row { cells, line, index, has_gap_after: false })
                }
                (_, None) => return None,
                (Shape::Blank, Some(last)) => last.has_gap_after = true,
                (Shape::Comment | Shape::Row(_), _) => {}
                _ => {
                    run.has_ended = true;
                    break;
                }
            }
            if run.rows.len() > MOST_ROWS {
                run.has_ended = false;
                break;
            }
        }
        run.drop_blank_lines();
        // A first row with a typo may read as a word, but the grids would be a row short without it.
        let unbroken = run
            .rows
            .iter()
            .position(|row| row.has_gap_after)
            .map_or(run.rows.len(), |last| last + 1);
        let is_needed = unbroken.is_multiple_of(SIX)
            && run.rows.iter().take(unbroken).all(|row| row.cells.len() == SIX)
            && (1..unbroken).all(|it| !run.is_title(it));
        run.rows
            .first()
            .is_some_and(|row| row.index == 0 && (is_needed || !run.is_title(0)))
            .then_some(run)
    }

    /// Where empty cells have a mark, rows of separators alone are blank lines.
    fn drop_blank_lines(&mut self) {
        let filled = self.rows.iter().filter(|row| !row.is_hollow()).take(SIX);
        let mut cells = filled.flat_map(|row| row.cells).filter(|cell| !cell.is_empty());
        let has_mark = cells.any(|cell| is_empty_mark(cell) || cell == "-1" || cell == "o")
            || self.rows.iter().all(|row| row.is_hollow() || !row.cells.contains(&String::new()));
        while let Some(index) =
            self.rows.iter().take(SIX + 1).position(Row::is_hollow).filter(|_| has_mark)
        {
            self.rows.remove(index);
            if let Some(row) = self.rows[..index].last_mut() {
                row.has_gap_after = true;
            }
        }
    }

    fn is_title(&self, index: usize) -> bool {
        let row = &self.rows[index];
        let near = [index.wrapping_sub(1), index + 1].map(|other| self.rows.get(other));
        let like_this = near.iter().flatten().filter(|other| other.cells.len() == row.cells.len());
        let near: Vec<_> = like_this.map(|other| other.cells).collect();
        let text = row.line.text.trim_ascii();
        let is_mid_grid =
            near.len() == 2 && !index.is_multiple_of(SIX) && !self.rows[index - 1].has_gap_after;
        near.is_empty() && (is_number(text) || text.starts_with('#'))
            || !is_mid_grid && is_word(row.cells, &near)
    }

    fn claim(&self) -> Option<Claim> {
        let (height, entry) = self.first_grid()?;
        let fit = self.rows[..height].iter().filter(|row| row.cells.len() >= SIX).count();
        (fit > 0 || height > 1)
            .then(|| Claim::block(self.rows[height - 1].index + 1, 8 * fit + 1, entry))
    }

    /// How many rows the first grid takes, and what they hold. `None` for rules and blank rows.
    fn first_grid(&self) -> Option<(usize, ReadResult)> {
        let count = self.rows.len();
        let is_end =
            |&end: &usize| end == count || self.rows[end - 1].has_gap_after || self.is_title(end);
        let end = (1..=count).find(is_end).unwrap_or(count);
        let rows = &self.rows[..end];
        let is_dashes = |row: &Row| row.cells.iter().all(|cell| cell == "-" || cell == "_");
        let is_whole = is_end(&SIX.min(count))
            || count.is_multiple_of(SIX) && (end + 1..SIX).all(|it| !is_end(&it));
        if end < SIX
            && count >= SIX
            && (is_end(&SIX) && !rows.iter().all(is_dashes)
                || is_whole && self.board(0..SIX).is_ok())
        {
            return Some((SIX, self.board(0..SIX)));
        }
        if end == SIX + 2 && is_dashes(&rows[0]) && is_dashes(&rows[SIX + 1]) {
            return Some((end, self.board(1..SIX + 1)));
        }
        if rows.iter().all(|row| row.is_hollow() || is_dashes(row)) && end < SIX {
            return None;
        }
        if end > SIX && rows.iter().take(SIX + 1).any(Row::is_hollow) {
            return self.among_hollow_rows(end);
        }
        // A later grid of the run may have a typo, which is no fault of the first.
        let is_followed = || {
            count.is_multiple_of(SIX)
                || with_a_damaged_row(&self.lines[rows[SIX].index..]).is_some()
        };
        let is_back_to_back = end.is_multiple_of(SIX)
            || !self.has_ended && end == count
            || end > SIX && self.board(0..SIX).is_ok() && is_followed();
        let height =
            if is_back_to_back && end >= SIX && rows[0].cells.len() <= SIX + 2 { SIX } else { end };
        Some((height, self.board(0..height)))
    }

    /// Blank cells are empty here, so leading hollow rows may or may not belong to the board.
    fn among_hollow_rows(&self, end: usize) -> Option<(usize, ReadResult)> {
        let leading = self.rows.iter().take_while(|row| row.is_hollow()).count();
        let ends_cleanly =
            |last: usize| (end - last).is_multiple_of(SIX) || self.rows[last].is_hollow();
        let starts = (0..=leading.min(end - SIX)).filter(|start| ends_cleanly(start + SIX));
        let legal: Vec<_> =
            starts.filter_map(|at| Some((at, self.board(at..at + SIX).ok()?.board))).collect();
        let doubt = Fault::Doubtful(legal.iter().map(|(_, board)| *board).collect());
        (leading < SIX).then(|| match legal[..] {
            [(start, _)] => (start + SIX, self.board(start..start + SIX)),
            [] => (end, self.board(leading..end)),
            _ => (end, Err(doubt.at(self.rows[0].line.number))),
        })
    }

    fn board(&self, range: std::ops::Range<usize>) -> ReadResult {
        let rows = &self.rows[range];
        let line = |index: usize| rows.get(index).unwrap_or(&self.rows[0]).line.number;
        let lot = rows::lot_from_rows(rows.iter().map(|row| row.cells.to_vec()).collect());
        let is_a_grid = || rows::is_a_grid(&rows.iter().map(|row| row.cells).collect::<Vec<_>>());
        let unknown = || {
            Fault::NotABoard(excerpt(&rows.first().unwrap_or(&self.rows[0]).line.text)).at(line(0))
        };
        let lot = lot.map_err(
            |(index, fault)| if is_a_grid() { fault.at(line(index)) } else { unknown() },
        )?;
        lot.assemble().map(|found| found.at(line(0))).map_err(|fault| fault.at(line(0)))
    }
}

fn is_sound(line: &Line) -> bool {
    matches!(&line.shape, Shape::Row(cells) if cells.len() == SIX)
}

/// A grid of which one row has a typo, or has been broken in two or joined to the next.
fn with_a_damaged_row(lines: &[Line]) -> Option<Claim> {
    let is_short = |line: &Line| matches!(&line.shape, Shape::Row(cells) if cells.len() == SIX - 1);
    let is_break =
        |three: &[Line]| three[1].is_blank() && (is_short(&three[0]) || is_short(&three[2]));
    // A line break in place of a row's first or last cell leaves a blank line inside the grid.
    let inside = lines.windows(3).take(SIX - 1).position(is_break).map(|before| before + 1);
    let all =
        lines.iter().enumerate().filter(|&(index, _)| Some(index) != inside).map(|(_, line)| line);
    let lines: Vec<_> = all
        .take_while(|line| !line.is_blank() && !line.is_sound_board())
        .take(2 * MOST_ROWS)
        .collect();
    let model = lines.iter().take(4).filter(|line| is_sound(line)).nth(1)?;
    let is_split = fields(&model.text).len() >= SIX;
    let cells = |line: &Line| match &line.shape {
        _ if is_sound(line) => SIX,
        Shape::Row(cells) if !is_split => cells.len(),
        _ if is_split => fields(&line.text).len(),
        _ => line.text.trim_ascii().chars().count(),
    };
    // Such a row is out by a cell or two, so the grid ends where the count comes nearest.
    let total = |end: usize| lines[..end].iter().map(|line| cells(line)).sum::<usize>();
    let end = (SIX - 1..=lines.len().min(SIX + 1))
        .min_by_key(|&end| (total(end).abs_diff(SIX * SIX), end != lines.len()))?;
    let (grid, rest) = lines.split_at(end);
    let left_over = rest.iter().take_while(|line| is_sound(line)).count();
    let odd: Vec<_> = grid.iter().filter(|line| !is_sound(line)).collect();
    let is_a_word = |line: &Line| {
        line.text.bytes().filter(u8::is_ascii_lowercase).count() > 3
            && !model.text.bytes().any(|b| b.is_ascii_lowercase())
    };
    let is_clean = left_over.is_multiple_of(SIX) || left_over > MOST_ROWS;
    if !is_clean
        || grid.len() - odd.len() >= SIX && !is_sound(grid[0])
        || !(1..=2).contains(&odd.len())
        || is_a_word(odd[0])
        || total(end).abs_diff(SIX * SIX) > if is_split { 5 } else { 2 }
    {
        return None;
    }
    let not_a_cell = fields(&odd[0].text).into_iter().find(|cell| !rows::is_cell(cell));
    let fault = if is_split {
        not_a_cell.map(|cell| Fault::NotACell(excerpt(&cell)))
    } else {
        rows::check_row(odd[0].text.trim_ascii(), SIX).err()
    };
    let fault = fault.unwrap_or(Fault::RowLength(cells(odd[0])));
    Some(Claim::block(end + usize::from(inside.is_some()), 8 * SIX, Err(fault.at(odd[0].number))))
}
