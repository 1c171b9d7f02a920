//! The frame around every saved value: a version line, one fact a line, and `end`. Lines stand
//! alone, so damage to one costs only that one, and a missing `end` shows a cut.

pub const VERSION: u32 = 1;
const MAGIC: &str = "gridlock ";
const END: &str = "end";

pub trait Document: Default {
    /// Takes one line, or gives `None` if it makes no sense.
    fn read_line(&mut self, line: &str) -> Option<()>;

    /// Appends whole lines.
    fn write_lines(&self, text: &mut String);
}

pub fn is_newer(text: &str) -> bool {
    let version = text.lines().next().and_then(|line| line.strip_prefix(MAGIC));
    version.and_then(|number| number.parse::<u64>().ok()).is_some_and(|n| n > VERSION.into())
}

pub fn write(document: &impl Document) -> String {
    let mut text = format!("{MAGIC}{VERSION}\n");
    document.write_lines(&mut text);
    text + END
}

/// All that can be read, and whether that was everything.
pub fn read<T: Document>(text: &str) -> (T, bool) {
    let mut document = T::default();
    let is_whole = read_lines(text, &mut |line| document.read_line(line));
    (document, is_whole)
}

fn read_lines(text: &str, take: &mut dyn FnMut(&str) -> Option<()>) -> bool {
    let header = format!("{MAGIC}{VERSION}\n");
    let body = text.strip_prefix(&header);
    let (mut is_whole, mut rest) = (body.is_some(), body.unwrap_or(text));
    while let Some((line, after)) = rest.split_once('\n') {
        is_whole &= take(line).is_some();
        rest = after;
    }
    // What follows the last line break is `end`, or a line cut short that must not be believed.
    is_whole && rest == END
}
