//! Chooses the language, fetches its catalogue, and puts it in force.

use super::state::Shell;
use crate::app::contract::Command;
use crate::app::jobs::{Asset, Status};
use crate::app::save::{Change, settings};
use crate::app::text::{Catalogue, Language, Locale};

impl Shell {
    /// `None` leaves it to the browser. One that cannot be had changes nothing.
    pub fn choose_language(&mut self, choice: Option<Language>) {
        let language = choice.unwrap_or_else(|| self.browsers_language());
        if self.services.assets.catalogue(language).is_none() {
            self.language_choice = Some((language, choice));
            return self.obey(Command::Fetch(Asset::Catalogue(language)));
        }
        (self.language_choice, self.services.visit.language) = (None, None);
        self.services.store.apply(Change::Setting(settings::LANGUAGE.to(choice)));
        self.effects.extend(self.history.rewrite(self.address()));
    }

    /// Speaks the address's choice, or else the player's, or else the browser's: the first that has
    /// not failed. Until its catalogue comes, the last one stays.
    pub fn follow_language(&mut self) {
        if let Some((language, choice)) = self.language_choice {
            match self.services.assets.status(Asset::Catalogue(language)) {
                Status::Ready => self.choose_language(choice),
                Status::Failed => self.language_choice = None,
                Status::NotAskedFor | Status::OnItsWay => {}
            }
        }
        let (saved, assets) =
            (self.services.store.setting(settings::LANGUAGE), &self.services.assets);
        let wanted = [self.services.visit.language, saved, Some(self.browsers_language())];
        let language =
            wanted.into_iter().flatten().find(|&it| !assets.has_failed(Asset::Catalogue(it)));
        let language = language.unwrap_or_else(Language::english);
        match assets.catalogue(language) {
            Some(catalogue) => self.speak(language, catalogue),
            None => self.obey(Command::Fetch(Asset::Catalogue(language))),
        }
    }

    fn browsers_language(&self) -> Language {
        Language::preferred(&self.services.browser.device.languages)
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

    /// For a catalogue that is slow to come.
    pub fn speak_english_for_now(&mut self) {
        if self.locale.is_none() {
            self.speak(Language::english(), Catalogue::english());
        }
    }
}
