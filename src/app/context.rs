//! What every mode and dialog shares: the store, the workers, the clock, and ways to speak up.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::collection::{Collection, Reading};
use super::dialogs::Dialog;
use super::draw::motion::Millis;
use super::editor::Draft;
use super::event::{Device, Effect, Moment, Screen};
use super::jobs::Jobs;
use super::route::Route;
use super::save::Store;
use super::sound::Sound;
use crate::core::history::History;

const TOAST: Millis = 4000.0;

/// A passing word on something that the player just did.
pub struct Feedback {
    pub text: String,
    pub is_problem: bool,
    pub until: Millis,
}

pub struct Context {
    pub moment: Moment,
    pub device: Device,
    pub screen: Screen,
    pub store: Store,
    pub jobs: Jobs,
    pub collection: Collection,
    pub reading: Option<Reading>,
    /// The editor's history, kept while a draft is being tried.
    pub edits: Option<History<Draft>>,
    pub visible: bool,
    pub debug: bool,
    pub can_install: bool,
    pub feedback: Option<Feedback>,
    pub announcement: String,
    pub effects: Vec<Effect>,
    /// Where to go once the current event has been handled.
    pub destination: Option<Route>,
    /// A new address for what is already on the screen.
    pub renamed: Option<Route>,
    /// Whether to open the current route afresh, leaving any dialog as it is.
    pub reopen: bool,
    has_asked_to_persist: bool,
    dialog: Option<Dialog>,
    rng: Pcg32,
}

impl Context {
    pub fn new(store: Store, device: Device, screen: Screen, moment: Moment) -> Self {
        Self {
            rng: Pcg32::seed_from_u64(device.seed),
            moment,
            device,
            screen,
            store,
            jobs: Jobs::default(),
            collection: Collection::default(),
            reading: None,
            edits: None,
            visible: true,
            debug: false,
            can_install: false,
            feedback: None,
            announcement: String::new(),
            effects: Vec::new(),
            destination: None,
            renamed: None,
            reopen: false,
            has_asked_to_persist: false,
            dialog: None,
        }
    }

    pub fn now(&self) -> Millis {
        self.moment.now
    }

    /// Whether the stage has the player's attention.
    pub fn is_attending(&self) -> bool {
        self.visible && self.dialog.is_none()
    }

    pub fn fresh_seed(&mut self) -> u32 {
        self.rng.random()
    }

    /// The puzzle that follows, in its series or in the open collection.
    pub fn after(&self, route: Route) -> Option<Route> {
        route.next().or_else(|| self.collection.after(route))
    }

    pub fn go(&mut self, route: Route) {
        self.destination = Some(route);
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn open(&mut self, dialog: Dialog) {
        (self.dialog, self.feedback) = (Some(dialog), None);
    }

    pub fn close(&mut self) {
        if self.dialog.take().is_some() {
            self.feedback = None;
        }
    }

    pub fn play(&mut self, sound: Sound) {
        if self.store.setting(crate::app::save::settings::SOUND) {
            self.effects.push(Effect::Play(sound));
        }
        let may_buzz =
            self.device.can_vibrate && self.store.setting(crate::app::save::settings::HAPTICS);
        self.effects.extend(sound.buzz().filter(|_| may_buzz).map(Effect::Vibrate));
    }

    /// Once a visit, since some browsers put the question to the player.
    pub fn ask_to_persist(&mut self) {
        if !std::mem::replace(&mut self.has_asked_to_persist, true) {
            self.effects.push(Effect::AskToPersist);
        }
    }

    pub fn share_link(&mut self, route: Route) {
        self.effects.push(Effect::Share { text: self.link(route), is_link: true });
    }

    pub fn focus(&mut self, selector: String) {
        self.effects.push(Effect::Focus(selector));
    }

    /// Says something to a screen reader alone.
    pub fn announce(&mut self, text: String) {
        // A live region stays silent unless its text changes.
        self.announcement = if text == self.announcement { text + "\u{A0}" } else { text };
    }

    pub fn tell(&mut self, text: &str) {
        let until = self.now() + TOAST;
        self.feedback = Some(Feedback { text: text.to_owned(), is_problem: false, until });
    }

    pub fn warn(&mut self, text: &str) {
        let until = self.now() + 2.0 * TOAST;
        self.feedback = Some(Feedback { text: text.to_owned(), is_problem: true, until });
    }

    pub fn link(&self, route: Route) -> String {
        format!("{}{route}", self.device.address)
    }
}
