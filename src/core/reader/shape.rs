//! What one line looks like, judged on its own.

use super::fault::{Fault, excerpt};
use super::grid;
use super::symbols::{self, is_number};
use crate::core::board::Board;
use crate::core::geometry::{CELLS, SIDE};

const ROW: usize = SIDE as usize;
/// A run of marks this long is meant as a whole board, and not as a row or a word.
const SHORTEST_BOARD: usize = 20;
const SHORTEST_ROW: usize = 4;

pub enum Shape {
    Blank,
    /// A comment, a border or a lone bracket.
    Comment,
    Boards(Vec<Result<Board, Fault>>),
    /// Cells that may be a row of a grid. A blank cell is an empty string.
    Row(Vec<String>),
    Prose,
}

pub fn of(line: &str) -> Shape {
    let text = line.trim_ascii();
    if text.is_empty() && line != " ".repeat(ROW) && line.matches('\t').count() < ROW - 1 {
        return Shape::Blank;
    }
    if text.starts_with("//") || is_rule(text) {
        return Shape::Comment;
    }
    // `#` opens a comment unless the line makes sense with it as a mark.
    let may_be_comment = text.trim_start_matches('"').starts_with('#');
    let cells = cells(line);
    match (whole_boards(line, cells.as_deref(), may_be_comment), cells) {
        (Some(boards), _) if !may_be_comment || boards.iter().all(Result::is_ok) => {
            Shape::Boards(boards)
        }
        (None, Some(cells)) if is_row(&cells, line, may_be_comment) => Shape::Row(cells),
        _ if may_be_comment || text.ends_with(['[', '{']) => Shape::Comment,
        (_, Some(cells)) if cells.iter().all(String::is_empty) => Shape::Blank,
        _ if text.split(' ').any(is_part_of_a_board) => {
            Shape::Boards(vec![Err(Fault::NotABoard(excerpt(text)))])
        }
        _ => Shape::Prose,
    }
}

/// A board that is cut short or has a typo must not pass for a title. Vehicles and empty cells
/// double their marks far more often than a word doubles its letters.
fn is_part_of_a_board(word: &str) -> bool {
    let (mut doubles, mut has_doubled_capital) = (0, false);
    for pair in word.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]) {
        doubles += usize::from(pair[0].is_ascii_alphabetic() || pair[0] == b'.');
        has_doubled_capital |= pair[0].is_ascii_uppercase();
    }
    word.len() >= 2 * ROW && (3 * doubles >= word.len() || has_doubled_capital && doubles >= 2)
}

/// A line's fields, split at the first kind of separator that it has, without quotes or padding.
pub fn fields(line: &str) -> Vec<String> {
    let tidy = |field: &str| {
        let field = field.trim_matches(|c: char| c.is_ascii_whitespace() || "\"[](){}".contains(c));
        field.strip_suffix(".0").filter(|whole| is_number(whole)).unwrap_or(field).to_owned()
    };
    match ['\t', ';', ',', '|'].into_iter().find(|&separator| line.contains(separator)) {
        Some(separator) => line.split(separator).map(tidy).collect(),
        None => line.split_ascii_whitespace().map(tidy).filter(|field| !field.is_empty()).collect(),
    }
}

fn is_rule(text: &str) -> bool {
    let marks = || text.chars().filter(|&c| !" \t,;\"[]{}()|".contains(c));
    let only = |allowed: &str| marks().all(|c| allowed.contains(c));
    let is_bracket = only("") && text.contains(['[', ']', '{', '}', '(', ')']) && text.len() <= 4;
    // Six dashes are an empty row, and `##----` has a car in it.
    let is_line = only("-_") && marks().count() > ROW || only("#") && marks().count() > 3;
    is_bracket || text == "\"\"\"" || is_line || only("-=+*~:") && !only("-")
}

fn is_mark(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || ".-_#*@$%".contains(symbol)
}

fn is_cell(field: &str) -> bool {
    let is_one_mark = field.len() <= 1 && field.chars().all(|c| is_mark(c) || c == '+');
    is_one_mark || field.len() <= 3 && is_number(field)
}

fn run_together(text: &str) -> Option<Vec<String>> {
    let cell = |c: char| if c == ' ' { Some(String::new()) } else { is_mark(c).then(|| c.into()) };
    text.chars().map(cell).collect()
}

/// The line without its wrapping: `name = [ … ],`, a trailing remark, an exit arrow, side borders.
fn unwrapped(line: &str) -> &str {
    let remarks = [" //", " <", "=>", " ->", ">", "→", "←"];
    let remark = remarks.iter().filter_map(|mark| line.find(mark)).min();
    let line = &line[..remark.unwrap_or(line.len())];
    if let Some((_, inside)) = line.split_once(['[', '(', '{']) {
        return inside.rsplit_once([']', ')', '}']).map_or(inside, |(inside, _)| inside);
    }
    match line.trim_start_matches(' ').strip_prefix('|') {
        Some(inside) => inside.trim_ascii_end().strip_suffix('|').unwrap_or(inside),
        None => line,
    }
}

/// The line as cells, split or run together, if it can be read so.
fn cells(line: &str) -> Option<Vec<String>> {
    let inside = unwrapped(line);
    let fields = fields(inside);
    let filled: Vec<_> = fields.iter().filter(|field| !field.is_empty()).collect();
    let quoted = inside.split('"').nth(1).filter(|_| inside.matches('"').count() == 2);
    let (six, rest) = quoted.unwrap_or(inside).split_at_checked(ROW).unwrap_or(("", "short"));
    let is_remark = |word: &str| word == "#" || word.eq_ignore_ascii_case("exit");
    match filled[..] {
        [only] if only.len() >= ROW => run_together(only),
        [first, second, ..] if first.len() == ROW && is_remark(second) => run_together(first),
        _ if fields.len() < ROW && rest.trim_ascii().is_empty() => run_together(six),
        _ if fields.iter().all(|field| is_cell(field)) => Some(fields),
        [only] if !only.contains(' ') => run_together(only),
        _ => None,
    }
}

fn is_row(cells: &[String], line: &str, may_be_comment: bool) -> bool {
    if may_be_comment {
        return (ROW..=ROW + 2).contains(&cells.len()) && !line.trim_ascii().starts_with("# ")
            || cells.len() >= ROW && fields(line).len() >= ROW;
    }
    (SHORTEST_ROW..SHORTEST_BOARD).contains(&cells.len())
}

/// The boards on a line that holds whole ones. Only a list in brackets can hold several.
fn whole_boards(
    line: &str,
    cells: Option<&[String]>,
    may_be_comment: bool,
) -> Option<Vec<Result<Board, Fault>>> {
    let splits = |c: char| c.is_ascii_whitespace() || ",;:=&?|/\"[](){}".contains(c);
    let words: Vec<_> = line.split(splits).filter(|word| !word.is_empty()).collect();
    let words = match words.first() {
        Some(first) if may_be_comment && first.len() != CELLS && first.len() != ROW => &[][..],
        _ => &words[..],
    };
    let most = if line.trim_ascii_start().starts_with('[') { usize::MAX } else { 1 };
    let read = |text: &str| text.parse().or_else(|_| from_characters(text));
    let is_run = |word: &&str| word.chars().all(is_mark);

    let whole = words
        .iter()
        .filter(|word| word.chars().count() == CELLS && !word.contains('+') && !is_uuid(word));
    let boards: Vec<_> = whole.take(most).map(|word| read(word)).collect();
    if !boards.is_empty() {
        return Some(boards);
    }
    let is_prose = |word: &str| word.len() != ROW || !is_run(&word);
    let rows = words.split(|word| is_prose(word)).filter(|rows| rows.len() >= ROW);
    let boards: Vec<_> = rows.take(most).flat_map(|rows| from_rows(rows, most)).collect();
    if !boards.is_empty() {
        return Some(boards);
    }
    if let Some(board) = run_together(line).filter(|cells| cells.len() == CELLS)
        && let Ok(board) = symbols::board_from_cells(&board)
    {
        return Some(vec![Ok(board)]);
    }
    if let Some(cells) = cells.filter(|cells| cells.len() >= SHORTEST_BOARD) {
        return cells.iter().any(|cell| !cell.is_empty()).then(|| vec![from_flat(cells)]);
    }
    let split: Vec<_> = words.iter().take_while(|w| is_cell(w)).map(|&w| w.to_owned()).collect();
    if split.len() >= SHORTEST_BOARD {
        return Some(vec![from_flat(&split)]);
    }
    let long =
        words.iter().find(|word| word.len() >= SHORTEST_BOARD && is_run(word) && !is_uuid(word))?;
    let is_address = line.contains("://") && !line.contains("board=");
    (!is_address).then(|| vec![from_characters(long)])
}

/// It has 36 characters too, and may stand before a board as its name.
fn is_uuid(word: &str) -> bool {
    word.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && word.bytes().all(|b| b == b'-' || b.is_ascii_hexdigit())
}

fn from_characters(text: &str) -> Result<Board, Fault> {
    let cells: Vec<String> = text.chars().map(String::from).collect();
    if cells.len() == CELLS { symbols::board_from_cells(&cells) } else { from_square(&cells) }
}

/// Rows of six on one line. A word of six letters may stand before or after them.
fn from_rows(rows: &[&str], most: usize) -> Vec<Result<Board, Fault>> {
    let is_word = |row: &&str| grid::is_word(&run_together(row).unwrap_or_default(), &[]);
    let rows = if rows.len() > ROW && is_word(&rows[0]) { &rows[1..] } else { rows };
    if !rows.len().is_multiple_of(ROW) && !rows.get(ROW).is_some_and(is_word) {
        return vec![Err(Fault::Size(ROW, rows.len()))];
    }
    rows.chunks_exact(ROW)
        .take(most)
        .map(|rows| from_characters(&String::from_iter(rows.iter().copied())))
        .collect()
}

/// Split cells on one line, perhaps with a number before or after them.
fn from_flat(cells: &[String]) -> Result<Board, Fault> {
    let is_extra = |cells: &[String]| cells.iter().all(|cell| cell.is_empty() || is_number(cell));
    let readings = (0..2).filter_map(|skip| {
        let (board, after) = cells.get(skip..)?.split_at_checked(CELLS)?;
        (is_extra(&cells[..skip]) && is_extra(after) && after.len() < 3)
            .then(|| symbols::board_from_cells(board))
    });
    match readings.collect::<Vec<_>>()[..] {
        [Ok(first), Ok(second)] if first != second => Err(Fault::CellCount(cells.len())),
        [Ok(board), ..] | [.., Ok(board)] => Ok(board),
        [.., Err(ref fault)] => Err(fault.clone()),
        [] => from_square(cells),
    }
}

/// Any other number of cells: a board within a border, or one of the wrong size.
fn from_square(cells: &[String]) -> Result<Board, Fault> {
    let side = cells.len().isqrt();
    if side * side != cells.len() || side == 0 {
        return Err(Fault::CellCount(cells.len()));
    }
    let rows = cells.chunks(side).filter(|row| !grid::is_border(row)).map(<[_]>::to_vec);
    grid::board_from_rows(rows.collect()).map_err(|(_, fault)| fault)
}
