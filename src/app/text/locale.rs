//! The words and conventions in force. A `Text` takes them when it is shown.

use std::cell::RefCell;
use std::rc::Rc;

use super::language::Language;
use super::pattern::Pattern;
use crate::core::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateStyle {
    /// "Friday 25 December 2026".
    Full,
    Long,
    DayAndMonth,
    MonthAndYear,
    /// "Fri".
    Weekday,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListStyle {
    /// "B, C and D".
    And,
    /// "left, left, up".
    Steps,
}

/// What the browser's `Intl` knows of a locale, given its tag.
pub trait Conventions {
    /// Such as `one` or `few`.
    fn plural(&self, locale: &str, count: u64) -> String;
    fn number(&self, locale: &str, count: u64) -> String;
    fn date(&self, locale: &str, date: Date, style: DateStyle) -> String;
    fn list(&self, locale: &str, items: &[String], style: ListStyle) -> String;
    /// 0 for Monday.
    fn first_weekday(&self, locale: &str) -> usize;
}

const MESSAGE_COUNT: usize = include!(concat!(env!("OUT_DIR"), "/count.rs"));

/// One language's messages, in the order of the English.
#[derive(Clone)]
pub struct Catalogue(Rc<[Pattern]>);

#[derive(Clone)]
pub struct Locale {
    pub language: Language,
    pub catalogue: Catalogue,
    /// With the player's region, if the browser gives one.
    pub tag: Rc<str>,
    pub conventions: Rc<dyn Conventions>,
}

thread_local! {

    static IN_FORCE: RefCell<Option<Rc<Locale>>> = const { RefCell::new(None) };
}

impl Catalogue {
    /// It is empty, since a message carries its own English.
    pub fn english() -> Self {
        Self(Rc::new([]))
    }

    /// `None` unless it is a whole catalogue.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let all: Vec<Pattern> = postcard::from_bytes(bytes).ok()?;
        (all.len() == MESSAGE_COUNT).then(|| Self(all.into()))
    }

    pub(super) fn translation(&self, index: usize) -> Option<&Pattern> {
        self.0.get(index)
    }
}

impl Locale {
    pub fn enforce(self) {
        IN_FORCE.set(Some(Rc::new(self)));
    }

    /// `None` where there is no page, and so no more than plain English to go by.
    pub fn in_force() -> Option<Rc<Self>> {
        IN_FORCE.with_borrow(Clone::clone)
    }

    pub fn first_weekday() -> usize {
        Self::in_force().map_or(0, |locale| locale.conventions.first_weekday(&locale.tag) % 7)
    }
}
