//! What one line looks like, judged on its own.

use super::decode::plain;
use super::fault::{Fault, excerpt};
use super::found::Found;
use super::rows::{self, is_cell};
use super::symbols::{self, is_mark, is_number};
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
    Boards(Vec<Result<Found, Fault>>),
    /// Cells that may be a row of a grid. A blank cell is an empty string.
    Row(Vec<String>),
    Prose,
}

pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub raw: String,
    /// With what editors do to typed text undone.
    pub text: String,
    pub shape: Shape,
}

impl Line {
    pub fn new(number: usize, raw: String) -> Self {
        let text: String = raw.chars().filter_map(plain).collect();
        Self { number, shape: shape(&text), raw, text }
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.shape, Shape::Blank)
    }

    pub fn is_sound_board(&self) -> bool {
        matches!(&self.shape, Shape::Boards(boards) if boards.iter().all(Result::is_ok))
    }

    /// Whether it is more than a blank, a comment or a border.
    pub fn says_something(&self) -> bool {
        match &self.shape {
            Shape::Blank | Shape::Comment => false,
            Shape::Row(cells) => {
                !rows::is_border(cells)
                    && !self.text.trim_ascii_start().starts_with('#')
                    && !cells.iter().all(|cell| ["", "-", "_"].contains(&cell.as_str()))
            }
            Shape::Boards(_) | Shape::Prose => true,
        }
    }
}

pub fn shape(line: &str) -> Shape {
    // A name may hold anything at all, so a board before one is read without it.
    if let Some((before, _)) = line.split_once(" # ")
        && before.len() >= CELLS
        && let boards @ Shape::Boards(_) = shape(before)
    {
        return boards;
    }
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
        _ if text.split(' ').any(is_part_of_a_board) || is_a_split_board(text) => {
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

/// Two words that would be as long as a board, but for what has come between them.
fn is_a_split_board(text: &str) -> bool {
    let words: Vec<_> = text.split(|c| !is_mark(c)).collect();
    let doubles = |word: &str| word.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]).count();
    words.windows(2).any(|pair| {
        (CELLS - 1..=CELLS).contains(&pair.concat().len()) && doubles(&pair.concat()) >= 3
    })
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

/// The boards on a line that holds whole ones.
fn whole_boards(
    line: &str,
    cells: Option<&[String]>,
    may_be_comment: bool,
) -> Option<Vec<Result<Found, Fault>>> {
    let splits = |c: char| c.is_ascii_whitespace() || ",;:=&?|/\"[](){}".contains(c);
    let words: Vec<_> = line.split(splits).filter(|word| !word.is_empty()).collect();
    let words = match words.first() {
        Some(first) if may_be_comment && first.len() != CELLS && first.len() != ROW => &[][..],
        _ => &words[..],
    };
    let is_run = |word: &&str| word.chars().all(is_mark);
    let boards = among_words(words);
    if boards.iter().any(Result::is_ok) || words.iter().any(|word| is_whole(word)) {
        return Some(boards);
    }
    let is_prose = |word: &str| word.len() != ROW || !is_run(&word);
    let rows = words.split(|word| is_prose(word)).filter(|rows| rows.len() >= ROW);
    let boards: Vec<_> = rows.flat_map(from_rows).collect();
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

fn is_whole(word: &str) -> bool {
    word.chars().count() == CELLS && !word.contains('+') && !is_uuid(word)
}

/// Each word that is a board or several run together, and one fault for each that was meant to be.
fn among_words(words: &[&str]) -> Vec<Result<Found, Fault>> {
    let read =
        |text: &str| text.parse::<Board>().map(Found::new).or_else(|_| from_characters(text));
    let (mut boards, mut broken) = (Vec::new(), String::new());
    for word in words.iter().copied().chain([""]) {
        let pieces = word
            .as_bytes()
            .chunks(CELLS)
            .map(|piece| read(str::from_utf8(piece).unwrap_or_default()));
        let whole: Vec<_> = match word.len() {
            _ if is_whole(word) => vec![read(word)],
            length if length.is_multiple_of(CELLS) && pieces.clone().all(|piece| piece.is_ok()) => {
                pieces.collect()
            }
            _ => Vec::new(),
        };
        if whole.is_empty()
            && !word.is_empty()
            && broken.len() + word.len() <= 2 * CELLS + 1
            && (is_part_of_a_board(word) || !broken.is_empty())
        {
            broken += word;
            continue;
        }
        if (CELLS / 2..).contains(&broken.len()) {
            boards.push(Err(Fault::NotABoard(excerpt(&broken))));
        }
        broken.clear();
        boards.extend(whole);
    }
    boards
}

/// It has 36 characters too, and may stand before a board as its name.
fn is_uuid(word: &str) -> bool {
    word.split('-').map(str::len).eq([8, 4, 4, 4, 12])
        && word.bytes().all(|b| b == b'-' || b.is_ascii_hexdigit())
}

fn from_characters(text: &str) -> Result<Found, Fault> {
    let cells: Vec<String> = text.chars().map(String::from).collect();
    if cells.len() == CELLS { symbols::board_from_cells(&cells) } else { from_square(&cells) }
}

/// Rows of six on one line. A word of six letters may stand before or after them.
fn from_rows(rows: &[&str]) -> Vec<Result<Found, Fault>> {
    let is_word = |row: &&str| rows::is_word(&run_together(row).unwrap_or_default(), &[]);
    let rows = if rows.len() > ROW && is_word(&rows[0]) { &rows[1..] } else { rows };
    if !rows.len().is_multiple_of(ROW) && !rows.get(ROW).is_some_and(is_word) {
        return vec![Err(Fault::Size(ROW, rows.len()))];
    }
    rows.chunks_exact(ROW)
        .map(|rows| from_characters(&String::from_iter(rows.iter().copied())))
        .collect()
}

/// Split cells on one line, perhaps with a number before or after them.
fn from_flat(cells: &[String]) -> Result<Found, Fault> {
    let is_extra = |cells: &[String]| cells.iter().all(|cell| cell.is_empty() || is_number(cell));
    let readings = (0..2).filter_map(|skip| {
        let (board, after) = cells.get(skip..)?.split_at_checked(CELLS)?;
        (is_extra(&cells[..skip]) && is_extra(after) && after.len() < 3)
            .then(|| symbols::board_from_cells(board))
    });
    match readings.collect::<Vec<_>>()[..] {
        [Ok(ref first), Ok(ref second)] if first != second => Err(Fault::CellCount(cells.len())),
        [Ok(ref board), ..] | [.., Ok(ref board)] => Ok(board.clone()),
        [.., Err(ref fault)] => Err(fault.clone()),
        [] => from_square(cells),
    }
}

/// Any other number of cells: a board within a border, or one of the wrong size.
fn from_square(cells: &[String]) -> Result<Found, Fault> {
    let side = cells.len().isqrt();
    if side * side != cells.len() || side == 0 {
        return Err(Fault::CellCount(cells.len()));
    }
    let rows = cells.chunks(side).filter(|row| !rows::is_border(row)).map(<[_]>::to_vec);
    rows::lot_from_rows(rows.collect()).map_err(|(_, fault)| fault)?.assemble()
}
