//! Gathers the lines of a JSON document. Its end is told from its layout, so that it is parsed a few
//! times at most, however it is broken.

use super::decode::plain;
use super::fault::Fault;
use super::found::ReadResult;
use super::json;
use super::records::{AXIS, LENGTH};

/// A longer document is read a line at a time, so that memory stays bounded.
const LARGEST: usize = 4 << 20;

pub struct Document {
    pub first_line: usize,
    /// Each line with its line break.
    pub text: String,
    lines: usize,
    /// Its length without the blank space at its end.
    written: usize,
    is_broken: bool,
}

impl Document {
    pub fn opening(first_line: usize, line: &str) -> Option<Self> {
        let opens = line.trim_start_matches([' ', '\t', '\u{FEFF}']).starts_with(['{', '[']);
        opens.then(|| Self {
            first_line,
            text: format!("{line}\n"),
            lines: 1,
            written: line.trim_ascii_end().len(),
            is_broken: false,
        })
    }

    /// Whether it is whole on its first line, so that a pipe need not wait for the next.
    pub fn is_one_line(&self) -> bool {
        self.text.trim_ascii_end().ends_with(['}', ']']) && self.parse().is_ok()
    }

    /// Adds a line, unless that lies beyond the end. Lists of lists are grids, and no business of ours.
    pub fn takes(&mut self, line: &str) -> bool {
        let is_grid = self.lines == 1 && !self.text.contains('{') && !line.contains('{');
        let before = &self.text[..self.written];
        let (next, is_opening) = (line.trim_ascii(), ["[", "{"].contains(&line.trim_ascii_end()));
        // No JSON goes on in either of these ways.
        let follows_value = before.ends_with(['}', ']']) && !next.starts_with([']', '}', ',']);
        let starts_anew = (is_opening || self.text.starts_with("{\"") && line.starts_with('{'))
            && !before.ends_with([',', '[', ':']);
        let is_closed = before.ends_with("\n]") || before.ends_with("\n}");
        // In JSON Lines each line begins alike, even after one that was cut short.
        let is_alike = self.lines == 1 && line.get(..6).is_some_and(|it| self.text.starts_with(it));
        if is_grid
            || is_alike && !before.ends_with('[') && !before.ends_with("},")
            || starts_anew
            || follows_value && is_closed
            || self.text.len() > LARGEST
        {
            return false;
        }
        if follows_value && !next.is_empty() && !self.is_broken {
            self.is_broken = self.parse().is_err();
            if !self.is_broken {
                return false;
            }
        }
        self.lines += 1;
        if !next.is_empty() {
            self.written = self.text.len() + line.trim_ascii_end().len();
        }
        self.text.extend([line, "\n"]);
        true
    }

    /// Nothing, if its lines should speak for themselves, as they can where boards are strings.
    pub fn entries(&self) -> Vec<ReadResult> {
        let has_vehicles =
            || [LENGTH, AXIS].concat().iter().any(|key| self.text.contains(&format!("\"{key}\"")));
        match self.parse() {
            _ if !self.text.contains('{') => Vec::new(),
            Ok(entries) => entries,
            Err(error) if has_vehicles() => {
                vec![Err(Fault::Json.at(self.first_line + error.line().clamp(1, self.lines) - 1))]
            }
            Err(_) => Vec::new(),
        }
    }

    /// As people write it too: with any quotes, a comma after the last item, or no brackets round a list.
    fn parse(&self) -> serde_json::Result<Vec<ReadResult>> {
        let quoted = |line: &str| {
            if line.contains('"') {
                line.replace('\u{FEFF}', "")
            } else {
                line.chars().filter_map(plain).collect()
            }
        };
        let text = format!("[{}]", self.text.split_inclusive('\n').map(quoted).collect::<String>());
        let mut mended = String::new();
        for (index, piece) in text.split(',').enumerate() {
            let is_trailing = piece.trim_ascii_start().starts_with([']', '}']);
            mended.extend([if index == 0 || is_trailing { "" } else { "," }, piece]);
        }
        json::read(&mended, self.first_line)
    }
}
