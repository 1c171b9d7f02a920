//! Reads boards as people keep them.
//!
//! Bytes become lines (`decode`), which wait in a short window. Each of the `formats` is offered the
//! front of that window, and either accounts for every line of a board or declines. The first that
//! reads a board wins. If none does, the nearest miss gives the one error, and a line that no format
//! claims is a title. Nothing in doubt is guessed, and whatever was assumed is noted.

mod decode;
mod fault;
mod formats;
mod found;
mod line;
mod records;
mod rows;
mod symbols;

pub use decode::lines_of;
pub use fault::{Column, Fault, LONGEST_LINE, Name, ReadError, excerpt};
pub use found::{Found, Note, ReadResult};

use decode::Lines;
use formats::{Claim, Window};
use line::Line;

/// More lines than any one board takes, outside a JSON document.
const WINDOW: usize = 96;

/// Every board and fault in a whole file, in order.
pub fn read_all(bytes: &[u8]) -> Vec<ReadResult> {
    let mut reader = Reader::default();
    let mut entries = reader.feed(bytes);
    entries.extend(reader.finish());
    entries
}

#[derive(Default)]
pub struct Reader {
    lines: Lines,
    number: usize,
    waiting: Vec<Line>,
    document: formats::OpenDocument,
    /// The first of a run of lines that no format claimed, and the first that is no heading.
    stray: Option<(ReadError, Option<ReadError>)>,
    has_read_any: bool,
    /// After bytes that are not text, there is nothing more to say until the next board.
    is_in_binary: bool,
    entries: Vec<ReadResult>,
}

impl Reader {
    /// Takes the next bytes, cut anywhere, and gives the entries that they complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<ReadResult> {
        for &byte in bytes {
            if let Some(line) = self.lines.push(byte) {
                self.take(line);
            }
        }
        std::mem::take(&mut self.entries)
    }

    pub fn finish(mut self) -> Vec<ReadResult> {
        if let Some(line) = self.lines.finish() {
            self.take(Ok(line));
        }
        self.settle(0);
        self.reject_strays();
        self.entries
    }

    fn take(&mut self, text: Result<String, Fault>) {
        self.number += 1;
        let line = match text {
            Ok(text) if !decode::is_binary(&text) => Line::new(self.number, text),
            text => return self.break_off(text.err().unwrap_or(Fault::Binary)),
        };
        let is_in_document = self.document.takes(&line);
        // A board on a line of its own is answered at once, so that a pipe need not wait.
        let is_whole =
            line.is_sound_board() || line.is_blank() && formats::is_one_grid(&self.waiting);
        self.waiting.push(line);
        if !is_in_document && (is_whole || self.waiting.len() >= 2 * WINDOW) {
            self.settle(if is_whole { 0 } else { WINDOW });
        }
    }

    /// For a line that cannot be looked at.
    fn break_off(&mut self, fault: Fault) {
        let was_in_binary = self.is_in_binary;
        self.is_in_binary |= fault == Fault::Binary;
        self.settle(0);
        (self.stray, self.document) = (None, Default::default());
        self.is_in_binary |= fault == Fault::Binary;
        if !was_in_binary {
            self.entries.push(Err(fault.at(self.number)));
        }
    }

    /// Reads from the front, until no more than `keep` lines wait.
    fn settle(&mut self, keep: usize) {
        let (waiting, mut done) = (std::mem::take(&mut self.waiting), 0);
        while waiting.len() - done > keep {
            let lines = &waiting[done..];
            done += match formats::read(Window { lines, is_cut_short: keep > 0 }) {
                Some(claim) => self.accept(claim),
                None => self.pass_over(&lines[0]),
            };
        }
        self.waiting = waiting;
        self.waiting.drain(..done);
    }

    fn accept(&mut self, Claim { lines, entries, takes_any_title, .. }: Claim) -> usize {
        // Between one-line boards only a heading is a title, since the rest may be a board gone wrong.
        let stray = self
            .stray
            .take()
            .and_then(|(_, odd)| odd)
            .filter(|_| self.has_read_any && !takes_any_title);
        self.has_read_any = true;
        for entry in stray.map(Err).into_iter().chain(entries) {
            self.give(entry);
        }
        lines.max(1)
    }

    fn pass_over(&mut self, line: &Line) -> usize {
        if line.says_something() {
            let error = Fault::NotABoard(excerpt(&line.text)).at(line.number);
            let is_heading =
                line.text.trim_ascii_end().ends_with(|c: char| c == ':' || c.is_ascii_digit());
            let (_, odd) = self.stray.get_or_insert_with(|| (error.clone(), None));
            *odd = odd.take().or((!is_heading).then_some(error));
        }
        1
    }

    fn reject_strays(&mut self) {
        if let Some((first, _)) = self.stray.take() {
            self.give(Err(first));
        }
    }

    fn give(&mut self, entry: ReadResult) {
        self.is_in_binary &= entry.is_err();
        if !self.is_in_binary {
            self.entries.push(entry);
        }
    }
}
