//! The frame around every saved value: a version line, one fact a line, and `end`. Lines stand
//! alone, so damage to one costs only that one, and a missing `end` shows a cut.

use std::fmt::Display;

use super::format::{Format, Kind};

const MAGIC: &str = "gridlock ";
const END: &str = "end";

pub trait Document: Default {
    const KIND: Kind;

    /// Takes one line, or gives `None` if it makes no sense.
    fn read_line(&mut self, line: &str) -> Option<()>;

    fn write_lines(&self, lines: &mut Lines);
}

#[derive(Default)]
pub struct Lines(String);

impl Lines {
    pub fn add(&mut self, line: impl Display) {
        // An import would break the line at a stray carriage return, and refuse the whole file.
        self.0 += &line.to_string().replace('\r', " ");
        self.0.push('\n');
    }
}

impl From<Lines> for String {
    fn from(lines: Lines) -> Self {
        lines.0
    }
}

pub fn version(text: &str) -> Option<u64> {
    text.lines().next()?.strip_prefix(MAGIC)?.parse().ok().filter(|&version| version > 0)
}

pub fn write(document: &impl Document, format: Format) -> String {
    let mut lines = Lines::default();
    lines.add(format_args!("{MAGIC}{}", format.version()));
    document.write_lines(&mut lines);
    lines.0 + END
}

/// All that can be read, and whether that was everything.
pub fn read<T: Document>(text: &str, format: Format) -> (T, bool) {
    let mut document = T::default();
    let is_whole = read_lines(text, format, T::KIND, &mut |line| document.read_line(line));
    (document, is_whole)
}

fn read_lines(
    text: &str,
    format: Format,
    kind: Kind,
    take: &mut dyn FnMut(&str) -> Option<()>,
) -> bool {
    let version = version(text);
    // What follows the last line break is `end`, or a line cut short that must not be believed.
    let (body, last) = text.rsplit_once('\n').unwrap_or_default();
    let written = body.split('\n').skip(usize::from(version.is_some() || body.is_empty()));
    let lines = format.upgrade(version.unwrap_or(format.version()), kind, written);
    let unread = lines.iter().filter(|line| take(line).is_none()).count();
    unread == 0 && version.is_some() && last == END
}
