//! Carries progress to another browser, as a file or as a code.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};

use super::attempt::SavedAttempt;
use super::document::{Document, Lines};
use super::draft::EarlierDrafts;
use super::first_solves::FirstSolves;
use super::format::Format;
use super::library::Library;
use super::results::SavedResults;
use super::training::SavedTraining;
use crate::app::text::{Text, msg};
use crate::core::progress::PuzzleId;
use crate::core::reader::lines_of;

/// The most that the game takes from a file or a paste.
pub const LARGEST_FILE: usize = 4_000_000;

const MAGIC: &str = "gridlock-progress ";
const END: &[u8] = b"\nend\n";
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
    /// Puzzles for which My puzzles had no room.
    pub left_out: usize,
    /// Unfinished games that would have replaced a later one, or found no room.
    pub passed_over: usize,
}

impl From<&Imported> for Text {
    fn from(imported: &Imported) -> Self {
        let &Imported { results, puzzles, attempts: games, drafts, deals, left_out, passed_over } =
            imported;
        if *imported == Imported::default() {
            return msg::IMPORTED_NOTHING;
        }
        let no_room = msg::ImportNoRoom { most: Library::CAPACITY, puzzles: left_out };
        let sentences = [
            Some(msg::Imported { results, puzzles, games }.into()),
            (drafts > 0).then(|| msg::ImportedDrafts { count: drafts }.into()),
            (deals > 0).then(|| msg::ImportedDeals { count: deals }.into()),
            (left_out > 0).then(|| no_room.into()),
            (passed_over > 0).then(|| msg::ImportLeftOut { games: passed_over }.into()),
        ];
        Self::sentences(sentences.into_iter().flatten())
    }
}

#[derive(Default)]
pub struct Export {
    pub(super) results: SavedResults,
    pub(super) first_solves: FirstSolves,
    pub(super) training: SavedTraining,
    pub(super) library: Library,
    /// The present draft is the last.
    pub(super) drafts: EarlierDrafts,
    pub(super) attempts: Vec<(PuzzleId, SavedAttempt)>,
}

/// A line of an export, and its number.
type Line<'a> = (&'a str, usize);

impl Export {
    pub(super) fn write(&self, format: Format) -> String {
        let mut lines = Lines::default();
        lines.add(format_args!("{MAGIC}{}\n[results]", format.version()));
        self.results.write_lines(&mut lines);
        lines.add("[library]");
        self.library.write_lines(&mut lines);
        if !self.first_solves.is_empty() {
            lines.add("[first-solves]");
            self.first_solves.write_lines(&mut lines);
        }
        if !self.training.log.met().is_empty() {
            lines.add("[training]");
            self.training.write_lines(&mut lines);
        }
        if !self.drafts.0.is_empty() {
            lines.add("[drafts]");
            self.drafts.write_lines(&mut lines);
        }
        for (id, attempt) in &self.attempts {
            lines.add(format_args!("[attempt {id}]"));
            attempt.write_lines(&mut lines);
        }
        lines.add("end");
        lines.into()
    }

    /// Takes a file or a code.
    pub(super) fn read(bytes: &[u8], format: Format) -> Result<Self, Refusal> {
        let lines = unwrapped(bytes)?;
        let lines = lines.iter().map(|line| line.trim_start_matches('\u{FEFF}').trim_ascii());
        let mut lines: Vec<Line> = lines.zip(1..).filter(|(line, _)| !line.is_empty()).collect();
        let (header, _) = lines.first().ok_or(Refusal::Empty)?;
        let version = match header.strip_prefix(MAGIC).and_then(|version| version.parse().ok()) {
            None | Some(0) => return Err(Refusal::NotProgress),
            Some(version) if version > format.version() => return Err(Refusal::Newer),
            Some(version) => version,
        };
        lines.pop_if(|(line, _)| *line == "end").ok_or(Refusal::Incomplete)?;
        let mut export = Self::default();
        for lines in lines[1..].chunk_by(|_, (line, _)| heading(line).is_none()) {
            let (first, number) = lines[0];
            let section = Section { lines, format, version };
            match heading(first).map(|name| name.split_once(' ').unwrap_or((name, ""))) {
                Some(("results", "")) => section.read_into(&mut export.results)?,
                Some(("library", "")) => section.read_into(&mut export.library)?,
                Some(("first-solves", "")) => section.read_into(&mut export.first_solves)?,
                Some(("training", "")) => section.read_into(&mut export.training)?,
                Some(("drafts", "")) => section.read_into(&mut export.drafts)?,
                Some(("attempt", id)) => {
                    let id = id.parse().or(Err(Refusal::Damaged(number)))?;
                    let mut attempt = SavedAttempt::default();
                    section.read_into(&mut attempt)?;
                    export.attempts.push((id, attempt));
                }
                _ => return Err(Refusal::Damaged(number)),
            }
        }
        Ok(export)
    }
}

fn heading(line: &str) -> Option<&str> {
    line.strip_prefix('[')?.strip_suffix(']')
}

/// A heading and the lines under it.
struct Section<'a> {
    lines: &'a [Line<'a>],
    format: Format,
    version: u64,
}

impl Section<'_> {
    fn read_into<T: Document>(&self, document: &mut T) -> Result<(), Refusal> {
        let written = self.lines[1..].iter().map(|&(line, _)| line);
        let lines = self.format.upgrade(self.version, T::KIND, written);
        match lines.iter().position(|line| document.read_line(line).is_none()) {
            Some(index) => {
                Err(Refusal::Damaged(self.lines.get(index + 1).unwrap_or(&self.lines[0]).1))
            }
            None => Ok(()),
        }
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
