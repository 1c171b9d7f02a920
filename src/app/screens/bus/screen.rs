//! Hands each event to the part of Bus Jam that it is for.

use super::action::BusAction;
use super::dialogs::BusDialog;
use super::game::BusJam;
use super::{help, scene, view};
use crate::app::contract::{Actor, Commands, Context, Input, Mode, Screen, ScreenState, Section};
use crate::app::draw::Mark;
use crate::app::geometry::Frame;
use crate::app::input::{Key, Shortcut};
use crate::app::jobs::{Job, Reply};
use crate::app::nav::Route;
use crate::app::play::{self, PlayAction, Scoring};
use crate::app::text::msg;
use crate::app::view::{Bar, Dialog, ScreenView, Stage, Surround};
use crate::core::bus::Move;

impl Actor for BusJam {
    type Action = BusAction;

    fn allows(&self, action: &BusAction, cx: &Context) -> bool {
        let jam = self.jam();
        match action {
            BusAction::Play(PlayAction::Undo) if self.hand.is_holding() => true,
            BusAction::Play(action) => self.session.allows(action, cx),
            BusAction::Crane => jam.has_crane && !jam.is_lost() && !jam.is_won(),
            BusAction::Spare => jam.has_spare && !jam.is_won(),
            BusAction::Rewind => matches!(self.dialog, Some(BusDialog::Rewind { .. })),
            _ => true,
        }
    }

    fn act(&mut self, action: BusAction, cx: &Context, out: &mut Commands) {
        let only_selects = matches!(action, BusAction::Select(_) | BusAction::SelectLine);
        let dialog = if only_selects { None } else { self.dialog.take() };
        match action {
            BusAction::Play(PlayAction::Undo) if self.hand.is_holding() => {
                self.hand.put_back();
                out.announce(msg::SAID_UNDONE);
            }
            BusAction::Play(action) => {
                // A hint answers the loss, so the dialog need not come after it.
                self.has_said_lost |= action == PlayAction::Hint && self.jam().is_lost();
                if self.session.act(action, cx, out) {
                    self.jumped();
                }
            }
            BusAction::Select(id) => self.select(Some(id), cx, out),
            BusAction::SelectLine => self.select(None, cx, out),
            BusAction::Nudge(direction) => {
                self.key(Key::Move(direction), cx, out);
                self.hand.hold_through_focus();
            }
            BusAction::Confirm => self.key(Key::Confirm, cx, out),
            BusAction::Crane => {
                (self.is_crane_armed, self.teaching.has_met_crane) = (!self.is_crane_armed, true);
                let said = if self.is_crane_armed { msg::CRANE_ARMED } else { msg::CRANE_PUT_AWAY };
                out.announce(said);
            }
            BusAction::Spare => self.play(Move::SpareStall, cx, out),
            BusAction::PutBack => {
                if !self.hand.is_holding() {
                    self.session.coach.put_away();
                }
                self.hand.put_back();
                self.is_crane_armed = false;
            }
            BusAction::Inspect => self.dialog = Some(BusDialog::Queue),
            BusAction::Rewind => {
                let Some(BusDialog::Rewind { to, .. }) = dialog else { return };

                self.session.rewind_to(to, cx, out);
                self.jumped();
                self.session.coach.press();
            }
        }
    }

    fn shortcut(&self, shortcut: Shortcut) -> Option<BusAction> {
        let action = match shortcut {
            Shortcut::Letter('c') => BusAction::Crane,
            Shortcut::Letter('p') => BusAction::Spare,
            Shortcut::Letter('i') => BusAction::Inspect,
            Shortcut::Leave => BusAction::PutBack,
            _ => PlayAction::of(shortcut)?.into(),
        };
        let is_heeded = match (self.dialog, &action) {
            _ if !self.state().has_dialog => true,
            (Some(BusDialog::Lost), BusAction::Spare | BusAction::Play(PlayAction::Hint)) => true,
            (Some(BusDialog::Lost) | None, BusAction::Play(action)) => action.leads_on(),
            _ => false,
        };
        is_heeded.then_some(action)
    }
}

impl BusJam {
    fn select(&mut self, bus: Option<u8>, cx: &Context, out: &mut Commands) {
        let intent = self.hand.focus(bus, &self.layout);
        self.obey(intent, cx, out);
    }

    fn key(&mut self, key: Key, cx: &Context, out: &mut Commands) {
        let before = self.jam().clone();
        let intent = self.hand.key(key, &before, &self.layout, out);
        self.obey(intent, cx, out);
        self.hand.keep_focus(&before, self.session.position(), out);
    }
}

impl Screen for BusJam {
    fn route(&self) -> Route {
        self.session.mode().route()
    }

    fn mode(&self) -> Option<&dyn Mode> {
        Some(self.session.mode())
    }

    fn update(&mut self, input: Input, cx: &Context, out: &mut Commands) {
        if self.session.update(&input, cx, out) {
            self.jumped();
        }
        if matches!(input, Input::Key(_) | Input::Gesture(_)) {
            self.teaching.put_off(cx);
        }
        match input {
            Input::FocusMoved => {
                let intent = self.hand.lose_focus(&self.layout);
                self.obey(intent, cx, out);
            }
            Input::Key(key) => self.key(key, cx, out),
            Input::Gesture(gesture) => {
                let intent = self.hand.gesture(gesture, self.session.position(), &self.layout, out);
                self.obey(intent, cx, out);
            }
            Input::Reply(Job::BusHint(_, played), Reply::BusWay(way)) => {
                self.learn(&played, way, cx, out)
            }
            Input::Reply(_, Reply::BusScore(score)) => self.score = Some(score),
            Input::Dismissed => self.dialog = None,
            _ => {}
        }
    }

    fn settle(&mut self, cx: &Context, out: &mut Commands) {
        self.give_hints(cx, out);
        let is_moving = self.animate(cx, out);
        self.face_loss(is_moving, cx, out);
        self.teach(cx, out);
        let scoring = Scoring {
            moves: self.jam().level().solution.len() as u32,
            is_target: true,
            most_stars: if self.jam().has_used_a_helper() { 2 } else { 3 },
            shown_at: self.station.last_departure(cx.now()),
        };
        self.session.settle(Some(scoring), cx, out);
        out.redraw_at(is_moving.then_some(cx.now()));
        out.redraw_at(self.bump.map(|(_, until)| until));
    }

    fn bar(&self, cx: &Context) -> Bar {
        self.session.mode().brief(cx).bar
    }

    fn stage(&self, _: &Context) -> Stage {
        let (world, extent) = (self.session.brief.world, self.layout.extent);
        Stage { world, extent, surround: Surround::Scene }
    }

    fn draw(&self, cx: &Context) -> Vec<Mark> {
        scene::draw(self, cx)
    }

    fn view(&self, frame: Frame, cx: &Context) -> ScreenView {
        view::page(self, self.buttons(cx), frame, cx)
    }

    fn help(&self, _: &Context) -> Section {
        help::help()
    }

    fn state(&self) -> ScreenState {
        let has_dialog = self.dialog.is_some() || self.session.shows_result();
        ScreenState { is_holding: self.hand.is_holding(), has_dialog, ..self.session.state() }
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog> {
        let own = self.dialog.map(|dialog| dialog.view(self.jam(), self.buttons(cx)));
        own.or_else(|| play::view::result(&self.session, None, cx))
    }
}
