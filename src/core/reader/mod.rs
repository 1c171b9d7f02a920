//! Reads boards as people keep them: one a line, as grids, or as tables of vehicles.
//!
//! Bytes become lines (`lines`), and each line is sorted by its shape (`shape`). Rows gather into
//! a `grid` or a `table`, and `symbols` decides what each mark means. A reading that is in doubt is
//! refused, never guessed. The reader holds a few lines at most, so it can stream.

mod fault;
mod grid;
mod lines;
mod output;
mod shape;
mod symbols;
mod table;

pub use fault::{Column, Entry, Fault, LONGEST_LINE, Name, ReadError, excerpt};
use grid::Grids;
pub use lines::lines_of;
use lines::{Lines, plain};
use output::Output;
use shape::Shape;
use table::Table;

/// Every board and fault in a whole file, in order.
pub fn read_all(bytes: &[u8]) -> Vec<Entry> {
    let mut reader = Reader::default();
    let mut entries = reader.feed(bytes);
    entries.extend(reader.finish());
    entries
}

#[derive(Default)]
pub struct Reader {
    lines: Lines,
    number: usize,
    grids: Grids,
    table: Option<Table>,
    output: Output,
}

impl Reader {
    /// Takes the next bytes, cut anywhere, and gives the entries that they complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Entry> {
        for &byte in bytes {
            if let Some(line) = self.lines.push(byte) {
                self.take(line);
            }
        }
        std::mem::take(&mut self.output.entries)
    }

    pub fn finish(mut self) -> Vec<Entry> {
        if let Some(line) = self.lines.finish() {
            self.take(Ok(line));
        }
        self.close_table();
        self.grids.flush(&mut self.output);
        self.output.reject_prose();
        self.output.entries
    }

    fn take(&mut self, line: Result<String, Fault>) {
        self.number += 1;
        let line: Result<String, _> = line.map(|text| text.chars().filter_map(plain).collect());
        let text = line.as_deref().unwrap_or_default();
        let shape =
            line.as_ref().map_or_else(|f| Shape::Boards(vec![Err(f.clone())]), |t| shape::of(t));
        let header = Table::from_header(text, self.number);
        let starts_anew = header.is_some() || matches!(shape, Shape::Boards(_));
        if !starts_anew && self.table.as_mut().is_some_and(|t| t.take(text, &shape, self.number)) {
            return;
        }
        self.close_table();
        if header.is_some() {
            self.grids.flush(&mut self.output);
            self.table = header;
            return;
        }
        match shape {
            Shape::Blank => self.grids.leave_gap(&mut self.output),
            Shape::Comment => {}
            Shape::Row(cells) => self.grids.push(cells, text, self.number, &mut self.output),
            Shape::Prose => {
                self.grids.flush(&mut self.output);
                self.output.prose(text, self.number);
            }
            Shape::Boards(boards) => {
                self.grids.flush(&mut self.output);
                for board in boards {
                    self.output.one_liner(board.map_err(|fault| fault.at(self.number)));
                }
            }
        }
    }

    fn close_table(&mut self) {
        if let Some(table) = self.table.take() {
            self.output.block(table.into_board());
        }
    }
}
