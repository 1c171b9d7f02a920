//! A paste or a file on its way in. It is read a slice at a time, so that a large collection never
//! stalls the page.

use crate::app::contract::{Command, Commands, Mode, Problem};
use crate::app::modes::{Custom, Pack};
use crate::app::nav::{Panel, Route};
use crate::app::save::transfer::{LARGEST_FILE, is_progress};
use crate::app::save::{Change, Collection, Shelf};
use crate::app::text::{Text, msg};
use crate::core::class;
use crate::core::geometry::CELLS;
use crate::core::reader::{Fault, ReadError, ReadResult, Reader, read_all};

const MOST_BOARDS: usize = 50_000;
const MOST_ERRORS_KEPT: usize = 20;
/// A few milliseconds of reading.
const SLICE: usize = 16 * 1024;
/// A longer text is not searched for a link, since that would stall the page.
const LONGEST_WITH_A_LINK: usize = 100_000;
const LONGEST_BESIDE_A_LINK: usize = 12_000;

/// The one link in a text that has no boards beside it. This is how a link reaches the installed
/// app. `is_sound` tells whether a route opens, or gives `None` if it is not one of the game's.
pub fn link_in(bytes: &[u8], is_sound: impl Fn(&Route) -> Option<bool>) -> Option<Route> {
    let text = str::from_utf8(bytes).ok().filter(|text| text.len() < LONGEST_WITH_A_LINK)?;
    let others: String = text.split_inclusive('\n').filter(|line| !line.contains('?')).collect();
    let mut links = text.split('?').skip(1).filter_map(|rest| {
        let query =
            rest.split(|c: char| !c.is_ascii_alphanumeric() && !"=&%+-_.*#".contains(c)).next()?;
        // A dot at the end is a full stop, unless a board needs it for an empty cell.
        let endings = (query.trim_end_matches('.').len()..=query.len()).take(CELLS);
        let readings: Vec<_> =
            endings.map(|end| Route::of_link(&format!("?{}", &query[..end]))).collect();
        let sound = readings.iter().find(|route| is_sound(route) == Some(true));
        sound.or(readings.first()).filter(|route| is_sound(route).is_some()).cloned()
    });
    let link = links.next().filter(|first| links.all(|other| other == *first))?;
    let has_no_boards = others.len() < LONGEST_BESIDE_A_LINK
        && read_all(others.as_bytes()).iter().all(Result::is_err);
    has_no_boards.then_some(link)
}

#[derive(Default)]
pub struct Reading {
    bytes: Vec<u8>,
    done: usize,
    reader: Reader,
    so_far: Collection,
}

impl Reading {
    pub fn of(bytes: Vec<u8>) -> Result<Self, Text> {
        match bytes {
            _ if is_progress(&bytes) => Err(msg::READ_PROGRESS),
            _ if bytes.len() > LARGEST_FILE => Err(msg::READ_TOO_LARGE),
            _ => Ok(Self { bytes, ..Self::default() }),
        }
    }

    /// Reads one slice, and gives itself back if there is more. At the end it opens the one board,
    /// or the list.
    pub fn advance(mut self, out: &mut Commands) -> Option<Self> {
        let end = self.bytes.len().min(self.done + SLICE);
        add(&mut self.so_far, self.reader.feed(&self.bytes[self.done..end]));
        self.done = end;
        if end < self.bytes.len() && self.so_far.shelf.puzzles.len() <= MOST_BOARDS {
            out.tell(msg::READING);
            return Some(self);
        }
        out.tell(Text::default());
        add(&mut self.so_far, self.reader.finish());
        match (&self.so_far.shelf.puzzles[..], &self.so_far.errors[..]) {
            (boards, _) if boards.len() > MOST_BOARDS => out.warn(msg::READ_TOO_MANY),
            ([], []) => out.warn(msg::READ_NOTHING),
            ([], [ReadError { fault: Fault::Doubtful(boards), .. }]) => {
                out.open(Panel::Readings(boards.clone()))
            }
            ([], [first, ..]) if !self.so_far.errors.iter().any(is_doubt) => {
                out.warn(msg::ReadOnlyFaults { text: first })
            }
            (puzzles, [])
                if puzzles.len() <= class::MOST_BOARDS
                    && let Some(title) = Shelf::title_in(&self.bytes) =>
            {
                out.go(Pack::link(&Shelf { title, puzzles: puzzles.into() }))
            }
            (&[(board, ref name)], []) => {
                out.go(if name.is_empty() {
                    Custom::new(board).route()
                } else {
                    Pack::route_to(&self.so_far.shelf, 1)
                });
                let message = Text::sentences(notes(&self.so_far));
                if !message.is_empty() {
                    out.push(Command::Problem(Problem {
                        title: msg::READ_NOTES_TITLE,
                        message,
                        board: None,
                    }));
                }
            }
            _ => {
                out.save(Change::Collection(self.so_far));
                out.open(Panel::Collection(1));
            }
        }
        None
    }
}

fn is_doubt(error: &ReadError) -> bool {
    matches!(error.fault, Fault::Doubtful(_))
}

fn add(collection: &mut Collection, entries: Vec<ReadResult>) {
    for entry in entries {
        collection.refused += usize::from(entry.is_err());
        match entry {
            Ok(found) => {
                collection.shelf.add(found.board, &found.name);
                let room = MOST_ERRORS_KEPT.saturating_sub(collection.notes.len());
                collection
                    .notes
                    .extend(found.notes.into_iter().take(room).map(|note| (found.line, note)));
            }
            Err(error) if collection.errors.len() < MOST_ERRORS_KEPT => {
                collection.errors.push(error)
            }
            Err(_) => {}
        }
    }
}

pub fn notes(collection: &Collection) -> impl Iterator<Item = Text> {
    collection
        .notes
        .iter()
        .map(|(line, note)| msg::FaultAtLine { number: *line, cause: note }.into())
}
