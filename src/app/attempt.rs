//! One go at one puzzle, in any game: its history, its clock, its hints, its save and its result.

use super::context::Context;
use super::dialogs::Dialog;
use super::draw::motion::Millis;
use super::page::Page;
use super::route::Route;
use super::save::{Change, SavedAttempt};
use super::sound::Sound;
use super::victory::{Goal, Victory};
use super::words;
use crate::core::history::{Entry, History, Rules};
use crate::core::progress::PuzzleId;

const RESET: &str = "reset";

/// A game whose attempts can be saved. `self` is the puzzle's start for both notation methods.
pub trait Game: Rules {
    fn is_won(&self) -> bool;

    /// Whether a move adds to the count.
    fn counts(_step: Self::Move) -> bool {
        true
    }

    fn write_move(&self, step: Self::Move) -> String;
    fn read_move(&self, text: &str) -> Option<Self::Move>;
}

/// Time spent, which runs only between the first move and the win, and only while attended.
#[derive(Default)]
struct Clock {
    banked: Option<Millis>,
    running_since: Option<Millis>,
}

impl Clock {
    fn ms(&self, now: Millis) -> Option<u32> {
        Some((self.banked? + self.running_since.map_or(0.0, |since| now - since)) as u32)
    }

    /// Tells whether this stopped it.
    fn run(&mut self, should_run: bool, now: Millis) -> bool {
        let was_running = self.running_since.is_some();
        if should_run != was_running {
            self.banked = self.ms(now).map(Millis::from);
            self.running_since = (should_run && self.banked.is_some()).then_some(now);
        }
        was_running && !should_run
    }
}

pub struct Attempt<G: Game> {
    route: Route,
    id: PuzzleId,
    history: History<G>,
    clock: Clock,
    helped: bool,
    on_the_day: bool,
    /// The hint on show, and presses of Hint not yet answered. Both are for the present position.
    hint: Option<G::Move>,
    hint_presses: u32,
    /// What this tab last read or wrote, to tell when another has played since.
    saved: SavedAttempt,
    victory: Option<Victory>,
}

impl<G: Game> Attempt<G> {
    /// Resumes the puzzle, or begins it.
    pub fn open(route: Route, id: PuzzleId, start: G, cx: &mut Context) -> Self {
        let saved = cx.store.attempt(&id);
        let (history, is_whole) = replay(start, &saved);
        let clock = Clock { banked: saved.ms.map(Millis::from), running_since: None };
        let SavedAttempt { helped, on_the_day, .. } = saved;
        let mut attempt = Self {
            route,
            id,
            history,
            clock,
            helped,
            on_the_day,
            hint: None,
            hint_presses: 0,
            saved,
            victory: None,
        };
        if !is_whole {
            cx.store.apply(Change::SetAttemptAside(attempt.id.clone()));
            attempt.save(cx);
        }
        attempt
    }

    pub fn route(&self) -> Route {
        self.route
    }

    pub fn history(&self) -> &History<G> {
        &self.history
    }

    pub fn position(&self) -> &G {
        self.history.position()
    }

    pub fn victory(&self) -> Option<&Victory> {
        self.victory.as_ref()
    }

    /// A puzzle that starts solved cannot be won.
    pub fn is_won(&self) -> bool {
        self.position().is_won() && !self.history.start().is_won()
    }

    pub fn play(&mut self, step: G::Move, cx: &mut Context) -> bool {
        let is_legal = !self.is_won() && self.history.play(step);
        if is_legal {
            // Quick presses carry on through the moves that they play.
            let presses = if self.hint == Some(step) { self.hint_presses } else { 0 };
            self.clock.banked.get_or_insert(0.0);
            self.changed(cx);
            self.hint_presses = presses;
        }
        is_legal
    }

    /// Handles undo, redo, reset and retry, and tells whether the action changed anything.
    pub fn act(&mut self, action: &str, cx: &mut Context) -> bool {
        let (is_done, sound, said) = match action {
            "retry" => (self.retry(cx), Sound::Reset, "New attempt"),
            "reset" if self.is_won() => return self.act("retry", cx),
            "reset" => (self.history.reset(), Sound::Reset, "Reset"),
            "undo" => (self.history.undo(), Sound::Undo, "Undone"),
            "redo" => (self.history.redo(), Sound::Slide, "Redone"),
            _ => return false,
        };
        if is_done {
            self.changed(cx);
            cx.play(sound);
            cx.announce(format!("{said}. {}.", self.tally()));
        }
        is_done
    }

    /// Goes back to when `moves` had been made. Redo can return.
    pub fn rewind_to(&mut self, moves: usize, cx: &mut Context) {
        self.history.rewind_to(moves);
        self.changed(cx);
        cx.play(Sound::Undo);
        cx.announce(format!("Rewound. {}.", self.tally()));
    }

    fn moves(&self) -> u32 {
        self.history.moves().into_iter().filter(|&step| G::counts(step)).count() as u32
    }

    /// "4 moves".
    pub fn tally(&self) -> String {
        words::count(self.moves(), "move")
    }

    pub fn hint(&self) -> Option<G::Move> {
        self.hint
    }

    pub fn press_hint(&mut self) {
        self.hint_presses += 1;
    }

    pub fn wants_hint(&self) -> bool {
        self.hint_presses > 0 && !self.is_won()
    }

    /// Answers one press, and tells whether the hint was on show already and so is to be played.
    pub fn answer_hint(&mut self, best: G::Move, cx: &mut Context) -> bool {
        self.hint_presses = self.hint_presses.saturating_sub(1);
        self.mark_helped(cx);
        self.hint.replace(best).is_some()
    }

    /// There is no hint to give from here.
    pub fn decline_hint(&mut self) {
        self.hint_presses = 0;
    }

    pub fn mark_helped(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.helped, true) {
            self.save(cx);
        }
    }

    /// Takes over what another tab has played, and tells whether there was any.
    pub fn follow(&mut self, id: &PuzzleId, cx: &mut Context) -> bool {
        let stored = (*id == self.id && !self.is_won()).then(|| cx.store.attempt(id));
        let is_news = stored.is_some_and(|s| s != self.saved && s != SavedAttempt::default());
        if is_news {
            *self = Self::open(self.route, id.clone(), self.history.start().clone(), cx);
        }
        is_news
    }

    /// Runs the clock, records a win once its goal is known, and opens the win dialog in time.
    pub fn settle(&mut self, goal: Option<Goal>, cx: &mut Context) -> Option<Millis> {
        let now = cx.now();
        // Studying a Daily across midnight is beginning it. Leaving it open unseen is not. One that
        // was begun early is begun again by going back to its start on the day.
        let is_today = self.route == Route::Daily(cx.moment.today);
        self.on_the_day |= is_today && self.history.moves().is_empty();
        self.on_the_day &= cx.visible || self.has_begun();
        self.run_clock(cx.is_attending() && !self.is_won(), cx);
        if let Some(goal) = goal.filter(|_| self.is_won() && self.victory.is_none()) {
            self.finish(goal, cx);
        }
        let ticking = self
            .clock
            .running_since
            .filter(|_| cx.store.setting(crate::app::save::settings::TIMER));
        let next_second =
            ticking.and(self.clock.ms(now)).map(|ms| now + Millis::from(1000 - ms % 1000));
        self.victory.as_mut().map_or(next_second, |victory| victory.settle(cx))
    }

    /// Stopping saves the time, unless another tab has since played, finished or erased the puzzle.
    pub fn run_clock(&mut self, should_run: bool, cx: &mut Context) {
        if self.clock.run(should_run, cx.now()) && cx.store.attempt(&self.id) == self.saved {
            self.save(cx);
        }
    }

    pub fn is_on_the_day(&self) -> bool {
        self.on_the_day
    }

    pub fn has_begun(&self) -> bool {
        self.clock.banked.is_some()
    }

    pub fn describe(&self, page: &mut Page, cx: &Context) {
        let best = cx.store.results().get(&self.id).and_then(|record| record.unaided);
        page.text("#moves", &self.moves())
            .text("#best", &words::or_none(best.map(|best| best.moves)))
            .text("#time", &words::clock(self.clock.ms(cx.now()).unwrap_or(0)))
            .enable("#undo", self.history.can_undo())
            .enable("#redo", self.history.undone() > 0)
            .enable("#reset", !self.history.moves().is_empty());
        if let Some(victory) = &self.victory {
            victory.describe(page, self.route, cx);
        }
    }

    fn retry(&mut self, cx: &mut Context) -> bool {
        cx.store.apply(Change::DropAttempt(self.id.clone()));
        *self = Self::open(self.route, self.id.clone(), self.history.start().clone(), cx);
        cx.close();
        cx.store.apply(crate::app::save::Change::Place(self.route.to_string()));
        true
    }

    fn changed(&mut self, cx: &mut Context) {
        (self.hint, self.hint_presses) = (None, 0);
        if self.victory.take().is_some() {
            cx.store.apply(crate::app::save::Change::Place(self.route.to_string()));
            if matches!(cx.dialog(), Some(Dialog::Win)) {
                cx.close();
            }
        }
        self.save(cx);
    }

    fn save(&mut self, cx: &mut Context) {
        if self.victory.is_some() || !self.has_begun() && !self.helped {
            return;
        }
        let write = |entry| match entry {
            Entry::Move(step) => self.history.start().write_move(step),
            Entry::Reset => RESET.into(),
        };
        self.saved = SavedAttempt {
            stamp: cx.moment.stamp,
            ms: self.clock.ms(cx.now()),
            helped: self.helped,
            on_the_day: self.on_the_day,
            entries: self.history.entries().map(write).collect(),
            undone: self.history.undone(),
        };
        cx.store.apply(Change::Attempt(self.id.clone(), self.saved.clone()));
    }

    fn finish(&mut self, goal: Goal, cx: &mut Context) {
        let (moves, ms) = (self.moves(), self.clock.ms(cx.now()).unwrap_or(0));
        let earlier = cx.store.results().get(&self.id);
        let victory = Victory::new(goal, moves, ms, self.helped, earlier, cx);
        cx.store.apply(Change::Result(self.id.clone(), victory.record(self.on_the_day)));
        cx.store.apply(Change::DropAttempt(self.id.clone()));
        // The next visit opens on something unsolved: the next level, or else the campaign.
        cx.store.apply(crate::app::save::Change::Place(
            self.route.next().map(|next| next.to_string()).unwrap_or_default(),
        ));
        cx.ask_to_persist();
        self.victory = Some(victory);
    }
}

/// As much of a saved attempt as the rules allow, and whether that was all of it.
fn replay<G: Game>(start: G, saved: &SavedAttempt) -> (History<G>, bool) {
    let mut history = History::new(start);
    let played = saved.entries.iter().take_while(|&entry| match history.start().read_move(entry) {
        Some(step) => history.play(step),
        None => entry == RESET && history.reset(),
    });
    let lost = saved.entries.len() - played.count();
    let rewound = (lost..saved.undone).all(|_| history.undo());
    (history, lost == 0 && rewound)
}
