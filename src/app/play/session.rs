//! The middle layer. A game turns input into moves and draws positions, and this does the rest.

use std::rc::Rc;

use super::action::PlayAction;
use super::attempt::Attempt;
use super::coach::{Coach, Hint};
use super::playable::Playable;
use super::victory::{Scoring, Victory, WinPhase};
use crate::app::browser::Shared;
use crate::app::contract::{Command, Commands, Context, Input, ScreenState};
use crate::app::save::{Change, Help, SavedAttempt, Win, settings};
use crate::app::sound::Sound;
use crate::app::source::Source;
use crate::app::text::{Text, msg};
use crate::app::time::Millis;
use crate::app::view::{Button, Caption};
use crate::core::history::History;
use crate::core::progress::PuzzleId;
use crate::core::training::News;

pub struct Session<P: Playable> {
    pub coach: Coach<P>,
    pub(super) source: Rc<dyn Source>,
    pub(super) attempt: Attempt<P>,
    pub(super) victory: Option<Victory>,
    pub(super) has_undone: bool,
    /// The most help that the store has been told of.
    noted: Help,
    /// The attempt that a clean one replaced. Undo brings it back, until a move is made.
    replaced: Option<Attempt<P>>,
    /// A solve made without help. It stays so if it is undone and redone after a look at the coach.
    unaided: Option<Vec<P::Move>>,
}

impl<P: Playable> Session<P> {
    pub fn open(
        source: Rc<dyn Source>,
        id: PuzzleId,
        start: P,
        cx: &Context,
        out: &mut Commands,
    ) -> Self {
        if source.is_boss() && !cx.store.has_attempt(&id) {
            out.play(Sound::Boss);
        }
        Self {
            source,
            attempt: Attempt::open(id, start, cx, out),
            coach: Coach::default(),
            victory: None,
            has_undone: false,
            noted: Help::None,
            replaced: None,
            unaided: None,
        }
    }

    pub fn source(&self) -> &dyn Source {
        &*self.source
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
        self.attempt.helped
    }

    pub fn has_begun(&self) -> bool {
        self.attempt.clock.has_begun()
    }

    /// A Daily that will not add to the streak.
    pub fn is_practice(&self) -> bool {
        self.source.daily().is_some() && !self.attempt.on_the_day
    }

    pub fn state(&self) -> ScreenState {
        ScreenState {
            is_under_way: self.has_begun(),
            is_won: self.is_won(),
            ..ScreenState::default()
        }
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
        let is_legal = !self.is_won()
            && (self.attempt.history.take_back(step) || self.attempt.history.play(step));
        if is_legal {
            self.attempt.clock.begin();
            self.replaced = None;
            self.changed(Some(step), cx, out);
            out.play(self.position().sound(step));
        }
        is_legal
    }

    /// Goes back to when `moves` had been made. Redo can return.
    pub fn rewind_to(&mut self, moves: usize, cx: &Context, out: &mut Commands) {
        self.attempt.history.rewind_to(moves);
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
        let id = &self.attempt.id;
        if self.source.daily().is_some() && cx.results().get(id).is_none() && help > self.noted {
            self.noted = help;
            out.save(Change::Helped(id.clone(), help));
        }
        if !std::mem::replace(&mut self.attempt.helped, true) {
            self.tell_training(News::Helped, out);
            self.save(cx, out);
        }
    }

    /// Says that the attempt has had help, and offers one that has not.
    pub fn helped_caption(&self, clean: Button) -> Option<Caption> {
        let caption =
            || Caption::new(msg::WIN_HELPED, msg::HELPED_CAPTION).beside(clean, msg::START_CLEAN);
        (self.attempt.helped && !self.is_won()).then(caption)
    }

    pub fn allows(&self, action: &PlayAction) -> bool {
        match action {
            PlayAction::Undo => self.history().can_undo() || self.replaced.is_some(),
            PlayAction::Redo => self.history().undone() > 0,
            PlayAction::Reset => !self.history().moves().is_empty(),
            PlayAction::Retry => self.victory.is_some() || self.attempt.helped,
            PlayAction::Result => self.victory.is_some(),
            PlayAction::Hint => self.victory.is_none(),
            PlayAction::Next | PlayAction::Share => true,
        }
    }

    /// Tells whether the position jumped, with no move to account for it.
    pub fn act(&mut self, action: PlayAction, cx: &Context, out: &mut Commands) -> bool {
        match action {
            PlayAction::Undo if self.attempt.history.undo() => {
                self.jumped(Sound::Undo, msg::SAID_UNDONE, cx, out);
            }
            PlayAction::Undo if let Some(attempt) = self.replaced.take() => {
                self.attempt = attempt;
                self.jumped(Sound::Undo, msg::SAID_UNDONE, cx, out);
            }
            PlayAction::Redo if self.attempt.history.redo() => {
                self.jumped(Sound::Slide, msg::SAID_REDONE, cx, out);
            }
            PlayAction::Reset if !self.is_won() && self.attempt.history.reset() => {
                self.jumped(Sound::Reset, msg::SAID_RESET, cx, out);
            }
            PlayAction::Reset | PlayAction::Retry => self.retry(cx, out),
            PlayAction::Undo | PlayAction::Redo => {}
            PlayAction::Hint => self.coach.press(),
            PlayAction::Next => self.next(cx, out),
            PlayAction::Share => out.share(self.shared(cx)),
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
        self.has_undone |= self.history().undone() > 0;
        // Studying a Daily across midnight is beginning it. Leaving it open unseen is not.
        self.attempt.on_the_day |=
            self.source.daily().is_some_and(|daily| daily.date == cx.today())
                && cx.browser.is_visible;
        self.attempt.on_the_day &= cx.browser.is_visible || self.has_begun();
        self.run_clock(cx.is_attended() && !self.is_won(), cx, out);
        if let Some(scoring) = scoring.filter(|_| self.is_won() && self.victory.is_none()) {
            self.finish(scoring, cx, out);
        }
        match &mut self.victory {
            Some(victory) => victory.settle(&*self.source, cx, out),
            None if cx.store.setting(settings::TIMER) => {
                out.wake_at(self.attempt.clock.next_tick(cx.now()))
            }
            None => {}
        }
    }

    fn tell_training(&self, news: News, out: &mut Commands) {
        self.source.deal().into_iter().for_each(|deal| out.save(Change::Training(deal, news)));
    }

    fn show_result(&mut self, phase: WinPhase) {
        self.victory.iter_mut().for_each(|victory| victory.phase = phase);
    }

    fn next(&self, cx: &Context, out: &mut Commands) {
        match self.source.next(cx.store) {
            Some(next) if let Some(lock) = next.lock(cx.store) => out.tell(lock),
            Some(next) => out.go(next.route()),
            None => out.open(self.source.onward()),
        }
    }

    fn shared(&self, cx: &Context) -> Shared {
        match self.source.daily().filter(|_| self.shows_result()) {
            Some(daily) => cx.shared_result(daily),
            None => Shared::Link(cx.link(&self.source.link())),
        }
    }

    fn retry(&mut self, cx: &Context, out: &mut Commands) {
        let id = self.attempt.id.clone();
        out.save(Change::DropAttempt(id.clone()));
        let fresh = Attempt::fresh(id, self.history().start().clone());
        let mut replaced = std::mem::replace(&mut self.attempt, fresh);
        replaced.clock.run(false, cx.now());
        self.unaided = None;
        self.replaced = self.victory.is_none().then_some(replaced);
        out.push(Command::Rearranged);
        self.jumped(Sound::Reset, msg::SAID_NEW_ATTEMPT, cx, out);
    }

    /// Takes over what another tab has played, and tells whether there was any.
    fn follow(&mut self, cx: &Context, out: &mut Commands) -> bool {
        let id = self.attempt.id.clone();
        let is_news = !self.is_won()
            && self.attempt.is_stale(cx)
            && cx.store.attempt(&id) != SavedAttempt::default();
        if is_news {
            self.attempt = Attempt::open(id, self.history().start().clone(), cx, out);
            self.coach.moved(None);
        }
        is_news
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
            out.save(Change::Place(self.source.route().to_string()));
        }
        self.save(cx, out);
    }

    fn save(&mut self, cx: &Context, out: &mut Commands) {
        if self.victory.is_none() {
            self.attempt.save(cx, out);
        }
    }

    fn finish(&mut self, scoring: Scoring, cx: &Context, out: &mut Commands) {
        let moves = Some(self.history().moves());
        self.attempt.helped &= moves != self.unaided;
        if !self.attempt.helped {
            self.unaided = moves;
        }
        let Attempt { id, clock, helped, on_the_day, .. } = &self.attempt;
        let mut victory = Victory {
            scoring,
            moves: self.attempt.moves(),
            ms: clock.ms(cx.now()).unwrap_or(0),
            helped: *helped || scoring.most_stars < 3,
            earlier: cx.results().get(id),
            stars_before: cx.store.stars(),
            phase: WinPhase::Arriving,
            warns_of_erasure: false,
            offers_easier: false,
        };
        if cx.store.win(id).is_some() {
            victory.skip_celebration(cx);
        } else if self.source.daily().is_some() && victory.earlier.is_none() {
            out.save(Change::FirstSolve(id.clone(), victory.solve(cx)));
        }
        out.save(Change::Win(Some(Win {
            id: Some(id.clone()),
            attempt: self.attempt.written(cx),
        })));
        out.announce(victory.announcement());
        if self.source.deal().is_none() {
            out.save(Change::Result(id.clone(), victory.record(*on_the_day)));
        } else if *helped {
            // The help may have come with the attempt, from another mode or an import.
            self.tell_training(News::Helped, out);
        }
        self.tell_training(News::Solved(victory.moves), out);
        out.save(Change::DropAttempt(id.clone()));
        // The next visit opens on something unsolved: the next puzzle, or else the campaign.
        let next = self.source.next(cx.store).map(|next| next.route());
        out.save(Change::Place(next.unwrap_or_default().to_string()));
        out.push(Command::AskToPersist);
        self.victory = Some(victory);
    }
}
