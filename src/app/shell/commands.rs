//! Calls the screens, and carries out what they return.

use super::services::Services;
use super::state::Shell;
use crate::app::browser::{Effect, Shared};
use crate::app::contract::{Command, Commands, Context, Dare, Input, Screen, plain};
use crate::app::jobs::Part;
use crate::app::nav::Route;
use crate::app::save::{Progress, settings};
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
            Command::Switch(player) => self.switch_player(player),
            Command::Import(import) => self.import(import),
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
            Command::Dare(dare) => self.dare(dare),
            Command::Effect(effect) => self.effects.push(effect),
            Command::Install => {
                // The browser's prompt works once.
                self.services.browser.can_install = false;
                self.effects.push(Effect::Install);
            }
            Command::Speak(language) => self.choose_language(language),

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

    pub fn tend_audio(&mut self) {
        let (Services { store, browser, readings, .. }, now) = (&self.services, self.now());
        let is_wanted = store.setting(settings::SOUND) && browser.is_visible;
        let order = self.speaker.catch_up(readings.audio, now);
        let order = order.or_else(|| self.speaker.rest(is_wanted, now));
        self.effects.extend(order.map(Effect::Audio));
        self.wake_by(self.speaker.rest_at());
    }

    pub fn wake_audio(&mut self) {
        self.speaker.allow();
        if self.services.store.setting(settings::SOUND) {
            let order = self.speaker.wake(self.services.readings.audio, self.now());
            self.effects.extend(order.map(Effect::Audio));
        }
    }

    /// Without the share sheet, a text is copied and a file downloaded.
    pub fn hand_over(&mut self, shared: Shared) {
        match shared {
            Shared::Link(text) | Shared::Text(text) => self.effects.push(Effect::Copy(text)),
            Shared::File { .. } if self.services.browser.device.drops_downloads() => {
                self.obey(Command::Warn(msg::FILE_NOT_SAVED))
            }
            Shared::File { name, text } => {
                self.obey(Command::Tell(
                    msg::FileDownloading { name: Text::verbatim(&name) }.into(),
                ));
                self.effects.push(Effect::Download { name, text });
            }
        }
    }

    fn share(&mut self, shared: Shared) {
        let device = &self.services.browser.device;
        let has_sheet = if let Shared::File { .. } = shared {
            device.shares_files()
        } else {
            device.has_share_sheet
        };
        if !has_sheet {
            self.hand_over(shared);
        } else if !std::mem::replace(&mut self.is_sharing, true) {
            self.effects.push(Effect::Share(shared));
        }
    }

    fn dare(&mut self, dare: Dare) {
        let Some(send) = self.services.code.dare else {
            return self.wait_for(Part::Panels, Command::Dare(dare));
        };
        let mut out = Commands::default();
        if let Some(form) = send(dare, &self.context(), &mut out) {
            self.show(form);
        }
        self.carry_out(out);
    }

    /// Once a visit, since some browsers put the question to the player.
    fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.has_asked_to_persist, true) {
            self.effects.push(Effect::AskToPersist);
        }
    }

    fn import(&mut self, progress: Progress) {
        let Some(import) = self.services.code.import else { return };
        let report = import(&mut self.services.store, progress);
        self.carry_on();
        self.obey(Command::TellSaved(report));
        self.effects.push(Effect::EmptyField);
        self.ask_to_persist();
    }

    pub fn restore(&mut self) {
        if let Some(place) =
            self.services.code.import.and_then(|import| self.services.store.restore(import))
        {
            self.go(&Route::of_link(&place));
            self.obey(Command::TellSaved(msg::RESTORED));
        }
    }

    fn read(&mut self, bytes: Vec<u8>) {
        let (code, mut out) = (&self.services.code, Commands::default());
        let Some(read) = code.read else {
            return self.wait_for(Part::Workshop, Command::Read(bytes));
        };
        self.reading = read(bytes, code, &self.context(), &mut out);
        self.carry_out(out);
    }
}
