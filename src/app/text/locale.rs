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
    static ENGLISH: Catalogue = Catalogue::parsed(include_bytes!(concat!(env!("OUT_DIR"), "/english"))).unwrap_or(Catalogue(Rc::new([])));
    static IN_FORCE: RefCell<Option<Rc<Locale>>> = const { RefCell::new(None) };
}

impl Catalogue {
    fn parsed(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes::<Vec<Pattern>>(bytes).ok().map(|all| Self(all.into()))
    }

    pub fn english() -> Self {
        ENGLISH.with(Self::clone)
    }

    /// `None` unless it is a whole catalogue.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        Self::parsed(bytes).filter(|it| it.0.len() == Self::english().0.len())
    }

    pub(super) fn message(&self, index: usize) -> &[super::pattern::Part] {
        self.0.get(index).map_or(&[], Vec::as_slice)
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
