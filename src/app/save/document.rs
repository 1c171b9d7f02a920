//! The frame around every saved value: a version line, one fact a line, and `end`. Lines stand
//! alone, so damage to one costs only that one, and a missing `end` shows a cut.

use std::fmt::Display;

pub const VERSION: u64 = 2;
const MAGIC: &str = "gridlock ";
const END: &str = "end";

pub trait Document: Default {
    /// Whether its lines are a set, so that two tabs' changes to it can both be kept.
    const IS_A_SET: bool = false;

    /// Takes one line, or gives `None` if it makes no sense.
    fn read_line(&mut self, line: &str) -> Option<()>;
    fn write_lines(&self, lines: &mut Lines);
}

#[derive(Default)]
pub struct Lines(pub String);

impl Lines {
    pub fn add(&mut self, line: impl Display) {
        // An import would break the line at a stray carriage return, and refuse the whole file.
        self.0 += &line.to_string().replace('\r', " ");
        self.0.push('\n');
    }

    pub fn add_all(&mut self, lines: impl IntoIterator<Item: Display>) {
        for line in lines {
            self.add(line);
        }
    }
}

pub fn version(text: &str) -> Option<u64> {
    text.lines().next()?.strip_prefix(MAGIC)?.parse().ok().filter(|&version| version > 0)
}

pub fn write(document: &impl Document) -> String {
    let mut lines = Lines(format!("{MAGIC}{VERSION}\n"));
    document.write_lines(&mut lines);
    lines.0 + END
}

/// Offers each line, and tells whether the text was whole and every line was taken.
pub fn read(text: &str, take: &mut dyn FnMut(&str) -> Option<()>) -> bool {
    let is_headed = version(text).is_some();
    // What follows the last line break is `end`, or a line cut short that must not be believed.
    let (body, last) = text.rsplit_once('\n').unwrap_or_default();
    let lines = body.split('\n').skip(usize::from(is_headed || body.is_empty()));
    lines.filter(|line| take(line).is_none()).count() == 0 && is_headed && last == END
}

/// `theirs`, with the lines that `own` has added to `base` or taken from it.
pub fn merged(base: &str, own: &str, theirs: &str) -> String {
    let has = |text: &str, line: &str| text.lines().any(|other| other == line);
    let is_fact = |line: &&str| *line != END && version(line).is_none();
    let kept = theirs.lines().filter(|line| has(own, line) == has(base, line));
    let added = own.lines().filter(|line| !has(base, line));
    let mut lines = Lines(format!("{MAGIC}{VERSION}\n"));
    lines.add_all(kept.chain(added).filter(is_fact));
    lines.0 + END
}
