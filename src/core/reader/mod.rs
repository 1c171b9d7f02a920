//! Reads boards as people keep them.
//!
//! Bytes become lines (`decode`). Those of a JSON `document` are read together, and the rest wait in a
//! short window. Each of the `formats` is offered the
//! front of that window, and either accounts for every line of a board or declines. The first that
//! reads a board wins. If none does, the nearest miss gives the one error, and a line that no format
//! claims is a title. Nothing in doubt is guessed, and whatever was assumed is noted.

mod decode;
mod document;
mod fault;
mod formats;
mod found;
mod json;
mod line;
mod records;
mod rows;
mod symbols;

pub use decode::lines_of;
pub use fault::{
    Column, EXAMPLE_BOARD, EXAMPLE_LIST, Fault, LONGEST_LINE, Name, ReadError, excerpt,
};
pub use found::{Found, Note, ReadResult};

use decode::Lines;
use document::Document;
use formats::{Claim, Window};
use line::{Line, Shape};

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
    document: Option<Document>,
    /// The first of a run of lines that no format claimed, and the first that is no heading.
    stray: Option<(ReadError, Option<ReadError>)>,
    has_read_any: bool,
    /// Whether what follows the last board is only a few words, such as a mail's last.
    is_signed_off: bool,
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
        self.close_document();
        self.settle(0);
        if let Some((first, _)) = self.stray.take().filter(|_| !self.is_signed_off) {
            self.give(Err(first));
        }
        self.entries
    }

    fn take(&mut self, text: Result<String, Fault>) {
        self.number += 1;
        let text = match text {
            Ok(text) if !decode::is_binary(&text) => text,
            text => return self.break_off(text.err().unwrap_or(Fault::Binary)),
        };
        let mut text = text.as_str();
        // As a mail quotes it.
        while let Some(quoted) = text.strip_prefix('>') {
            text = quoted.strip_prefix(' ').unwrap_or(quoted);
        }
        if self.document.as_mut().is_some_and(|document| document.takes(text)) {
            return;
        }
        self.close_document();
        self.document = Document::opening(self.number, text);
        match &self.document {
            None => self.wait(Line::new(self.number, text.into())),
            Some(document) if document.is_one_line() => self.close_document(),
            Some(_) => {}
        }
    }

    fn close_document(&mut self) {
        let Some(document) = self.document.take() else { return };
        let entries = document.entries();
        if entries.is_empty() {
            for (text, number) in document.text.lines().zip(document.first_line..) {
                self.wait(Line::new(number, text.into()));
            }
        } else {
            self.settle(0);
            self.accept(Claim { lines: 0, entries, fit: Claim::SURE, takes_any_title: true });
        }
    }

    fn wait(&mut self, line: Line) {
        // A board on a line of its own is answered at once, so that a pipe need not wait.
        let is_whole =
            line.is_sound_board() || line.is_blank() && formats::is_one_grid(&self.waiting);
        self.waiting.push(line);
        if is_whole || self.waiting.len() >= 2 * WINDOW {
            self.settle(if is_whole { 0 } else { WINDOW });
        }
    }

    /// For a line that cannot be looked at.
    fn break_off(&mut self, fault: Fault) {
        let was_in_binary = self.is_in_binary;
        self.is_in_binary |= fault == Fault::Binary;
        self.close_document();
        self.settle(0);
        self.stray = None;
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
        let is_among_lines = self.has_read_any && !takes_any_title;
        let stray = self.stray.take().and_then(|(_, odd)| odd).filter(|_| is_among_lines);
        self.is_signed_off = !is_among_lines;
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
            self.is_signed_off &=
                matches!(line.shape, Shape::Prose) && !line.text.contains(char::is_numeric);
            let (_, odd) = self.stray.get_or_insert_with(|| (error.clone(), None));
            *odd = odd.take().or((!is_heading).then_some(error));
        }
        1
    }

    fn give(&mut self, entry: ReadResult) {
        self.is_in_binary &= entry.is_err();
        if !self.is_in_binary {
            self.entries.push(entry);
        }
    }
}
