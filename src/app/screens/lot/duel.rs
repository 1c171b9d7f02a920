//! A game on the lot, played against a friend's challenge. The game itself knows nothing of that.

use super::action::LotAction;
use super::game::{Coached, LotGame};
use crate::app::contract::{Actor, Commands, Context, Input, Mode, Screen, ScreenState, Section};
use crate::app::draw::Mark;
use crate::app::geometry::Frame;
use crate::app::input::{Shortcut, actions};
use crate::app::nav::{Panel, Route};
use crate::app::play::challenge::{self, Proof, Received, Rival, RivalAction};
use crate::app::play::{PlayAction, solve};
use crate::app::view::{Bar, Dialog, ScreenView, Stage};
use crate::core::coach::Guide;
use crate::core::trace::Trace;

actions! {
    pub enum DuelAction with Game(LotAction), Rival(RivalAction) {}
}

pub struct Duel<R: Coached> {
    game: LotGame<R>,
    rival: Rival<R>,
    /// A win that was on show before the challenge came is no answer to it.
    was_won: bool,
}

impl<R: Coached> LotGame<R> {
    /// Against the challenge that is waiting for its puzzle, if there is one. `guide` is only asked for then.
    pub fn with_any_rival<G: Guide<R>>(
        self,
        guide: fn(R) -> G,
        cx: &Context,
        out: &mut Commands,
    ) -> Box<dyn Screen> {
        let (id, start) = (self.session.id(), self.start());
        let prove = |trace: &Trace| {
            let (film, totals) = solve::replay(&start, trace)?;
            let guide = guide(start);
            let par = guide.moves_left(&start)?.max(1);
            let gained =
                |position| guide.moves_left(position).map_or(0, |left| par.saturating_sub(left));
            let progress =
                film.iter().map(|still| (still.ms, 100 * gained(&still.position) / par)).collect();
            Some(Proof { film, totals, progress })
        };
        let found = Received::find(id, cx).filter(|_| challenge::is_waiting(id, cx));
        let unbegun = (!self.session.has_begun()).then_some(self.session.brief.world);
        match found.and_then(|found| Rival::meet(found, prove, unbegun, cx, out)) {
            Some(rival) => Box::new(Duel { was_won: self.session.is_won(), game: self, rival }),
            None => Box::new(self),
        }
    }
}

impl<R: Coached> Duel<R> {
    fn shows_verdict(&self) -> bool {
        self.rival.shows_verdict(self.game.state().has_dialog)
    }
}

impl<R: Coached> Actor for Duel<R> {
    type Action = DuelAction;

    fn allows(&self, action: &DuelAction, cx: &Context) -> bool {
        match action {
            DuelAction::Game(action) => self.game.allows(action, cx),
            DuelAction::Rival(action) => self.rival.allows(action),
        }
    }

    fn act(&mut self, action: DuelAction, cx: &Context, out: &mut Commands) {
        match action {
            DuelAction::Game(LotAction::Play(PlayAction::Share)) if self.rival.has_verdict() => {
                self.rival.act(RivalAction::SendBack, cx, out);
            }
            DuelAction::Game(action) => self.game.act(action, cx, out),
            DuelAction::Rival(action) => {
                if action == RivalAction::ShowVerdict {
                    self.game.try_act(LotAction::SolutionLeave, cx, out);
                    self.game.try_act(PlayAction::Result.into(), cx, out);
                }
                if action == RivalAction::GoOn {
                    self.game.try_act(PlayAction::Next.into(), cx, out);
                }
                self.rival.act(action, cx, out);
            }
        }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<DuelAction> {
        let is_covered = self.rival.shows_verdict(false);
        self.game.shortcut(shortcut).filter(|_| !is_covered).map(Into::into)
    }
}

impl<R: Coached> Screen for Duel<R> {
    fn route(&self) -> Route {
        self.game.route()
    }

    fn mode(&self) -> Option<&dyn Mode> {
        self.game.mode()
    }

    fn update(&mut self, input: Input, cx: &Context, out: &mut Commands) {
        match input {
            Input::Dismissed if self.shows_verdict() => {
                self.rival.act(RivalAction::LeaveVerdict, cx, out)
            }
            input => self.game.update(input, cx, out),
        }
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        self.game.settle(cx, out);
        let session = &self.game.session;
        if !session.is_won() {
            self.was_won = false;
            self.rival.resume();
        } else if !self.rival.has_verdict()
            && let Some(dare) = session.dare()
        {
            let film =
                solve::replay(&self.game.start(), &dare.challenge.trace).map(|(film, _)| film);
            self.rival.finish(
                dare,
                film.unwrap_or_default(),
                !self.was_won,
                session.brief.world,
                cx,
                out,
            );
        }
        self.rival.settle(session.ms(cx), session.shows_result(), cx, out);
    }

    fn bar(&self, cx: &Context) -> Bar {
        self.game.bar(cx)
    }

    fn stage(&self, cx: &Context) -> Stage {
        self.game.stage(cx)
    }

    fn draw(&self, cx: &Context) -> Vec<Mark> {
        self.game.draw(cx)
    }

    fn view(&self, frame: Frame, cx: &Context) -> ScreenView {
        let mut view = self.game.view(frame, cx);
        view.parts.figures.push(&self.rival.track(self.game.session.ms(cx), &self.buttons(cx), cx));
        view
    }

    fn section(&self, panel: &Panel, cx: &Context) -> Section {
        self.game.section(panel, cx)
    }

    fn state(&self) -> ScreenState {
        let state = self.game.state();
        ScreenState { has_dialog: state.has_dialog || self.shows_verdict(), ..state }
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog> {
        if self.shows_verdict() {
            self.rival.dialog(&self.buttons(cx), cx)
        } else {
            self.game.dialog(cx)
        }
    }
}
