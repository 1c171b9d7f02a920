//! A run on the screen: its clock, and what each act does to it.

use super::address::{Address, PARAMETER};
use super::saved::SavedRun;
use crate::app::board::PlayableBoard;
use crate::app::contract::{Command, Commands, Context};
use crate::app::draw::World;
use crate::app::geometry::Point;
use crate::app::input::Key;
use crate::app::play::challenge::{self, Proof, Received, Rival};
use crate::app::play::solve::Still;
use crate::app::play::{Clock, Playable};
use crate::app::save::Change;
use crate::app::sound::{Sound, Tone, tone};
use crate::app::text::{Text, msg};
use crate::app::time::Millis;
use crate::core::sprint::{self, Course, Run, bonus};
use crate::core::trace::{Act, Trace};
use crate::core::{Board, Entry, Move};

/// The last seconds, which are counted aloud.
pub const LAST_SECONDS: u32 = 10;
const BOARDS_IN_A_PLACE: usize = 5;
/// So many are kept made beyond the one in hand.
const BOARDS_AHEAD: usize = 8;
/// From the end of a run to its dialog.
const UNTIL_DIALOG: Millis = 700.0;
const TICK: &[Tone] = &[tone(1000, 940, 0, 45, 9)];
const LATE_TICK: &[Tone] = &[tone(1400, 1320, 0, 70, 13), tone(120, 70, 0, 110, 22)];

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// The clock starts at the first move.
    Playing,
    Paused,
    Ending(Millis),
    DialogOpen,
    DialogClosed,
}

/// The board that has just been left.
pub struct Departure {
    pub board: Board,
    /// How far from its place the red car was drawn.
    pub red_offset: Point,
    pub at: Millis,
}

pub struct Sprint {
    pub(super) address: Address,
    pub(super) course: Course,
    pub(super) run: Run,
    pub(super) clock: Clock,
    pub(super) phase: Phase,
    pub(super) is_repeat: bool,
    /// As it was before this run.
    pub(super) best: Option<u32>,
    pub(super) board: PlayableBoard<Board>,
    pub(super) departure: Option<Departure>,
    /// When the last board was left.
    pub(super) left_at: Option<Millis>,
    /// The key that left the last board, and when it was last heard. Held down, it must not play this one.
    pub(super) spent_key: Option<(Key, Millis)>,
    /// The last second that was counted.
    counted: u32,
    pub(super) rival: Option<Rival<Board>>,
}

/// The position after each act, and the run as it ended.
pub fn film(
    is_timed: bool,
    trace: &Trace,
    course: &mut Course,
) -> Option<(Vec<Still<Board>>, Run)> {
    let mut film = vec![Still { ms: 0, position: course.board(0), count: 0 }];
    let watch = |ms, run: &Run| {
        film.push(Still { ms, position: *run.play.history.position(), count: run.totals().boards })
    };
    let run = Run::replay(is_timed, trace, course, watch)?;
    Some((film, run))
}

fn world(seed: u64, run: &Run) -> &'static World {
    World::nth((seed as u32).wrapping_add((run.rounds.len() / BOARDS_IN_A_PLACE) as u32))
}

impl Sprint {
    pub(super) fn new(address: Address, cx: &Context, out: &mut Commands) -> Self {
        let (mut course, is_timed) = (Course::new(address.seed), address.is_timed);
        let replayed = |saved: SavedRun| {
            Some((Run::replay(is_timed, &saved.trace, &mut course, |_, _| {})?, saved))
        };
        let (run, saved) = SavedRun::at(address, cx).and_then(replayed).unzip();
        let run = run.unwrap_or_else(|| Run::new(is_timed, &mut course));
        let has_seen = SavedRun::all(cx).iter().any(|it| it.address.seed == address.seed);
        let phase = match &saved {
            None => Phase::Playing,
            Some(SavedRun { score: None, .. }) => Phase::Paused,
            Some(_) => Phase::DialogOpen,
        };
        let prove = |trace: &Trace| {
            let (film, run) =
                film(is_timed, trace, &mut course).filter(|(film, _)| film.len() > 1)?;
            let totals = run.totals();
            let progress = film
                .iter()
                .map(|still| (still.ms, 100 * still.count / totals.boards.max(1)))
                .collect();
            Some(Proof { film, totals, progress })
        };
        let is_contested = challenge::is_waiting(&address.id(), cx) || phase == Phase::DialogOpen;
        let found = Received::find(&address.id(), cx).filter(|_| is_contested);
        let unbegun = saved.is_none().then(|| world(address.seed, &run));
        Self {
            rival: found.and_then(|found| Rival::meet(found, prove, unbegun, cx, out)),
            address: Address { shows_result: phase == Phase::DialogOpen, ..address },
            clock: Clock::stopped_at(saved.as_ref().map(|it| it.ms)),
            is_repeat: saved.map_or(has_seen, |it| it.is_repeat),
            best: sprint::best(is_timed, cx.record()),
            board: PlayableBoard::new(
                *run.play.history.position(),
                world(address.seed, &run),
                cx.hero(),
            ),
            departure: None,
            left_at: None,
            spent_key: None,
            counted: 0,
            course,
            run,
            phase,
        }
    }

    pub(super) fn ms(&self, cx: &Context) -> u32 {
        let ms = self.clock.ms(cx.now()).unwrap_or(0);
        if self.run.is_timed { ms.min(self.run.deadline) } else { ms }
    }

    pub(super) fn seconds_left(&self, cx: &Context) -> u32 {
        self.run.deadline.saturating_sub(self.ms(cx)).div_ceil(1000)
    }

    /// Whether the end is so near that it should be felt.
    pub(super) fn is_urgent(&self, cx: &Context) -> bool {
        let is_low = if self.run.is_timed {
            self.seconds_left(cx) <= LAST_SECONDS
        } else {
            self.run.purse() <= sprint::SKIP_MOVES
        };
        is_low && self.phase == Phase::Playing
    }

    pub(super) fn is_over(&self) -> bool {
        !matches!(self.phase, Phase::Playing | Phase::Paused)
    }

    pub(super) fn play(&mut self, slide: Option<Move>, cx: &Context, out: &mut Commands) {
        let before = *self.run.play.history.position();
        let Some((slide, Ok(after))) = slide.map(|slide| (slide, before.play(slide))) else {
            return;
        };
        self.board.enact(&before, slide, cx, out);
        out.play(after.sound(slide));
        out.announce(after.change_from(&before));
        self.apply(Act::Play(slide.into()), cx, out);
    }

    pub(super) fn apply(&mut self, act: Act, cx: &Context, out: &mut Commands) {
        let (board, rounds) = (*self.run.play.history.position(), self.run.rounds.len());
        if !self.run.apply(self.ms(cx), act, &mut self.course) {
            return;
        }
        self.clock.begin();
        if self.run.rounds.len() > rounds {
            self.go_on(board, cx, out);
        }
        self.save(cx, out);
    }

    fn go_on(&mut self, board: Board, cx: &Context, out: &mut Commands) {
        let (next, world) =
            (*self.run.play.history.position(), world(self.address.seed, &self.run));
        self.departure = Some(Departure {
            board,
            red_offset: self.board.offset(board.red(), cx.now()),
            at: cx.now(),
        });
        if world != self.board.shown.world() {
            self.board = PlayableBoard::new(next, world, cx.hero());
        }
        self.board.go_on_to(next, cx.now());
        self.left_at = Some(cx.now());
        out.push(Command::Rearranged);
        let is_cleared = self.run.rounds.last().is_some_and(|round| round.is_cleared);
        out.play(if is_cleared {
            Sound::Departure { streak: self.run.streak.min(20) as u8 + 1 }
        } else {
            Sound::Reset
        });
        let round =
            msg::SaidNextBoard { number: self.run.rounds.len() + 1, par: self.run.round(0).par };
        out.announce(Text::from(round).then(self.news()));
    }

    /// What the last board won or cost.
    pub(super) fn news(&self) -> Text {
        match (self.run.rounds.last(), self.run.is_timed) {
            (Some(round), true) if round.is_at_par() => {
                msg::SecondsWon { count: bonus(self.run.streak) / 1000 }.into()
            }
            (Some(round), true) if !round.is_cleared => {
                msg::SecondsLost { count: sprint::SKIP_TIME / 1000 }.into()
            }
            _ => Text::default(),
        }
    }

    pub(super) fn saved(&self, cx: &Context) -> SavedRun {
        let (score, trace) =
            (self.is_over().then(|| self.run.totals().boards), self.run.trace.clone());
        SavedRun {
            address: self.address.to_play(),
            is_repeat: self.is_repeat,
            score,
            ms: self.ms(cx),
            trace,
        }
    }

    fn save(&self, cx: &Context, out: &mut Commands) {
        self.saved(cx).save(cx, out);
    }

    /// Before the first move there is no clock to stop.
    pub(super) fn pause(&mut self, cx: &Context, out: &mut Commands) {
        if self.phase == Phase::Playing && self.clock.has_begun() {
            self.phase = Phase::Paused;
            self.clock.run(false, cx.now());
            self.save(cx, out);
        }
    }

    pub(super) fn run_clock(&mut self, cx: &Context, out: &mut Commands) {
        if self.phase == Phase::Playing && self.run.is_over(self.ms(cx)) {
            self.end(cx, out);
        } else if !cx.is_attended() {
            self.pause(cx, out);
        }
        self.clock.run(self.phase == Phase::Playing, cx.now());
        if let Phase::Ending(since) = self.phase {
            if cx.now() >= since + UNTIL_DIALOG {
                self.phase =
                    if cx.is_dialog_open { Phase::DialogClosed } else { Phase::DialogOpen };
            }
            out.wake_at(Some(since + UNTIL_DIALOG).filter(|&due| due > cx.now()));
        }
        if !self.run.is_timed {
            return;
        }
        let seconds = self.seconds_left(cx);
        if std::mem::replace(&mut self.counted, seconds) != seconds && self.is_urgent(cx) {
            out.play(Sound::Own(if seconds <= 3 { LATE_TICK } else { TICK }));
            if seconds == LAST_SECONDS {
                out.push(Command::AnnounceMore(msg::SAID_TEN_SECONDS));
            }
        }
        out.wake_at(self.clock.next_tick(cx.now()));
    }

    fn end(&mut self, cx: &Context, out: &mut Commands) {
        (self.phase, self.address.shows_result) = (Phase::Ending(cx.now()), true);
        self.clock.run(false, cx.now());
        self.save(cx, out);
        let (totals, moment) = (self.run.totals(), cx.after_the_record());
        let entry = Entry::new(
            moment.stamp,
            moment.today,
            sprint::score_id(self.run.is_timed, totals.boards),
            PARAMETER,
        );
        out.save(Change::End(Entry {
            moves: totals.moves,
            resets: totals.resets,
            ms: Some(totals.ms),
            ..entry
        }));
        out.play(Sound::Win { tune: self.board.shown.world().tune, is_grand: self.is_new_best() });
        out.announce(self.ending().then(msg::BoardCount { count: totals.boards }));
        out.push(Command::AskToPersist);
    }

    pub(super) fn is_new_best(&self) -> bool {
        self.run.totals().boards > self.best.unwrap_or(0)
    }

    pub(super) fn ending(&self) -> Text {
        match self.run.is_timed {
            _ if self.run.rounds.len() == sprint::BOARDS => msg::SPRINT_ALL_DONE,
            true => msg::SPRINT_TIME_UP,
            false => msg::SPRINT_PURSE_EMPTY,
        }
    }

    /// One a frame, and never under a finger or a moving car, where it could be felt.
    pub(super) fn make_boards_ahead(&mut self, cx: &Context, out: &mut Commands) {
        let made = self.course.count_made();
        let is_still = !self.board.is_holding() && self.departure.is_none();
        if made <= self.run.rounds.len() + BOARDS_AHEAD && is_still && !self.is_over() {
            self.course.board(made);
            out.wake_at(Some(cx.now() + 30.0));
        }
    }
}
