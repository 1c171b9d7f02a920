//! Routes each event to the mode or the dialog that it is for, and moves between routes.

mod view;

use crate::app::context::Context;
use crate::app::dialogs::{self, Dialog};
use crate::app::draw::motion::Millis;
use crate::app::event::{Device, Effect, Event, KeyPress, Moment, Phase, Pointer, Screen};
use crate::app::input::gesture::DragTracker;
use crate::app::input::keys::Key;
use crate::app::jobs::{Dispatch, Worker};
use crate::app::mode::{self, Mode};
use crate::app::route::{Address, Route};
use crate::app::save::{Change, Outside, Storage, Store, format::Format, settings};
use crate::app::series::Series;
use crate::app::sound::Sound;
use crate::app::trail::Trail;

pub struct App {
    pub(super) cx: Context,
    pub(super) route: Route,
    pub(super) mode: Box<dyn Mode>,
    pub(super) trail: Trail,
    /// Problems that stay on the page until they are dismissed.
    pub(super) alerts: String,
    drag: DragTracker,
    wake_at: Option<Millis>,
    has_been_touched: bool,
    is_update_ready: bool,
}

impl App {
    /// Opens the game at a query string. The first `handle` gives the effects of doing so.
    pub fn new(
        query: &str,
        storage: Box<dyn Storage>,
        device: Device,
        screen: Screen,
        moment: Moment,
    ) -> Self {
        let mut cx = Context::new(Store::open(storage, Format::CURRENT), device, screen, moment);
        let route = resolve(query, &mut cx);
        let mode = enter(route, &mut cx);
        let mut trail = Trail::default();
        trail.follow(None, route);
        Self {
            cx,
            route,
            mode,
            trail,
            alerts: String::new(),
            drag: DragTracker::default(),
            wake_at: None,
            has_been_touched: false,
            is_update_ready: false,
        }
    }

    pub fn handle(&mut self, event: Event, moment: Moment) -> Vec<Effect> {
        self.cx.moment = moment;
        let was_reading_help = self.cx.dialog() == Some(&Dialog::Help) && self.mode.is_classic();
        self.dispatch(event);
        self.settle();
        if was_reading_help
            && !matches!(self.cx.dialog(), Some(Dialog::Help | Dialog::Problem { .. }))
        {
            self.cx.store.apply(Change::Setting(settings::SEEN_HELP.to(true)));
            // The first sound waits for the browser's audio to start: better now than in a drag.
            self.cx.play(Sound::Select);
        }
        for trouble in self.cx.store.take_troubles() {
            self.alerts += &trouble.message().to_string();
            self.alerts.push(' ');
        }
        self.cx.effects.extend(self.cx.jobs.take_dispatches().into_iter().map(
            |order| match order {
                Dispatch::Post(worker, message) => Effect::Post(worker, message),
                Dispatch::End(worker) => Effect::EndWorker(worker),
            },
        ));
        std::mem::take(&mut self.cx.effects)
    }

    /// When to send the next `Tick`. A time that is not in the future means on the next frame.
    pub fn wake_at(&self) -> Option<Millis> {
        self.wake_at
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_active()
    }

    /// Whether a key is the game's, and so not the browser's.
    pub fn wants(&self, press: &KeyPress) -> bool {
        self.key(press).is_some()
    }

    fn key(&self, press: &KeyPress) -> Option<Key> {
        Key::of(press).filter(|key| match self.cx.dialog() {
            None => true,
            Some(Dialog::Win | Dialog::Lost) => {
                matches!(key, Key::Action("next" | "reset" | "undo" | "levels", _))
            }
            Some(_) => false,
        })
    }

    fn dispatch(&mut self, event: Event) {
        let cx = &mut self.cx;
        match event {
            Event::Pointer(pointer) => {
                self.has_been_touched |= pointer.phase == Phase::Down;
                let on_stage = Pointer { at: pointer.at - cx.screen.stage.origin(), ..pointer };
                if let Some(gesture) = self.drag.track(on_stage, self.frame()) {
                    self.mode.gesture(gesture, &mut self.cx);
                }
            }
            Event::Key(press) => match self.key(&press) {
                Some(Key::Action(action, value)) => self.act(action, value),
                Some(key) => {
                    self.interrupt();
                    self.mode.key(key, &mut self.cx);
                }
                None => {}
            },
            Event::Action(action, value) => self.act(&action, &value),
            Event::Closed(id) if cx.dialog().is_some_and(|open| open.id() == id) => cx.close(),
            Event::Focused(target) => self.mode.focus(&target, cx),
            Event::File(action, bytes) => dialogs::take_file(&action, bytes, cx),
            Event::Navigated(query) => {
                cx.close();
                let route = resolve(&query, cx);
                self.switch_to(route);
            }
            Event::Screen(screen) => {
                let frame = self.frame();
                self.cx.screen = screen;
                if self.frame() != frame {
                    self.cancel_drag();
                }
            }
            Event::Visible(visible) => {
                cx.visible = visible;
                self.cancel_drag();
            }
            Event::Blurred => self.cancel_drag(),
            Event::Stored(key) => match cx.store.follow(key.as_deref()) {
                Outside::Erased => {
                    cx.close();
                    cx.reopen = true;
                }
                Outside::Attempt(id) => self.mode.follow(&id, cx),
                Outside::Nothing => {}
            },
            Event::FromWorker(worker, message) => cx.jobs.receive(worker, &message, cx.moment.now),
            Event::WorkerDied(worker) => cx.jobs.died(worker),
            Event::Copied(Ok(())) => cx.tell("Copied to the clipboard."),
            Event::Copied(Err(text)) => cx.open(Dialog::CopyByHand(text)),
            Event::CanInstall(can) => cx.can_install = can,
            Event::UpdateReady => {
                self.is_update_ready = true;
                if !self.has_been_touched && !self.mode.is_under_way() {
                    cx.effects.push(Effect::Reload);
                }
            }
            Event::Closed(_) | Event::Tick => {}
        }
    }

    fn act(&mut self, action: &str, value: &str) {
        self.interrupt();
        if action == "dismiss" {
            self.alerts.clear();
        } else if !dialogs::act(action, value, self.route, &mut self.cx) {
            self.mode.act(action, value, &mut self.cx);
        }
    }

    /// Any other input ends a drag first, so no mode has to cope with both at once.
    fn interrupt(&mut self) {
        self.has_been_touched = true;
        self.cancel_drag();
    }

    fn cancel_drag(&mut self) {
        if let Some(gesture) = self.drag.cancel() {
            self.mode.gesture(gesture, &mut self.cx);
        }
    }

    /// Runs until nothing more follows from the event.
    fn settle(&mut self) {
        loop {
            if !self.cx.is_attending() {
                self.cancel_drag();
            }
            let cx = &mut self.cx;
            for (job, reply) in cx.jobs.take_replies() {
                self.mode.reply(&job, reply, cx);
            }
            let wakes = [dialogs::settle(cx), self.mode.settle(cx), cx.jobs.pump(cx.moment.now)];
            self.wake_at = wakes.into_iter().flatten().reduce(Millis::min);
            if let Some(route) = cx.renamed.take().filter(|&route| route != self.route) {
                self.route = route;
                cx.store.apply(crate::app::save::Change::Place(route.to_string()));
                cx.effects.push(Effect::ReplaceAddress(route.address(cx.debug)));
            }
            if let Some(route) = cx.destination.take() {
                self.go(route);
            } else if std::mem::take(&mut cx.reopen) {
                self.switch_to(self.route);
            } else if !cx.jobs.has_replies() {
                return;
            }
        }
    }

    fn go(&mut self, route: Route) {
        self.cx.close();
        if route != self.route {
            self.cx.effects.push(Effect::PushAddress(route.address(self.cx.debug)));
        }
        self.switch_to(route);
        // Between puzzles a reload interrupts nothing, unless it would lose what only memory holds.
        if self.is_update_ready
            && self.cx.collection.boards.len() <= 1
            && !self.cx.store.has_unsaved()
        {
            self.cx.effects.push(Effect::Reload);
        }
    }

    fn switch_to(&mut self, route: Route) {
        self.cancel_drag();
        self.mode.leave(&mut self.cx);
        self.trail.follow(Some(self.route), route);
        self.route = route;
        self.mode = enter(route, &mut self.cx);
    }
}

/// The route that an address asks for, or else where the player left off.
fn resolve(query: &str, cx: &mut Context) -> Route {
    let address = Address::read(query);
    cx.debug = address.debug;
    match address.route {
        Some(Ok(route)) => return route,
        Some(Err(message)) => cx.open(Dialog::problem("That link leads nowhere", &message, None)),
        None => {}
    }
    let place = Address::read(&cx.store.place()).route.and_then(Result::ok);
    let route = place.unwrap_or_else(|| Series::Campaign.carry_on(cx.store.results()));
    cx.effects.push(Effect::ReplaceAddress(route.address(cx.debug)));
    route
}

fn enter(route: Route, cx: &mut Context) -> Box<dyn Mode> {
    cx.jobs.cancel(Worker::Coach);
    cx.jobs.cancel(Worker::Forge);
    cx.jobs.take_replies();
    cx.store.apply(crate::app::save::Change::Place(route.to_string()));
    cx.announce(crate::app::heading::title(route, cx));
    let mode = mode::open(route, cx);
    if mode.is_classic()
        && !cx.store.setting(crate::app::save::settings::SEEN_HELP)
        && cx.dialog().is_none()
    {
        cx.open(Dialog::Help);
    }
    mode
}
