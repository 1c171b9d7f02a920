//! Hands each event to the part of a Sprint that it is for.

use super::action::SprintAction;
use super::address::{Address, PARAMETER};
use super::game::{Phase, Sprint, film};
use super::saved::SavedRun;
use super::{result, scene, view};
use crate::app::board::BoardAction;
use crate::app::contract::{
    Actor, Command, Commands, Context, Input, Routed, Screen, ScreenState, Section,
};
use crate::app::draw::Mark;
use crate::app::geometry::Frame;
use crate::app::input::{Gesture, Shortcut};
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::play::challenge::RivalAction;
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};
use crate::app::time::Millis;
use crate::app::view::{Bar, Card, Dialog, Focus, Heading, ScreenView, Stage, Tool};
use crate::core::sprint;
use crate::core::trace::Act;

/// For this long, a press or a key is taken to have been meant for the board before.
const AFTERTHOUGHT: Millis = 160.0;
/// A key that is held repeats sooner than this, once it has begun to.
const REPEAT: Millis = 280.0;

impl Routed for Sprint {
    const PARAMETER: &'static str = PARAMETER;

    type Address = Address;

    fn read(parameter: &Parameter, cx: &Context) -> Result<Address, Text> {
        Address::read(parameter, cx)
    }

    fn open(address: Address, cx: &Context, out: &mut Commands) -> Self {
        Self::new(address, cx, out)
    }

    /// It leads to the run under way, or else to today's, or to how today's went.
    fn card(cx: &Context) -> Option<Card> {
        let last = SavedRun::all(cx).pop();
        let is_timed = last.as_ref().is_none_or(|it| it.address.is_timed);
        let best = sprint::best(is_timed, cx.record());
        let is_played = last.is_some() || best.is_some();
        let is_paused = last.as_ref().is_some_and(|it| it.score.is_none());
        let (address, standing) = match (last.filter(|_| is_paused), SavedRun::first_of_today(cx)) {
            (Some(paused), _) => (paused.address, msg::PAUSED),
            (None, Some(first)) => {
                let standing =
                    msg::SprintStanding { count: first.score?, best: best.max(first.score)? };
                (Address { shows_result: true, ..first.address }, standing.into())
            }
            (None, None) => {
                (Address::today(is_timed, cx), msg::DailyStanding { is_done: false }.into())
            }
        };
        let (button, suits) = (address.route().button(), 5..usize::MAX);
        Some(Card {
            button,
            picture: "bolt",
            name: msg::SPRINT,
            standing,
            is_played,
            is_paused,
            suits,
        })
    }
}

impl Actor for Sprint {
    type Action = SprintAction;

    fn allows(&self, action: &SprintAction, _: &Context) -> bool {
        let (is_playing, history) = (self.phase == Phase::Playing, &self.run.play.history);
        match action {
            SprintAction::Board(BoardAction::WorkHandle) => false,
            SprintAction::Board(_) | SprintAction::Skip => is_playing,
            SprintAction::Undo => is_playing && history.can_undo(),
            SprintAction::Reset => is_playing && !history.moves().is_empty(),
            SprintAction::Pause => !self.is_over() && self.clock.has_begun(),
            SprintAction::Again => self.is_over() || !self.clock.has_begun(),
            SprintAction::Result | SprintAction::Share => self.is_over(),
            SprintAction::Rival(action) => {
                self.rival.as_ref().is_some_and(|rival| rival.allows(action))
            }
        }
    }

    fn act(&mut self, action: SprintAction, cx: &Context, out: &mut Commands) {
        match (action, &mut self.rival) {
            (SprintAction::Board(action), _) => {
                let slide = self.board.act(action, cx, out);
                self.play(slide, cx, out);
            }
            (SprintAction::Undo, _) => {
                out.play(Sound::Undo);
                out.announce(msg::SAID_UNDONE);
                self.apply(Act::Undo, cx, out);
            }
            (SprintAction::Reset, _) => {
                out.play(Sound::Reset);
                out.announce(msg::SAID_RESET);
                self.apply(Act::Reset, cx, out);
            }
            (SprintAction::Skip, _) => self.apply(Act::Skip, cx, out),
            (SprintAction::Pause, _) if self.phase == Phase::Paused => {
                self.phase = Phase::Playing;
                out.push(Command::Rearranged);
                out.focus(Focus::stage());
            }
            (SprintAction::Pause, _) => {
                self.pause(cx, out);
                out.push(Command::Rearranged);
                out.focus(Focus::control(&SprintAction::Pause));
            }
            (SprintAction::Again | SprintAction::Rival(RivalAction::GoOn), _) => {
                out.go(Address::fresh(self.run.is_timed, cx).route())
            }
            (SprintAction::Result, _) => self.phase = Phase::DialogOpen,
            (SprintAction::Share, Some(rival)) => rival.act(RivalAction::SendBack, cx, out),
            (SprintAction::Share, None) => {
                let shared = result::first_try(self, cx).unwrap_or_else(|| self.saved(cx));
                if let Some(dare) = result::dare(&shared, &mut self.course) {
                    out.push(Command::Dare(dare));
                }
            }
            (SprintAction::Rival(action), Some(rival)) => {
                if action == RivalAction::ShowVerdict {
                    self.phase = Phase::DialogOpen;
                }
                rival.act(action, cx, out);
            }
            (SprintAction::Rival(_), None) => {}
        }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<SprintAction> {
        Some(match shortcut {
            Shortcut::Next if self.is_over() => SprintAction::Again,
            _ if self.is_over() || self.shows_verdict() => return None,
            Shortcut::Undo => SprintAction::Undo,
            Shortcut::Reset => SprintAction::Reset,
            Shortcut::Next => SprintAction::Skip,
            Shortcut::Leave | Shortcut::Letter('p') => SprintAction::Pause,
            _ => BoardAction::of(shortcut)?.into(),
        })
    }
}

impl Sprint {
    fn is_left_over(&mut self, input: &Input, now: Millis) -> bool {
        let is_soon = self.left_at.is_some_and(|at| now < at + AFTERTHOUGHT);
        match *input {
            Input::Key(key) => {
                let is_held = self
                    .spent_key
                    .take()
                    .is_some_and(|(spent, heard)| spent == key && now < heard + REPEAT);
                self.spent_key = is_held.then_some((key, now));
                is_held || is_soon
            }
            Input::Gesture(Gesture::Press { .. }) => is_soon,
            _ => false,
        }
    }

    fn shows_verdict(&self) -> bool {
        self.rival.as_ref().is_some_and(|it| it.shows_verdict(self.phase == Phase::DialogOpen))
    }

    fn meet_rival(&mut self, cx: &Context, out: &mut Commands) {
        let (saved, world) = (self.is_over().then(|| self.saved(cx)), self.board.shown.world());
        let Some(rival) = &mut self.rival else { return };
        if let Some(saved) = saved.filter(|_| !rival.has_verdict())
            && let Some(dare) = result::dare(&saved, &mut self.course)
            && let Some((film, _)) = film(self.run.is_timed, &saved.trace, &mut self.course)
        {
            rival.finish(dare, film, matches!(self.phase, Phase::Ending(_)), world, cx, out);
        }
        if self.phase != Phase::Paused {
            rival.settle(self.clock.ms(cx.now()), self.phase == Phase::DialogOpen, cx, out);
        }
    }
}

impl Screen for Sprint {
    fn route(&self) -> Route {
        self.address.route()
    }

    fn update(&mut self, input: Input, cx: &Context, out: &mut Commands) {
        match input {
            Input::Dismissed if self.shows_verdict() => {
                self.act(RivalAction::LeaveVerdict.into(), cx, out)
            }
            Input::Dismissed if self.phase == Phase::DialogOpen => self.phase = Phase::DialogClosed,
            Input::Leaving => self.pause(cx, out),
            _ if self.is_left_over(&input, cx.now()) => {}
            Input::Gesture(Gesture::Cancel) => _ = self.board.input(&input, cx, out),
            _ if self.phase == Phase::Playing => {
                let (slide, rounds) = (self.board.input(&input, cx, out), self.run.rounds.len());
                self.play(slide, cx, out);
                if let Input::Key(key) = input
                    && self.run.rounds.len() > rounds
                {
                    self.spent_key = Some((key, cx.now()));
                }
            }
            _ => {}
        }
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        self.run_clock(cx, out);
        if self.phase != Phase::Playing {
            self.board.input(&Input::Gesture(Gesture::Cancel), cx, out);
        }
        self.board.show(*self.run.play.history.position(), cx.hero(), cx, out);
        self.departure.take_if(|it| cx.now() >= it.at + scene::DEPARTURE || !cx.wants_motion());
        out.redraw_at(self.departure.as_ref().map(|_| cx.now()));
        self.make_boards_ahead(cx, out);
        self.meet_rival(cx, out);
    }

    fn bar(&self, _: &Context) -> Bar {
        let heading = Heading::new(msg::SPRINT, self.address.name(), Panel::Help);
        Bar { heading, back: None, list: Panel::Levels, tool: Tool::DAILY }
    }

    fn stage(&self, _: &Context) -> Stage {
        Stage::of_lot(self.board.shown.world())
    }

    fn draw(&self, cx: &Context) -> Vec<Mark> {
        scene::draw(self, cx)
    }

    fn view(&self, frame: Frame, cx: &Context) -> ScreenView {
        view::page(self, self.buttons(cx), frame, cx)
    }

    fn help(&self, _: &Context) -> Section {
        view::help()
    }

    fn state(&self) -> ScreenState {
        ScreenState {
            is_under_way: self.clock.has_begun(),
            is_won: self.is_over(),
            is_holding: self.board.is_holding(),
            has_dialog: self.phase == Phase::DialogOpen || self.shows_verdict(),
            ..ScreenState::default()
        }
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog> {
        match &self.rival {
            Some(rival) if self.shows_verdict() => rival.dialog(&self.buttons(cx), cx),
            _ => (self.phase == Phase::DialogOpen)
                .then(|| result::dialog(self, self.buttons(cx), cx)),
        }
    }
}
