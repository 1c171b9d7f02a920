//! Chooses the language, fetches its catalogue, and puts it in force.

use super::state::Shell;
use crate::app::browser::Effect;
use crate::app::contract::Command;
use crate::app::jobs::{Asset, Fetched};
use crate::app::save::settings;
use crate::app::text::{Catalogue, Language, Locale};
use crate::app::time::Millis;

/// The loading page waits this long for a catalogue, and then the game starts in English.
const PATIENCE: Millis = 5000.0;

impl Shell {
    /// The address's choice, or else the player's, or else the browser's.
    pub fn wanted_language(&self) -> Language {
        let chosen =
            self.services.visit.language.or(self.services.store.setting(settings::LANGUAGE));
        chosen.unwrap_or_else(|| Language::preferred(&self.services.browser.device.languages))
    }

    /// Until a catalogue comes, the last one stays. If it cannot be had, English takes over.
    pub fn follow_language(&mut self) {
        let wanted = self.wanted_language();
        let (language, catalogue) = match self.services.assets.catalogue(wanted) {
            _ if wanted == Language::english() => (wanted, Catalogue::english()),
            Fetched::Ready(catalogue) => (wanted, catalogue.clone()),
            Fetched::Failed => (Language::english(), Catalogue::english()),
            Fetched::NotYet => return self.obey(Command::Fetch(Asset::Catalogue(wanted))),
            Fetched::OnItsWay => return,
        };
        self.speak(language, catalogue);
    }

    /// After a failure, when there is reason to hope.
    pub fn fetch_words_again(&mut self) {
        let wanted = self.wanted_language();
        if wanted != Language::english() {
            self.obey(Command::Fetch(Asset::Catalogue(wanted)));
        }
    }

    /// A service worker that has just taken charge has not seen the catalogue go by, and so lacks it.
    pub fn cache_words(&mut self) {
        let wanted = Some(self.wanted_language()).filter(|&it| it != Language::english());
        self.effects.extend(wanted.map(|language| Effect::Fetch(Asset::Catalogue(language))));
    }

    fn speak(&mut self, language: Language, catalogue: Catalogue) {
        let tag = language.locale_among(&self.services.browser.device.languages).into();
        self.locale =
            Some(Locale { language, catalogue, tag, conventions: self.conventions.clone() });
        self.enforce_locale();
    }

    pub fn enforce_locale(&self) {
        if let Some(locale) = self.locale.clone() {
            locale.enforce();
        }
    }

    /// Whether there are no words to show yet, in which case the loading page stays.
    pub fn is_waiting_for_words(&mut self, since: Millis) -> bool {
        if self.locale.is_none() && self.now() >= since + PATIENCE {
            self.speak(Language::english(), Catalogue::english());
        }
        self.wake_by(self.locale.is_none().then_some(since + PATIENCE));
        self.locale.is_none()
    }
}
