//! Carries progress to another browser, as a file or as a code.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};

use super::attempt::SavedAttempt;
use super::document::{Document, Lines, VERSION};
use super::library::Library;
use super::note::Note;
use super::progress::Progress;
use super::version_1;
use crate::app::text::{Text, msg};
use crate::core::reader::lines_of;

/// The most that the game takes from a file or a paste.
pub const LARGEST_FILE: usize = 4_000_000;

const MAGIC: &str = "gridlock-progress ";
const END: &[u8] = b"\nend\n";
/// It marks each line of a note, which could otherwise be empty, or be taken for a heading.
const NOTE_LINE: char = ':';
pub const CODE_PREFIX: &str = "GRIDLOCK-";

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    Empty,
    NotProgress,
    Newer,
    Incomplete,
    /// A line, counted from 1.
    Damaged(usize),
}

impl From<Refusal> for Text {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::TooLarge => msg::IMPORT_TOO_LARGE,
            Refusal::Empty => msg::IMPORT_EMPTY,
            Refusal::NotProgress => msg::IMPORT_NOT_PROGRESS,
            Refusal::Newer => msg::IMPORT_NEWER,
            Refusal::Incomplete => msg::IMPORT_INCOMPLETE,
            Refusal::Damaged(number) => msg::ImportDamaged { number }.into(),
        }
    }
}

/// How much an import added.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub results: usize,
    pub puzzles: usize,
    pub attempts: usize,
    pub drafts: usize,
    /// Training's.
    pub deals: usize,
    pub has_notes: bool,
    /// Puzzles for which My puzzles had no room.
    pub left_out: usize,
    /// Unfinished games that would have replaced a later one, or found no room.
    pub passed_over: usize,
}

impl From<&Imported> for Text {
    fn from(imported: &Imported) -> Self {
        let &Imported {
            results,
            puzzles,
            attempts: games,
            drafts,
            deals,
            left_out,
            passed_over,
            ..
        } = imported;
        if *imported == Imported::default() {
            return msg::IMPORTED_NOTHING;
        }
        let no_room = msg::ImportNoRoom { most: Library::CAPACITY, puzzles: left_out };
        let sentences = [
            (results + puzzles + games > 0)
                .then(|| msg::Imported { results, puzzles, games }.into()),
            (drafts > 0).then(|| msg::ImportedDrafts { count: drafts }.into()),
            (deals > 0).then(|| msg::ImportedDeals { count: deals }.into()),
            imported.has_notes.then_some(msg::IMPORTED_NOTES),
            (left_out > 0).then(|| no_room.into()),
            (passed_over > 0).then(|| msg::ImportLeftOut { games: passed_over }.into()),
        ];
        Self::sentences(sentences.into_iter().flatten())
    }
}

pub(super) fn write(progress: &Progress) -> String {
    let mut lines = Lines(format!("{MAGIC}{VERSION}\n[record]\n"));
    progress.record.write_lines(&mut lines);
    lines.add("[deal]");
    progress.deal.write_lines(&mut lines);
    lines.add("[library]");
    progress.library.write_lines(&mut lines);
    lines.add("[drafts]");
    progress.drafts.write_lines(&mut lines);
    for (id, attempt) in &progress.attempts {
        lines.add(format_args!("[attempt {id}]"));
        attempt.write_lines(&mut lines);
    }
    for (name, note) in &progress.notes {
        lines.add(format_args!("[note {name}]"));
        lines.add_all(note.0.iter().map(|line| format!("{NOTE_LINE}{line}")));
    }
    lines.0 + "end\n"
}

/// Takes a file or a code, of any version so far.
pub fn read(bytes: &[u8]) -> Result<Progress, Refusal> {
    let lines = unwrapped(bytes)?;
    let lines = lines.iter().map(|line| line.trim_start_matches('\u{FEFF}').trim_ascii());
    let mut lines: Vec<_> = lines.zip(1..).filter(|(line, _)| !line.is_empty()).collect();
    let (header, _) = lines.first().ok_or(Refusal::Empty)?;
    let version = match header.strip_prefix(MAGIC).and_then(|version| version.parse().ok()) {
        None | Some(0) => return Err(Refusal::NotProgress),
        Some(version) if version > VERSION => return Err(Refusal::Newer),
        Some(version) => version,
    };
    lines.pop_if(|(line, _)| *line == "end").ok_or(Refusal::Incomplete)?;
    let (mut progress, mut section) = (Progress::default(), "");
    for &(line, number) in &lines[1..] {
        let is_read = match line.strip_prefix('[').and_then(|line| line.strip_suffix(']')) {
            Some(heading) => {
                section = heading;
                open_section(heading, &mut progress)
            }
            None => read_line(section, line, version, &mut progress),
        };
        is_read.ok_or(Refusal::Damaged(number))?;
    }
    if version == 1 {
        for (id, attempt) in &mut progress.attempts {
            attempt.is_replay =
                progress.record.summaries.iter().any(|(other, it)| other == id && it.stars > 0);
        }
    }
    Ok(progress)
}

fn open_section(heading: &str, progress: &mut Progress) -> Option<()> {
    if let Some(id) = heading.strip_prefix("attempt ") {
        progress.attempts.push((id.parse().ok()?, SavedAttempt::default()));
        return Some(());
    }
    if let Some(name) = heading.strip_prefix("note ") {
        progress.notes.push((name.into(), Note::default()));
        return name.chars().all(|it| it.is_ascii_lowercase() || it == '-').then_some(());
    }
    (["record", "deal", "library", "drafts"].contains(&heading)
        || version_1::OUTCOMES.contains(&heading))
    .then_some(())
}

fn read_line(section: &str, line: &str, version: u64, progress: &mut Progress) -> Option<()> {
    match section {
        "record" => progress.record.read_line(line),
        "deal" => progress.deal.read_line(line),
        "library" => progress.library.read_line(line),
        "drafts" => progress.drafts.read_line(line),
        _ if section.starts_with("note ") => {
            progress.notes.last_mut()?.1.read_line(line.strip_prefix(NOTE_LINE)?)
        }
        _ if version_1::OUTCOMES.contains(&section) => {
            version_1::read_outcome(section, line, progress)
        }
        _ if version == 1 => version_1::read_attempt(line, &mut progress.attempts.last_mut()?.1),
        _ => progress.attempts.last_mut()?.1.read_line(line),
    }
}

/// An export in a form that survives being pasted through a chat or an e-mail.
pub fn code(export: &str) -> String {
    format!("{CODE_PREFIX}{}", Base64::encode_string(export.as_bytes()))
}

/// Whether these bytes are an export, or hold a code.
pub fn is_progress(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC.as_bytes()) || String::from_utf8_lossy(bytes).contains(CODE_PREFIX)
}

fn unwrapped(bytes: &[u8]) -> Result<Vec<String>, Refusal> {
    if bytes.len() > LARGEST_FILE {
        return Err(Refusal::TooLarge);
    }
    let lines = lines_of(bytes);
    let text = lines.concat();
    match text.split_once(CODE_PREFIX).filter(|_| !text.contains(MAGIC)) {
        Some((_, code)) => decoded(code).ok_or(Refusal::Incomplete),
        None => Ok(lines),
    }
}

/// A code may be wrapped, quoted or followed by more words. Whatever follows its `end` is dropped.
fn decoded(code: &str) -> Option<Vec<String>> {
    let mut code: String =
        code.chars().filter(|&c| c.is_ascii_alphanumeric() || "-_".contains(c)).collect();
    code += &"AAA"[..code.len().next_multiple_of(4) - code.len()];
    let bytes = Base64::decode_vec(&code).ok()?;
    let end = bytes.windows(END.len()).position(|window| window == END)?;
    Some(lines_of(&bytes[..end + END.len()]))
}
