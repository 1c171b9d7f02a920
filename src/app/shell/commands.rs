//! Calls the screens, and carries out what they return.

use super::registry::{self, plain};
use super::state::Shell;
use crate::app::browser::{Effect, Shared};
use crate::app::contract::{Command, Commands, Context, Input, Screen};
use crate::app::save::{Change, settings};
use crate::app::screens::library::{Reading, link_in};
use crate::app::screens::notices;
use crate::app::sound::Sound;
use crate::app::text::{Text, msg};

impl Shell {
    pub fn with_screen(&mut self, call: impl FnOnce(&mut dyn Screen, &Context) -> Commands) {
        let (had_dialog, is_dialog_open) = (self.screen.state().has_dialog, self.is_dialog_open());
        let commands = call(&mut *self.screen, &self.services.context(is_dialog_open));
        // Feedback belongs to the dialog, or to the lack of one, that it was given in.
        if self.screen.state().has_dialog != had_dialog {
            self.services.notices.clear_feedback();
        }
        self.carry_out(commands);
    }

    pub fn tell_screen(&mut self, input: Input) {
        self.with_screen(|screen, cx| Commands::of(|out| screen.update(input, cx, out)));
    }

    pub fn cancel_drag(&mut self) {
        if let Some(gesture) = self.drag.cancel() {
            self.tell_screen(Input::Gesture(gesture));
        }
    }

    pub fn carry_out(&mut self, commands: Commands) {
        for command in commands {
            self.obey(command);
        }
    }

    pub fn obey(&mut self, command: Command) {
        let now = self.now();
        self.is_page_stale |=
            !matches!(command, Command::Play(_) | Command::WakeAt(_) | Command::RedrawAt(_));
        let (notices, jobs) = (&mut self.services.notices, &mut self.services.jobs);
        match command {
            Command::Go(route) => self.go(&route),
            Command::Reopen => self.reopen(),
            Command::Open(panel) => self.open(panel),
            Command::Problem(problem) => {
                self.show(plain(move |under, cx| notices::problem(&problem, under, cx)))
            }
            Command::Close => self.close(),
            Command::Rearranged => self.rearrangements += 1,
            Command::Save(change) => self.services.store.apply(change),
            Command::Import(bytes) => self.import(&bytes),
            Command::Read(bytes) => self.read(bytes),
            Command::Ask(job) => jobs.ask(job),
            Command::Fetch(asset) => {
                if self.services.assets.want(asset) {
                    self.effects.push(Effect::Fetch(asset));
                }
            }
            Command::Cancel(worker) => jobs.cancel(worker),
            Command::Play(sound) => self.play(sound),
            Command::Announce(text) => notices.announce(text),
            Command::AnnounceMore(text) => {
                notices.announce(notices.announcement.clone().then(text))
            }
            Command::Tell(text) => notices.tell(text, now),
            Command::TellSaved(text) if self.services.store.is_saving() => notices.tell(text, now),
            Command::TellSaved(text) => notices.warn(text.then(msg::NOT_SAVED_YET), now),
            Command::Warn(text) => notices.warn(text, now),
            Command::Focus(focus) => self.effects.push(Effect::Focus(focus.into_selector())),
            Command::Share(shared) => self.share(shared),
            Command::Effect(effect) => self.effects.push(effect),
            Command::Install => {
                // The browser's prompt works once.
                self.services.browser.can_install = false;
                self.effects.push(Effect::Install);
            }
            Command::Speak(language) => {
                self.services.visit.language = None;
                self.services.store.apply(Change::Setting(settings::LANGUAGE.to(language)));
                self.effects.extend(self.history.rewrite(self.address()));
                self.fetch_words_again();
            }

            Command::AskToPersist => self.ask_to_persist(),
            Command::WakeAt(time) => self.wake_by(Some(time)),
            Command::RedrawAt(time) => {
                self.redraw_at = Some(self.redraw_at.map_or(time, |at| at.min(time)))
            }
        }
    }

    fn play(&mut self, sound: Sound) {
        let (store, readings) = (&self.services.store, self.services.readings);
        if store.setting(settings::SOUND) {
            let order = self.speaker.play(sound, readings.audio, readings.moment.now);
            self.effects.extend(order.map(Effect::Audio));
        }
        let may_buzz = self.speaker.is_allowed() && self.services.browser.device.can_vibrate();
        if may_buzz && store.setting(settings::HAPTICS) {
            self.effects.extend(sound.buzz().map(Effect::Vibrate));
        }
    }

    pub fn wake_audio(&mut self) {
        self.speaker.allow();
        if self.services.store.setting(settings::SOUND) {
            let order = self.speaker.wake(self.services.readings.audio, self.now());
            self.effects.extend(order.map(Effect::Audio));
        }
    }

    fn share(&mut self, shared: Shared) {
        if !self.services.browser.device.has_share_sheet {
            self.effects.push(Effect::Copy(shared.into_text()));
        } else if !std::mem::replace(&mut self.is_sharing, true) {
            self.effects.push(Effect::Share(shared));
        }
    }

    /// Once a visit, since some browsers put the question to the player.
    fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.has_asked_to_persist, true) {
            self.effects.push(Effect::AskToPersist);
        }
    }

    fn import(&mut self, bytes: &[u8]) {
        match self.services.store.import(bytes) {
            Ok(imported) => {
                self.carry_on();
                self.obey(Command::TellSaved(Text::from(&imported)));
                self.effects.push(Effect::EmptyField);
                self.ask_to_persist();
            }
            Err(refusal) => self.obey(Command::Warn(refusal.into())),
        }
    }

    fn read(&mut self, bytes: Vec<u8>) {
        let cx = self.context();
        if let Some(route) = link_in(&bytes, |route| Some(registry::find(route, &cx)?.is_ok())) {
            return self.go(&route);
        }
        match Reading::of(bytes) {
            Ok(reading) => self.reading = Some(reading),
            Err(refusal) => self.obey(Command::Warn(refusal)),
        }
    }
}
