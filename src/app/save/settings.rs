//! The player's choices. A setting is a name, a type and a default.

use std::collections::BTreeMap;

use super::document::{Document, Lines};
use super::format::Kind;
use crate::app::draw::Hero;
use crate::app::text::Language;

/// What a setting can hold. It is written on one line.
pub trait Value: Copy {
    fn read(text: &str) -> Option<Self>;
    fn write(self) -> String;
}

impl Value for bool {
    fn read(text: &str) -> Option<Self> {
        matches!(text, "on" | "off").then_some(text == "on")
    }

    fn write(self) -> String {
        if self { "on" } else { "off" }.into()
    }
}

/// `None` leaves it to the browser.
impl Value for Option<Language> {
    fn read(text: &str) -> Option<Self> {
        Some(Language::for_tag(text))
    }

    fn write(self) -> String {
        self.map_or("browser", |language| language.tag).into()
    }
}

impl Value for Hero {
    fn read(text: &str) -> Option<Self> {
        Self::named(text)
    }

    fn write(self) -> String {
        self.key.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting<T> {
    pub name: &'static str,
    pub default: T,
}

pub const SOUND: Setting<bool> = Setting { name: "sound", default: true };
pub const HAPTICS: Setting<bool> = Setting { name: "haptics", default: true };
pub const TIMER: Setting<bool> = Setting { name: "timer", default: true };
pub const MOVES_LEFT: Setting<bool> = Setting { name: "moves-left", default: false };
/// Only the first release acts on it.
const SEEN_HELP: Setting<bool> = Setting { name: "seen-help", default: false };

pub const WARNED_OF_ERASURE: Setting<bool> = Setting { name: "warned-of-erasure", default: false };
pub const MET_CRANE: Setting<bool> = Setting { name: "met-crane", default: false };
pub const MET_SPARE: Setting<bool> = Setting { name: "met-spare", default: false };
pub const LANGUAGE: Setting<Option<Language>> = Setting { name: "language", default: None };
pub const HERO: Setting<Hero> = Setting { name: "hero", default: Hero::FIRST };
pub const OFFERED_EASIER: Setting<bool> = Setting { name: "offered-easier", default: false };

/// The first release takes any other line among these for damage, so the rest are kept apart.
const ORIGINAL: [Setting<bool>; 5] = [SOUND, HAPTICS, TIMER, MOVES_LEFT, SEEN_HELP];

/// A setting with a new value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    name: &'static str,
    value: String,
}

impl<T: Value> Setting<T> {
    pub fn to(self, value: T) -> Assignment {
        Assignment { name: self.name, value: value.write() }
    }
}

impl Assignment {
    pub(super) fn is_original(&self) -> bool {
        original(self.name).is_some()
    }
}

fn original(name: &str) -> Option<usize> {
    ORIGINAL.iter().position(|setting| setting.name == name)
}

/// Settings that this build does not know are kept, for the build that does.
#[derive(Default)]
pub struct Settings(BTreeMap<String, String>);

impl Settings {
    pub fn get<T: Value>(&self, setting: Setting<T>) -> Option<T> {
        T::read(self.0.get(setting.name)?)
    }

    pub fn assign(&mut self, Assignment { name, value }: Assignment) {
        self.0.insert(name.to_owned(), value);
    }
}

impl Document for Settings {
    const KIND: Kind = Kind::Settings;

    fn read_line(&mut self, line: &str) -> Option<()> {
        let (name, value) = line.split_once(' ')?;
        let is_sound = original(name).is_none() || bool::read(value).is_some();
        is_sound.then(|| drop(self.0.insert(name.to_owned(), value.to_owned())))
    }

    fn write_lines(&self, lines: &mut Lines) {
        for (name, value) in &self.0 {
            lines.add(format_args!("{name} {value}"));
        }
    }
}
