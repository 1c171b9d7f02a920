//! A pupil's work on a pack, as it travels to the teacher in a link; and a class's work together.

use super::board::Board;
use super::challenge::{Acts, Totals, tidy, tidy_name};
use super::envelope::{self, BadCode, is_in_a_code};
use super::lot::Lot;
use super::packed::{Packed, unpacked};
use super::street::Street;
use super::trace::{Act, Replay, Trace};

pub const MOST_BOARDS: usize = 200;
/// In characters.
pub const LONGEST_TITLE: usize = 60;
/// Its name in a link.
pub const PARAMETER: &str = "handin";
/// No code is longer, even for the largest pack.
const LONGEST_CODE: usize = 12_000;

/// What a pupil did with one puzzle. The default is nothing at all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub totals: Totals,
    /// Empty, if the totals are all that there is.
    pub trace: Trace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub name: String,
    /// The pack's.
    pub title: String,
    /// Each is lettered in reading order, as its trace is.
    pub puzzles: Vec<(Board, Work)>,
    /// Of the puzzles. Any may be empty or missing.
    pub names: Vec<String>,
}

impl Work {
    pub fn is_tried(&self) -> bool {
        self.totals != Totals::default()
    }

    pub fn is_solved(&self) -> bool {
        self.totals.boards > 0
    }

    /// A puzzle that was first solved outside the pack has no trace until it is played there.
    fn is_replay_of(&self, earlier: &Self) -> bool {
        self.totals.is_repeat && earlier.trace.0.is_empty()
    }

    /// The moves are counted afresh from a trace that solves the board. Any other trace is dropped.
    pub fn proved(self, board: Board) -> Self {
        let mut replay = Replay::new(board);
        let is_legal = self.trace.0.iter().all(|&(_, act)| {
            let is_too_late = matches!(act, Act::Play(_)) && replay.history.position().is_solved();
            !is_too_late && replay.apply(act, Street::slide_of)
        });
        if !is_legal || self.trace.0.is_empty() || !replay.history.position().is_solved() {
            return Self { trace: Trace::default(), ..self };
        }
        let totals =
            Totals { boards: 1, moves: replay.moves, resets: replay.resets, ..self.totals };
        Self { totals, ..self }
    }
}

impl HandIn {
    pub fn code(&self) -> String {
        let fields = |(board, work): &(Board, Work)| {
            (Packed::of(board).to_string(), work.totals, Acts::of(&work.trace))
        };
        envelope::seal(&(
            &self.name,
            &self.title,
            self.puzzles.iter().map(fields).collect::<Vec<_>>(),
            &self.names,
        ))
    }

    pub fn read(code: &str) -> Result<Self, BadCode> {
        let (name, title, fields, names): (String, String, Vec<_>, Vec<String>) =
            envelope::open(code)?;
        let puzzle = |(word, totals, acts): (String, Totals, Acts)| {
            let board = unpacked(&word)?;
            Some((board, Work { totals, trace: acts.trace()? }.proved(board)))
        };
        let puzzles: Option<Vec<_>> = fields.into_iter().map(puzzle).collect();
        let puzzles =
            puzzles.filter(|it| (1..=MOST_BOARDS).contains(&it.len())).ok_or(BadCode::Damaged)?;
        let names = names.iter().map(|name| tidy(name, LONGEST_TITLE)).collect();
        Ok(Self { name: tidy_name(&name), title: tidy(&title, LONGEST_TITLE), puzzles, names })
    }

    /// Drops the puzzles' names, and then the longest traces, until its code is short enough. Tells
    /// how many traces.
    pub fn shorten_to(&mut self, length: usize) -> usize {
        if self.code().len() > length {
            self.names.clear();
        }
        let mut dropped = 0;
        while self.code().len() > length {
            let traces = self.puzzles.iter_mut().map(|(_, work)| &mut work.trace.0);
            let Some(longest) = traces.filter(|it| !it.is_empty()).max_by_key(|it| it.len()) else {
                break;
            };
            longest.clear();
            dropped += 1;
        }
        dropped
    }

    pub fn solved(&self) -> usize {
        self.puzzles.iter().filter(|(_, work)| work.is_solved()).count()
    }

    pub fn is_for_same_pack(&self, other: &Self) -> bool {
        self.title == other.title
            && self.puzzles.iter().map(|it| it.0).eq(other.puzzles.iter().map(|it| it.0))
    }

    /// It grows as the pupil works on.
    pub fn effort(&self) -> (usize, u64) {
        (self.solved(), self.puzzles.iter().map(|(_, work)| u64::from(work.totals.moves)).sum())
    }

    /// Whether this has the same name and pack, and every solve that `earlier` has. Two pupils with
    /// one name differ in their solves.
    pub fn carries_on_from(&self, earlier: &Self) -> bool {
        let mut pairs = self.puzzles.iter().zip(&earlier.puzzles);
        self.name.to_lowercase() == earlier.name.to_lowercase()
            && self.is_for_same_pack(earlier)
            && pairs.all(|((_, now), (_, then))| {
                !then.is_solved() || now.totals == then.totals || now.is_replay_of(then)
            })
    }
}

/// Of the puzzles that half the class has tried, the one on which the largest share failed or had
/// help. Of several, it is the one that most left unsolved, and then the one that took longest.
pub fn hardest(pupils: &[&HandIn]) -> Option<usize> {
    let trouble = |index: usize| {
        let tries: Vec<_> =
            pupils.iter().map(|it| &it.puzzles[index].1).filter(|it| it.is_tried()).collect();
        let failures =
            tries.iter().filter(|it| !it.is_solved() || !it.totals.help.is_unaided()).count();
        let unsolved = tries.iter().filter(|it| !it.is_solved()).count();
        let ms: u64 = tries.iter().map(|it| u64::from(it.totals.ms)).sum();
        (2 * tries.len() >= pupils.len())
            .then(|| (1000 * failures / tries.len(), unsolved, ms / tries.len() as u64, index))
    };
    (0..pupils.first()?.puzzles.len()).filter_map(trouble).max().map(|(.., index)| index)
}

/// The code of every hand-in in a text, sound or not. E-mail may have broken one over quoted lines,
/// or wrapped its link in another.
pub fn codes_in(text: &str, parameter: &str) -> Vec<String> {
    let after_name = text.split(parameter).skip(1);
    after_name
        .filter_map(|rest| rest.strip_prefix('=').or(rest.strip_prefix("%3D")))
        .map(rejoined)
        .collect()
}

fn rejoined(text: &str) -> String {
    let mut code = String::new();
    for line in text.lines().take(LONGEST_CODE / 40) {
        let line = line.trim_start_matches(['>', ' ']).trim_end();
        let length = line.find(|letter| !is_in_a_code(letter)).unwrap_or(line.len());
        code += &line[..length];
        if length < line.len() || code.len() > LONGEST_CODE || envelope::open::<()>(&code).is_ok() {
            break;
        }
    }
    code
}
