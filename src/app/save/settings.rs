//! The player's choices. A setting is a name, a type and a default.

use std::collections::BTreeMap;

use super::document::{Document, Lines};
use crate::app::draw::{Hero, Theme};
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

/// `None` leaves it to the device.
impl Value for Option<Theme> {
    fn read(text: &str) -> Option<Self> {
        if text == "device" { Some(None) } else { Theme::named(text).map(Some) }
    }

    fn write(self) -> String {
        self.map_or("device", Theme::key).into()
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
    pub owner: Owner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Device,
    Player,
}

pub const SOUND: Setting<bool> = Setting::of(Owner::Device, "sound", true);
pub const HAPTICS: Setting<bool> = Setting::of(Owner::Device, "haptics", true);
pub const TIMER: Setting<bool> = Setting::of(Owner::Device, "timer", true);
pub const MOVES_LEFT: Setting<bool> = Setting::of(Owner::Device, "moves-left", false);
pub const LANGUAGE: Setting<Option<Language>> = Setting::of(Owner::Device, "language", None);
pub const THEME: Setting<Option<Theme>> = Setting::of(Owner::Device, "theme", Some(Theme::Night));
pub const WARNED_OF_ERASURE: Setting<bool> = Setting::of(Owner::Device, "warned-of-erasure", false);
pub const HERO: Setting<Hero> = Setting::of(Owner::Player, "hero", Hero::FIRST);
pub const MET_CRANE: Setting<bool> = Setting::of(Owner::Player, "met-crane", false);
pub const MET_SPARE: Setting<bool> = Setting::of(Owner::Player, "met-spare", false);
pub const ASKED_FOR_NAME: Setting<bool> = Setting::of(Owner::Player, "asked-for-name", false);
pub const OFFERED_EASIER: Setting<bool> = Setting::of(Owner::Player, "offered-easier", false);

/// A setting with a new value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub(super) owner: Owner,
    pub(super) name: String,
    pub(super) value: String,
}

impl<T: Value> Setting<T> {
    pub const fn of(owner: Owner, name: &'static str, default: T) -> Self {
        Self { name, default, owner }
    }

    pub fn to(self, value: T) -> Assignment {
        Assignment { owner: self.owner, name: self.name.into(), value: value.write() }
    }
}

/// Settings that this build does not know are kept, for the build that does.
#[derive(Default)]
pub struct Settings(pub(super) BTreeMap<String, String>);

impl Settings {
    pub fn get<T: Value>(&self, setting: Setting<T>) -> Option<T> {
        T::read(self.0.get(setting.name)?)
    }

    pub fn assign(&mut self, Assignment { name, value, .. }: Assignment) {
        self.0.insert(name, value);
    }
}

impl Document for Settings {
    const IS_A_SET: bool = true;

    fn read_line(&mut self, line: &str) -> Option<()> {
        let (name, value) = line.split_once(' ')?;
        self.0.insert(name.to_owned(), value.to_owned());
        Some(())
    }

    fn write_lines(&self, lines: &mut Lines) {
        for (name, value) in &self.0 {
            lines.add(format_args!("{name} {value}"));
        }
    }
}
