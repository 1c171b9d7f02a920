//! Routes each event to whatever it is for.

use super::state::Shell;
use crate::app::browser::{Effect, Event, Offline, Outcome, Shared};
use crate::app::contract::{Command, Commands, Input, plain};
use crate::app::input::{
    Action, Gesture, KeyPress, Meaning, Over, Phase, Pointer, Shortcut, Written,
};
use crate::app::jobs::{Asset, Job, Reply};
use crate::app::nav::{Nav, Panel};
use crate::app::save::{Change, Outside, settings};
use crate::app::screens::notices;
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};

impl Shell {
    pub fn dispatch(&mut self, event: Event) {
        let (now, input_time) = (self.now(), self.services.readings.input_time);
        let is_motion =
            matches!(event, Event::Frame | Event::Pointer(Pointer { phase: Phase::Move, .. }));
        self.is_page_stale = !is_motion || self.wake_at.is_some_and(|due| due <= now);
        match event {
            Event::Pointer(pointer) => self.point(pointer),
            Event::Key(press) if self.guard.admit(&press, input_time) => {
                if let Some(meaning) = self.meaning(&press) {
                    self.services.visit.has_used_keys = true;
                    self.key(meaning);
                }
            }
            Event::FocusMoved => {
                self.guard.aimed();
                self.tell_screen(Input::FocusMoved);
            }
            Event::Activated => self.wake_audio(),
            Event::Action(..) | Event::BackdropClicked if self.guard.voids_tap(input_time) => {}
            Event::Action(name, value) => self.act(&name, &value),
            Event::Focused(name, value) => self.perform_on_screen(&name, value.as_bytes()),
            Event::Pasted(text) if self.takes_paste() => {
                self.interrupt();
                self.obey(Command::Read(text.into()));
            }
            Event::BackdropClicked if self.has_pressed_backdrop => self.close(),
            Event::Closed(id) if self.dialog().is_some_and(|open| open.id == id) => self.close(),
            Event::Navigated(entry) => self.navigated(entry),
            Event::Display(display) => {
                let frame = self.frame();
                self.services.browser.display = display;
                if self.frame() != frame {
                    self.cancel_drag();
                }
            }
            Event::Visible(is_visible) => self.show_or_hide(is_visible),
            Event::Online => {
                self.updates.ask_for_check();
                self.fetch_again();
            }
            Event::Blurred => {
                self.cancel_drag();
                self.tell_screen(Input::FocusMoved);
            }
            Event::Stored(key) => match self.services.store.follow(key.as_deref()) {
                Outside::Erased => {
                    self.close();
                    self.reopen();
                }
                Outside::Removed => {
                    let first = self.services.store.players().present().remove(0);
                    self.play_as(first.id);
                    self.obey(Command::Tell(msg::NowPlaying { name: first.title() }.into()));
                }
                Outside::Attempt(id) => self.tell_screen(Input::PlayedElsewhere(id)),
                Outside::Nothing => {}
            },
            Event::FromWorker(worker, message) => {
                if let Some(receive) = self.services.code.receive_reply {
                    receive(&mut self.services.jobs, worker, &message, now);
                }
            }
            Event::WorkerDied(worker) => self.services.jobs.died(worker),
            Event::Fetched(asset, bytes) => {
                self.services.assets.receive(asset, bytes.as_deref());
                if matches!(asset, Asset::Catalogue(_)) && self.services.assets.has_failed(asset) {
                    self.obey(Command::Warn(msg::LANGUAGE_FAILED));
                }
            }
            Event::FoundCached => self.services.browser.offline = Offline::Ready,
            Event::Outdated => self.updates.outdated(),
            Event::Shared(shared, outcome) => {
                self.is_sharing = false;
                match (outcome, shared) {
                    (Outcome::Failed, shared) => self.hand_over(shared),
                    (Outcome::Done, Shared::File { name, .. }) => self
                        .obey(Command::Tell(msg::FileShared { name: Text::verbatim(name) }.into())),
                    _ => {}
                }
            }
            Event::Copied(_, Outcome::Done) => self.obey(Command::Tell(msg::COPIED)),
            Event::Copied(text, _) => self.show(plain(move |_, _| notices::copy_by_hand(&text))),
            Event::CanInstall(can) => self.services.browser.can_install = can,
            Event::Cached => {
                let before = std::mem::replace(&mut self.services.browser.offline, Offline::Ready);
                if self.updates.cached(before) && !self.screen.state().is_under_way {
                    self.effects.push(Effect::Reload);
                }
            }
            Event::Pasted(_) | Event::BackdropClicked | Event::Closed(_) | Event::Key(_) => {}
            Event::CanvasesLost | Event::Frame | Event::Tick => {}
        }
    }

    /// Runs until nothing more follows from the event.
    pub fn settle(&mut self) {
        let now = self.now();
        if let Some(mut read_on) = self.reading.take() {
            let commands = Commands::of(|out| self.reading = read_on(out).then_some(read_on));
            self.carry_out(commands);
        }
        self.is_unsettled = true;
        while std::mem::take(&mut self.is_unsettled) || self.services.jobs.has_replies() {
            (self.wake_at, self.redraw_at) = (self.reading.is_some().then_some(now), None);
            for made in self.services.jobs.take_generated() {
                match made {
                    (Job::Generate(order), Reply::Generated(puzzle)) => {
                        self.services.store.apply(Change::Made(order, puzzle.board))
                    }
                    (_, Reply::BusPicked(pick)) => self.services.store.apply(Change::Picked(pick)),
                    _ => {}
                }
            }
            for (job, reply) in self.services.jobs.take_replies() {
                self.tell_screen(Input::Reply(job, reply));
            }
            self.with_screen(|screen, cx| Commands::of(|out| screen.settle(cx, out)));
            if let Some(panel) = &mut self.panel {
                let commands = Commands::of(|out| panel.settle(&self.services.context(true), out));
                self.carry_out(commands);
            }
            if !self.context().is_attended() && self.drag.is_active() {
                self.cancel_drag();
                self.is_unsettled = true;
            }
            self.look_ahead();
            let next_check =
                self.services.code.pump_jobs.and_then(|pump| pump(&mut self.services.jobs, now));
            self.wake_by(next_check);
        }
        self.follow_route();
        self.fetch_next_part();
        // A problem that ends and then comes back is news again.
        let alerts = self.services.alerts();
        self.services.notices.dismissed.retain(|it| alerts.contains(it));
        if self.has_something_to_close() {
            self.effects.extend(self.history.make_room_for_dialog());
        }
        // In a dialog, feedback stays for as long as the dialog does.
        if !self.is_dialog_open() {
            let until = self.services.notices.expire(now);
            self.wake_by(until);
        }
        self.tend_audio();
        self.effects.extend(self.services.jobs.take_dispatches().into_iter().map(Effect::Worker));
    }

    fn show_or_hide(&mut self, is_visible: bool) {
        // An installed game may stay open for weeks without a page load.
        if is_visible {
            self.updates.ask_for_check();
            self.ahead.start_again(self.now());
        }
        // A sheet that took the player to another app may never answer.
        self.is_sharing &= !is_visible;
        self.services.browser.is_visible = is_visible;
        self.services.store.catch_up();
        self.cancel_drag();
    }

    /// What a key means here. `None` leaves it to the browser.
    pub fn meaning(&self, press: &KeyPress) -> Option<Meaning> {
        let is_the_screens = |it| self.panel.is_none() && self.screen.action_for(it).is_some();
        let own = press.letter().map(Shortcut::Letter).filter(|&it| is_the_screens(it));
        own.map(Meaning::Shortcut).or(press.meaning()).filter(|&meaning| match meaning {
            _ if !self.is_dialog_open() => true,
            Meaning::Shortcut(Shortcut::Levels) => self.panel.is_none(),
            Meaning::Shortcut(shortcut) => is_the_screens(shortcut),
            Meaning::Key(_) => false,
        })
    }

    pub fn key(&mut self, meaning: Meaning) {
        self.interrupt();
        match meaning {
            Meaning::Key(key) => self.tell_screen(Input::Key(key)),
            Meaning::Shortcut(Shortcut::Help) => self.open(Panel::Help),
            Meaning::Shortcut(Shortcut::Levels) => self.open(self.screen.bar(&self.context()).list),
            Meaning::Shortcut(Shortcut::Mute) => {
                let is_on = !self.services.store.setting(settings::SOUND);
                self.obey(Command::Save(Change::Setting(settings::SOUND.to(is_on))));
                self.obey(Command::Play(Sound::Select));
                self.obey(Command::Tell(if is_on { msg::SOUND_ON } else { msg::SOUND_OFF }));
            }
            Meaning::Shortcut(shortcut) => {
                if let Some(Written { name, value }) = self.screen.action_for(shortcut) {
                    self.act(name, value.as_bytes());
                }
            }
        }
    }

    fn point(&mut self, pointer: Pointer) {
        let input_time = self.services.readings.input_time;
        self.guard.point(pointer, input_time);
        if pointer.phase == Phase::Down {
            self.updates.touch();
            self.ahead.put_off(self.now());
            self.has_pressed_backdrop = pointer.over == Over::Backdrop;
        }
        let at = pointer.at - self.services.browser.display.stage.origin();
        let (frame, is_holding) = (self.frame(), self.screen.state().is_holding);
        for gesture in self.drag.track(Pointer { at, ..pointer }, frame, is_holding) {
            // Only a tap can be an accident: nobody drags without looking.
            let is_void = gesture == Gesture::Tap && self.guard.voids_tap(input_time);
            self.is_page_stale |= !matches!(gesture, Gesture::Drag { .. });
            self.tell_screen(Input::Gesture(if is_void { Gesture::Cancel } else { gesture }));
        }
    }

    /// An action's name says whose it is, so only one of these can read it.
    fn act(&mut self, name: &str, value: &[u8]) {
        self.interrupt();
        if self.is_dialog_open() {
            self.services.notices.clear_feedback();
        }
        let cx = self.services.context(true);
        match Nav::read(name, value) {
            Some(Nav::Go(route)) => self.go(&route),
            Some(Nav::Open(panel)) => self.open(panel),
            Some(Nav::Close) => self.close(),
            Some(Nav::Dismiss) => {
                self.services.notices.dismissed = self.services.alerts();
                self.rearrangements += 1;
            }
            Some(Nav::ChooseTheme(choice)) => self.choose_theme(choice),
            Some(Nav::PlayAs(player)) => self.play_as(player),
            Some(Nav::Restore) => self.restore(),
            Some(Nav::FetchAgain) => {
                self.reload_if_outdated();
                self.fetch_again();
            }
            None => match self.panel.as_mut().and_then(|panel| panel.perform(name, value, &cx)) {
                Some(commands) => self.carry_out(commands),
                None => self.perform_on_screen(name, value),
            },
        }
    }

    fn perform_on_screen(&mut self, name: &str, value: &[u8]) {
        self.with_screen(|screen, cx| screen.perform(name, value, cx).unwrap_or_default());
    }

    /// Any other input ends a drag first, so no screen has to cope with both at once.
    fn interrupt(&mut self) {
        self.updates.touch();
        self.ahead.put_off(self.now());
        self.cancel_drag();
    }

    fn takes_paste(&self) -> bool {
        self.panel.as_ref().map_or(!self.screen.state().has_dialog, |panel| panel.takes_paste())
    }
}
