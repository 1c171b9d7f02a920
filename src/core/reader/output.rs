//! Collects entries, and decides whether prose was a title or a board gone wrong.

use super::fault::{Entry, Fault, ReadError, excerpt};

#[derive(Default)]
pub struct Output {
    pub entries: Vec<Entry>,
    any_board: bool,
    /// Lines that are titles if the right thing follows, each with whether it reads as a heading.
    prose: Vec<(ReadError, bool)>,
}

impl Output {
    const LONGEST_TITLE: usize = 50;

    pub fn prose(&mut self, text: &str, line: usize) {
        if self.prose.len() == Self::LONGEST_TITLE {
            self.reject_prose();
        }
        let is_heading = text.trim_ascii_end().ends_with(|c: char| c == ':' || c.is_ascii_digit());
        self.prose.push((Fault::NotABoard(excerpt(text)).at(line), is_heading));
    }

    /// A grid or a table, which may have any title.
    pub fn block(&mut self, entry: Entry) {
        self.prose.clear();
        self.one_liner(entry);
    }

    /// Among one-line boards, only the top of the file and headings such as "Level 2" are titles.
    pub fn one_liner(&mut self, entry: Entry) {
        self.prose.retain(|&(_, is_heading)| self.any_board && !is_heading);
        self.reject_prose();
        self.any_board = true;
        self.entries.push(entry);
    }

    pub fn reject_prose(&mut self) {
        self.entries.extend(self.prose.drain(..).map(|(error, _)| Err(error)));
    }
}
