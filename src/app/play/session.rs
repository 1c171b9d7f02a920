//! The middle layer. A game turns input into moves and draws positions, and this does the rest.

use super::action::PlayAction;
use super::attempt::Attempt;
use super::coach::{Coach, Hint};
use super::playable::Playable;
use super::solve;
use super::victory::{Scoring, Victory, WinPhase};
use crate::app::contract::{
    Brief, Command, Commands, Context, Extras, Input, Mode, Next, PlayEvent, PlayState, ScreenState,
};
use crate::app::nav::Route;
use crate::app::save::{Change, SavedAttempt, SavedWin, settings};
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};
use crate::app::time::Millis;
use crate::app::view::{Button, Caption};
use crate::core::coach::{Story, Strip};
use crate::core::trace::Act;
use crate::core::{Entry, Help, History, PuzzleId};

pub struct Session<P: Playable> {
    pub coach: Coach<P>,
    pub(super) mode: Box<dyn Mode>,
    /// As it was on opening.
    pub brief: Brief,
    pub(super) attempt: Attempt<P>,
    pub(super) victory: Option<Victory>,
    pub(super) has_undone: bool,
    /// The attempt that a clean one replaced. Undo brings it back, until a move is made.
    replaced: Option<Attempt<P>>,
    /// The last solve. Undoing and redoing it, even after a look at the coach, is not another.
    last_win: Option<(Vec<P::Move>, Entry)>,
    pub(super) par: Option<u32>,
}

impl<P: Playable> Session<P> {
    pub fn open(
        mode: Box<dyn Mode>,
        id: PuzzleId,
        start: P,
        cx: &Context,
        out: &mut Commands,
    ) -> Self {
        let brief = mode.brief(cx);
        if brief.bar.heading.is_boss && !cx.store.has_attempt(&id) {
            out.play(Sound::Boss);
        }
        let win = cx.store.win(&id).map(|(saved, entry)| (saved, entry.clone()));
        let (saved, entry) =
            win.map_or_else(|| (cx.store.attempt(&id), None), |it| (it.0, Some(it.1)));
        let attempt = Attempt::fresh(id, mode.route().to_string(), start).resumed(saved, cx, out);
        let last_win = entry.map(|entry| (attempt.history.moves(), entry));
        let (mut coach, victory, replaced) = (Coach::default(), None, None);
        if brief.opens_with_hint && attempt.help == Help::None && !attempt.clock.has_begun() {
            coach.press();
        }
        Self {
            mode,
            brief,
            attempt,
            coach,
            victory,
            has_undone: false,
            replaced,
            last_win,
            par: None,
        }
    }

    pub fn mode(&self) -> &dyn Mode {
        &*self.mode
    }

    pub fn extras(&self, cx: &Context) -> Extras {
        let (has_begun, is_on_the_day) = (self.has_begun(), self.attempt.is_on_the_day);
        self.mode.extras(PlayState { has_begun, is_on_the_day, par: self.par }, cx)
    }

    /// The coach has judged the win on show.
    pub fn judged(&mut self, story: &Story<P::Move>, cx: &Context, out: &mut Commands) {
        let strip = match solve::replay(self.history().start(), &self.attempt.trace) {
            Some((film, _)) => solve::strip(
                &film,
                &self.history().positions().collect::<Vec<_>>(),
                &story.moves_left,
            ),
            None => Strip::of(&story.moves_left),
        };
        let (Some(Victory { entry, .. }), Some((_, last))) =
            (&mut self.victory, &mut self.last_win)
        else {
            return;
        };
        let is_own_work =
            entry.help == Help::None && !entry.is_replay && self.brief.technique.is_none();
        entry.costs = story.costs.filter(|_| is_own_work);
        self.mode.hear(PlayEvent::Judged(entry, strip), cx, out);
        *last = entry.clone();
        out.save(Change::End(entry.clone()));
    }

    pub fn id(&self) -> &PuzzleId {
        &self.attempt.id
    }

    pub fn history(&self) -> &History<P> {
        &self.attempt.history
    }

    pub fn position(&self) -> &P {
        self.history().position()
    }

    pub fn is_won(&self) -> bool {
        self.attempt.is_won()
    }

    pub fn is_helped(&self) -> bool {
        self.attempt.help != Help::None
    }

    pub fn has_begun(&self) -> bool {
        self.attempt.clock.has_begun()
    }

    pub fn state(&self) -> ScreenState {
        let (is_under_way, is_won) = (self.has_begun(), self.is_won());
        ScreenState { is_under_way, is_won, ..ScreenState::default() }
    }

    pub fn shows_result(&self) -> bool {
        self.victory.as_ref().is_some_and(|victory| victory.phase == WinPhase::DialogOpen)
    }

    /// How long the win has been celebrated.
    pub fn celebration(&self, cx: &Context) -> Option<Millis> {
        self.victory.as_ref().map(|victory| victory.age(cx))
    }

    /// "4 moves."
    pub fn tally(&self) -> Text {
        msg::Tally { moves: self.attempt.moves() }.into()
    }

    /// Tells whether the move was legal.
    pub fn play(&mut self, step: P::Move, cx: &Context, out: &mut Commands) -> bool {
        // Only here does a move cancel the last, so a save that holds both replays as it was played.
        let is_new = if self.is_won() { None } else { self.attempt.history.make(step) };
        if let Some(is_new) = is_new {
            self.attempt.clock.begin();
            self.attempt.moves_in_all = self.attempt.moves_in_all.saturating_add(is_new.into());
            if let Some(traced) = self.history().start().traced(step) {
                self.attempt.note(Act::Play(traced), cx);
            }
            (self.replaced, self.attempt.slides) = (None, self.attempt.slides.saturating_add(1));
            self.changed(Some(step), cx, out);
            out.play(self.position().sound(step));
        }
        is_new.is_some()
    }

    /// Goes back to when `moves` had been made. Redo can return.
    pub fn rewind_to(&mut self, moves: usize, cx: &Context, out: &mut Commands) {
        for _ in moves..self.history().moves().len() {
            self.attempt.history.undo();
            self.attempt.note(Act::Undo, cx);
        }
        self.jumped(Sound::Undo, msg::SAID_REWOUND, cx, out);
    }

    /// Answers one press of Hint, if there is one that the coach knows enough for.
    pub fn next_hint(&mut self, cx: &Context, out: &mut Commands) -> Option<Hint<P::Move>> {
        let hint = self.coach.answer(self.attempt.history.position())?;
        self.mark_helped(Help::Hints, cx, out);
        if matches!(hint, Hint::Show(_)) {
            out.play(Sound::Hint);
        }
        Some(hint)
    }

    /// Counts a press of Hint as answered, by a hint of the game's own.
    pub fn take_press(&mut self, cx: &Context, out: &mut Commands) {
        self.coach.take_press();
        self.mark_helped(Help::Hints, cx, out);
    }

    /// What to say while a press of Hint waits for its answer.
    pub fn waiting(&self) -> Option<Caption> {
        self.wants_hint().then(|| Caption::untitled(msg::HINT_WORKING))
    }

    pub fn wants_hint(&self) -> bool {
        self.coach.is_wanted() && !self.is_won()
    }

    pub fn mark_helped(&mut self, help: Help, cx: &Context, out: &mut Commands) {
        if help > self.attempt.help {
            self.attempt.help = help;
            self.save(cx, out);
        }
    }

    /// Says that the attempt has had help, and offers one that has not.
    pub fn helped_caption(&self, clean: Button) -> Option<Caption> {
        let caption =
            || Caption::new(msg::WIN_HELPED, msg::HELPED_CAPTION).beside(clean, msg::START_CLEAN);
        (self.is_helped() && !self.is_won() && !self.brief.is_for_children).then(caption)
    }

    pub fn allows(&self, action: &PlayAction, cx: &Context) -> bool {
        match action {
            PlayAction::Exit(index) => {
                self.extras(cx).exits.get(*index).is_some_and(|it| it.is_allowed)
            }
            PlayAction::Undo => self.history().can_undo() || self.replaced.is_some(),
            PlayAction::Redo => self.history().undone() > 0,
            PlayAction::Reset => !self.history().moves().is_empty(),
            PlayAction::Retry => self.victory.is_some() || self.is_helped(),
            PlayAction::Result => self.victory.is_some(),
            PlayAction::Hint => self.victory.is_none(),
            PlayAction::Next | PlayAction::Share => true,
        }
    }

    /// Tells whether the position jumped, with no move to account for it.
    pub fn act(&mut self, action: PlayAction, cx: &Context, out: &mut Commands) -> bool {
        let before = self.position().clone();
        match action {
            PlayAction::Undo if self.attempt.history.undo() => {
                self.attempt.note(Act::Undo, cx);
                self.jumped(
                    Sound::Undo,
                    msg::SAID_UNDONE.then(self.position().change_from(&before)),
                    cx,
                    out,
                );
            }
            PlayAction::Undo if let Some(attempt) = self.replaced.take() => {
                self.attempt = attempt;
                self.jumped(Sound::Undo, msg::SAID_UNDONE, cx, out);
            }
            PlayAction::Redo if self.attempt.history.redo() => {
                self.attempt.note(Act::Redo, cx);
                self.jumped(
                    Sound::Slide,
                    msg::SAID_REDONE.then(self.position().change_from(&before)),
                    cx,
                    out,
                );
            }
            PlayAction::Reset if !self.is_won() && self.attempt.history.reset() => {
                self.attempt.resets = self.attempt.resets.saturating_add(1);
                self.attempt.note(Act::Reset, cx);
                self.jumped(Sound::Reset, msg::SAID_RESET, cx, out);
            }
            PlayAction::Reset | PlayAction::Retry => self.retry(cx, out),
            PlayAction::Undo | PlayAction::Redo => {}
            PlayAction::Hint => self.coach.press(),
            PlayAction::Next => match self.mode.next(self.is_won(), cx) {
                Next::Puzzle(next) => out.go(next.route()),
                Next::Barred(why) => out.tell(why),
                Next::Panel(panel) => out.open(panel),
                Next::Screen(route) => out.go(route),
            },
            PlayAction::Exit(index) => self.exit(index, cx, out),
            PlayAction::Share => self.share(cx, out),
            PlayAction::Result => self.show_result(WinPhase::DialogOpen),
        }
        matches!(
            action,
            PlayAction::Undo | PlayAction::Redo | PlayAction::Reset | PlayAction::Retry
        )
    }

    /// Takes the inputs that mean the same in every game, and tells whether the position jumped.
    pub fn update(&mut self, input: &Input, cx: &Context, out: &mut Commands) -> bool {
        match input {
            Input::PlayedElsewhere(id) if *id == self.attempt.id => return self.follow(cx, out),
            Input::Dismissed if self.shows_result() => self.show_result(WinPhase::DialogClosed),
            Input::Leaving => {
                self.run_clock(false, cx, out);
                out.save(Change::Win(None));
            }
            _ => {}
        }
        false
    }

    /// Runs the clock, records a win once it can be scored, and opens the win dialog in time.
    pub fn settle(&mut self, scoring: Option<Scoring>, cx: &Context, out: &mut Commands) {
        self.par = scoring.map(|it| it.moves);
        self.has_undone |= self.history().undone() > 0;
        // Studying a day's puzzle across midnight is beginning it. Leaving it open unseen is not.
        self.attempt.is_on_the_day |= self.brief.date == Some(cx.today()) && cx.browser.is_visible;
        self.attempt.is_on_the_day &= cx.browser.is_visible || self.has_begun();
        self.run_clock(cx.is_attended() && !self.is_won(), cx, out);
        if let Some(scoring) = scoring.filter(|_| self.is_won() && self.victory.is_none()) {
            self.finish(scoring, cx, out);
        }
        match &mut self.victory {
            Some(victory) => {
                if victory.settle(&self.brief, cx, out) {
                    self.mode.hear(PlayEvent::Celebrated, cx, out);
                }
            }
            None if cx.store.setting(settings::TIMER) => {
                out.wake_at(self.attempt.clock.next_tick(cx.now()))
            }
            None => {}
        }
    }

    pub fn ms(&self, cx: &Context) -> Option<u32> {
        self.attempt.clock.ms(cx.now())
    }

    fn end(&mut self, mut entry: Entry, cx: &Context, out: &mut Commands) -> Entry {
        self.mode.hear(PlayEvent::Ending(&mut entry), cx, out);
        out.save(Change::End(entry.clone()));
        entry
    }

    /// After a win, the exit goes into that win's entry.
    fn exit(&mut self, index: usize, cx: &Context, out: &mut Commands) {
        let mut entry =
            self.victory.as_ref().map_or_else(|| self.attempt.entry(cx), |it| it.entry.clone());
        self.mode.hear(PlayEvent::Leaving(index, &mut entry), cx, out);
        out.save(Change::End(entry));
        if let Some(next) = self.mode.next(true, cx).puzzle() {
            out.go(next.route());
        }
    }

    fn show_result(&mut self, phase: WinPhase) {
        if let Some(victory) = &mut self.victory {
            victory.phase = phase;
        }
    }

    fn retry(&mut self, cx: &Context, out: &mut Commands) {
        if self.victory.is_none() {
            self.end(self.attempt.entry(cx), cx, out);
        }
        let fresh = self.attempt.again();
        let mut replaced = std::mem::replace(&mut self.attempt, fresh);
        replaced.clock.run(false, cx.now());
        self.last_win = None;
        self.replaced = self.victory.is_none().then_some(replaced);
        out.push(Command::Rearranged);
        self.jumped(Sound::Reset, msg::SAID_NEW_ATTEMPT, cx, out);
    }

    /// Takes over what another tab has played, and tells whether there was any.
    fn follow(&mut self, cx: &Context, out: &mut Commands) -> bool {
        let saved = cx.store.attempt(self.id());
        let has_moved =
            !self.is_won() && self.attempt.is_stale(cx) && saved != SavedAttempt::default();
        if has_moved {
            self.attempt = self.attempt.again().resumed(saved, cx, out);
            self.coach.moved(None);
        }
        has_moved
    }

    fn run_clock(&mut self, should_run: bool, cx: &Context, out: &mut Commands) {
        if self.attempt.clock.run(should_run, cx.now()) && !self.attempt.is_stale(cx) {
            self.save(cx, out);
        }
    }

    fn jumped(&mut self, sound: Sound, said: Text, cx: &Context, out: &mut Commands) {
        self.changed(None, cx, out);
        out.play(sound);
        out.announce(said.then(self.tally()));
    }

    fn changed(&mut self, by: Option<P::Move>, cx: &Context, out: &mut Commands) {
        self.coach.moved(by);
        if self.victory.take().is_some() {
            out.save(Change::Win(None));
            self.bookmark(self.mode.route(), out);
        }
        self.save(cx, out);
    }

    fn save(&mut self, cx: &Context, out: &mut Commands) {
        match &self.victory {
            Some(Victory { entry, .. }) => {
                let win = SavedWin { entry: entry.stamp, attempt: self.attempt.written(cx) };
                out.save(Change::Win(Some(win)));
            }
            None => self.attempt.save(cx, out),
        }
    }

    fn finish(&mut self, scoring: Scoring, cx: &Context, out: &mut Commands) {
        let moves = self.history().moves();
        let known = self.last_win.take().filter(|(known, _)| *known == moves);
        let entry = match known {
            Some((_, entry)) => {
                out.save(Change::End(entry.clone()));
                entry
            }
            None => self.end(scoring.judge(self.attempt.entry(cx), cx.record()), cx, out),
        };
        let victory = Victory::new(entry.clone(), scoring, cx);
        out.announce(victory.announcement());
        (self.victory, self.last_win) = (Some(victory), Some((moves, entry)));
        self.save(cx, out);
        self.bookmark(self.mode.bookmark(cx).unwrap_or_default(), out);
        out.push(Command::AskToPersist);
    }

    fn bookmark(&self, route: Route, out: &mut Commands) {
        out.save(Change::Place(route.to_string()));
        if self.brief.bar.back.is_none() {
            out.save(Change::Game(route.to_string()));
        }
    }
}
