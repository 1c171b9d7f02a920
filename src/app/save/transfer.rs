//! Carries progress to another browser, as a file or as a code. An import is read whole before
//! anything changes, and then only adds.

use base64ct::{Base64UrlUnpadded as Base64, Encoding};

use super::document::{Document, VERSION};
use super::formats::{Library, SavedAttempt, SavedResults};
use super::{MOST_ATTEMPTS, Store};
use crate::app::event::LARGEST_FILE;
use crate::core::progress::PuzzleId;
use crate::core::reader::lines_of;

const MAGIC: &str = "gridlock-progress ";
const CODE_PREFIX: &str = "GRIDLOCK-";

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it is larger than 4 MB, which no export is")]
    TooLarge,
    #[error("it is empty")]
    Empty,
    #[error("it is not a Gridlock progress file or code")]
    NotProgress,
    #[error("it comes from a newer version of Gridlock: reload while online to update")]
    Newer,
    #[error("it is cut short or garbled: copy the whole of it again")]
    Incomplete,
    #[error("line {0} of it is damaged")]
    Damaged(usize),
}

/// How much an import added.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub results: usize,
    pub puzzles: usize,
    pub attempts: usize,
    /// Puzzles for which My puzzles had no room.
    pub left_out: usize,
    /// Unfinished games that would have replaced or crowded out one made here.
    pub passed_over: usize,
}

#[derive(Default)]
struct Export {
    results: SavedResults,
    library: Library,
    attempts: Vec<(PuzzleId, SavedAttempt)>,
}

impl Store {
    pub fn export(&mut self) -> String {
        self.change_results(|_| false);
        let mut text = format!("{MAGIC}{VERSION}\n[results]\n");
        SavedResults { epoch: None, results: self.results().clone() }.write_lines(&mut text);
        text += "[library]\n";
        self.library.write_lines(&mut text);
        for (id, attempt) in self.attempts() {
            text += &format!("[attempt {id}]\n");
            attempt.write_lines(&mut text);
        }
        text + "end\n"
    }

    /// The export in a form that survives being pasted through a chat or an e-mail.
    pub fn export_code(&mut self) -> String {
        format!("{CODE_PREFIX}{}", Base64::encode_string(self.export().as_bytes()))
    }

    /// Takes a file or a code.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, Refusal> {
        let export = read(&unwrapped(bytes)?)?;
        let mut imported = Imported::default();
        self.change_results(|results| {
            imported.results = results.merge(&export.results.results);
            imported.results > 0
        });
        self.change_library(|library| {
            for (board, name) in export.library.puzzles() {
                if library.name_of(board).is_none() {
                    let kept = library.keep(*board, name);
                    *(if kept { &mut imported.puzzles } else { &mut imported.left_out }) += 1;
                }
            }
        });
        // An imported attempt never replaces or crowds out one made here.
        let room = MOST_ATTEMPTS.saturating_sub(self.attempts().len());
        for (id, attempt) in &export.attempts {
            let here = self.attempt(id);
            if imported.attempts < room && here == SavedAttempt::default() {
                self.save_attempt(id, attempt);
                imported.attempts += 1;
            } else if here.entries != attempt.entries {
                imported.passed_over += 1;
            }
        }
        Ok(imported)
    }
}

/// Whether these bytes begin as an export or a code does.
pub fn is_progress(bytes: &[u8]) -> bool {
    [MAGIC, CODE_PREFIX].iter().any(|start| bytes.starts_with(start.as_bytes()))
}

fn unwrapped(bytes: &[u8]) -> Result<Vec<String>, Refusal> {
    if bytes.len() > LARGEST_FILE {
        return Err(Refusal::TooLarge);
    }
    let packed: String =
        bytes.iter().map(|&byte| char::from(byte)).filter(char::is_ascii_graphic).collect();
    match packed.strip_prefix(CODE_PREFIX) {
        Some(code) => Ok(lines_of(&Base64::decode_vec(code).or(Err(Refusal::Incomplete))?)),
        None => Ok(lines_of(bytes)),
    }
}

fn read(lines: &[String]) -> Result<Export, Refusal> {
    let lines = lines.iter().map(|line| line.trim_start_matches('\u{FEFF}').trim_ascii()).zip(1..);
    let mut lines: Vec<_> = lines.filter(|(line, _)| !line.is_empty()).collect();
    let (header, _) = lines.first().ok_or(Refusal::Empty)?;
    match header.strip_prefix(MAGIC).and_then(|version| version.parse().ok()) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(Refusal::Newer),
        _ => return Err(Refusal::NotProgress),
    }
    lines.pop_if(|(line, _)| *line == "end").ok_or(Refusal::Incomplete)?;
    let (mut export, mut section) = (Export::default(), "");
    for &(line, number) in &lines[1..] {
        export.read_line(line, &mut section).ok_or(Refusal::Damaged(number))?;
    }
    Ok(export)
}

impl Export {
    fn read_line<'a>(&mut self, line: &'a str, section: &mut &'a str) -> Option<()> {
        if let Some(heading) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            *section = heading;
            return match heading.strip_prefix("attempt ") {
                Some(id) => {
                    id.parse().ok().map(|id| self.attempts.push((id, SavedAttempt::default())))
                }
                None => matches!(heading, "results" | "library").then_some(()),
            };
        }
        match *section {
            "results" => self.results.read_line(line),
            "library" => self.library.read_line(line),
            _ => self.attempts.last_mut()?.1.read_line(line),
        }
    }
}
