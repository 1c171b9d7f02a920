//! Sprint: as many short boards as can be cleared in three minutes, or on a purse of spare moves.
//! A run is a pure function of its seed and its trace. `docs/sprint.md` has the method.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::board::Board;
use super::challenge::Totals;
use super::date::Date;
use super::levels::short::Short;
use super::lot::Lot;
use super::puzzle_id::PuzzleId;
use super::record::Record;
use super::street::Street;
use super::trace::{Act, MOST_ACTS, Replay, Trace};

/// Times are in milliseconds.
pub const TIME: u32 = 180_000;
pub const SKIP_TIME: u32 = 10_000;
pub const PURSE: u32 = 20;
pub const SKIP_MOVES: u32 = 5;
/// So many boards of each par in turn, from par 2.
const CURVE: [usize; 11] = [1, 1, 1, 1, 3, 8, 7, 6, 6, 6, 20];
pub const BOARDS: usize = 60;

pub fn par_of(index: usize) -> u32 {
    let pars = (2..).zip(CURVE).flat_map(|(par, count)| std::iter::repeat_n(par, count));
    pars.take(index + 1).last().unwrap_or(2)
}

/// The time that a solve at par wins back, if it is the last of so many in a row.
pub fn bonus(streak: u32) -> u32 {
    3000 * streak.min(4)
}

/// A day's seed is its date, written as 20261225.
pub fn seed_of(date: Date) -> u64 {
    date.year() as u64 * 10_000 + u64::from(date.month()) * 100 + u64::from(date.day())
}

pub fn date_of(seed: u64) -> Option<Date> {
    Date::new((seed / 10_000).try_into().ok()?, (seed / 100 % 100) as u8, (seed % 100) as u8)
}

pub fn read_seed(text: &str) -> Option<u64> {
    text.parse().ok().or_else(|| text.parse().ok().map(seed_of))
}

/// The boards of one seed, each made when it is first wanted.
#[derive(Clone)]
pub struct Course {
    seeds: Pcg32,
    boards: Vec<Board>,
}

impl Course {
    pub fn new(seed: u64) -> Self {
        Self { seeds: Pcg32::seed_from_u64(seed), boards: Vec::new() }
    }

    pub fn count_made(&self) -> usize {
        self.boards.len()
    }

    pub fn board(&mut self, index: usize) -> Board {
        while self.boards.len() <= index {
            let short = Short::new(self.seeds.random(), par_of(self.boards.len()), None);
            self.boards.push(short.map(Short::board).unwrap_or_default());
        }
        self.boards[index]
    }
}

/// What came of one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub board: Board,
    pub par: u32,
    /// In all, with those that were undone or reset.
    pub moves: u32,
    pub resets: u32,
    /// On the run's clock.
    pub began: u32,
    pub ended: u32,
    pub is_cleared: bool,
}

impl Round {
    pub fn is_at_par(self) -> bool {
        self.is_cleared && self.moves == self.par
    }
}

#[derive(Clone)]
pub struct Run {
    pub is_timed: bool,
    /// The boards that are behind the player, cleared or skipped.
    pub rounds: Vec<Round>,
    /// The one in hand.
    pub play: Replay<Board>,
    pub trace: Trace,
    /// Solves at par in a row.
    pub streak: u32,
    /// When the time runs out, on the run's clock.
    pub deadline: u32,
}

impl Run {
    pub fn new(is_timed: bool, course: &mut Course) -> Self {
        let (rounds, trace) = Default::default();
        Self {
            is_timed,
            rounds,
            play: Replay::new(course.board(0)),
            trace,
            streak: 0,
            deadline: TIME,
        }
    }

    /// `None` unless the whole trace keeps to the rules. `watch` sees the run after each act.
    pub fn replay(
        is_timed: bool,
        trace: &Trace,
        course: &mut Course,
        mut watch: impl FnMut(u32, &Self),
    ) -> Option<Self> {
        let mut run = Self::new(is_timed, course);
        for &(ms, act) in &trace.0 {
            run.apply(ms, act, course).then(|| watch(ms, &run))?;
        }
        Some(run)
    }

    /// The board in hand, as if it were left now.
    pub fn round(&self, ms: u32) -> Round {
        let Replay { ref history, moves, resets } = self.play;
        let (par, began) =
            (par_of(self.rounds.len()), self.rounds.last().map_or(0, |last| last.ended));
        Round {
            board: *history.start(),
            par,
            moves,
            resets,
            began,
            ended: ms.max(began),
            is_cleared: history.position().is_solved(),
        }
    }

    /// The spare moves that are left, in a run with no clock.
    pub fn purse(&self) -> u32 {
        let skips = self.rounds.iter().filter(|round| !round.is_cleared).count() as u32;
        let over = self
            .rounds
            .iter()
            .copied()
            .chain([self.round(0)])
            .map(|it| it.moves.saturating_sub(it.par));
        PURSE.saturating_sub(over.sum::<u32>() + SKIP_MOVES * skips)
    }

    pub fn is_over(&self, ms: u32) -> bool {
        let is_spent = if self.is_timed { ms >= self.deadline } else { self.purse() == 0 };
        is_spent || self.rounds.len() == BOARDS || self.trace.0.len() == MOST_ACTS
    }

    /// Tells whether it could be done.
    pub fn apply(&mut self, ms: u32, act: Act, course: &mut Course) -> bool {
        if self.is_over(ms) || act != Act::Skip && !self.play.apply(act, Street::slide_of) {
            return false;
        }
        self.trace.add(ms, act);
        let round = self.round(ms);
        if round.is_cleared || act == Act::Skip {
            self.streak = if round.is_at_par() { self.streak + 1 } else { 0 };
            self.deadline = (self.deadline + bonus(self.streak))
                .saturating_sub(if round.is_cleared { 0 } else { SKIP_TIME });
            self.rounds.push(round);
            self.play = Replay::new(course.board(self.rounds.len()));
        }
        true
    }

    /// Up to the last board that was cleared.
    pub fn totals(&self) -> Totals {
        let count =
            self.rounds.iter().rposition(|round| round.is_cleared).map_or(0, |last| last + 1);
        let rounds = &self.rounds[..count];
        Totals {
            boards: rounds.iter().filter(|round| round.is_cleared).count() as u32,
            moves: rounds.iter().map(|round| round.moves).sum(),
            resets: rounds.iter().map(|round| round.resets).sum(),
            ms: rounds.last().map_or(0, |round| round.ended),
            ..Totals::default()
        }
    }
}

/// A finished run goes into the record under its score, so that any two records merge to the true best.
pub fn score_id(is_timed: bool, boards: u32) -> PuzzleId {
    PuzzleId::named(kind(is_timed), boards)
}

pub fn best(is_timed: bool, record: &Record) -> Option<u32> {
    let kind = kind(is_timed);
    record.summaries_of(kind).filter_map(|(id, _)| id.name_in(kind)?.parse().ok()).max()
}

fn kind(is_timed: bool) -> &'static str {
    if is_timed { "sprint-score" } else { "untimed-sprint-score" }
}
