//! Plurals, numbers, dates and lists, from the browser's `Intl`.

use std::cell::RefCell;

use js_sys::{Array, Function, JSON, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use super::js::property;
use gridlock::app::text::{Conventions, DateStyle, ListStyle};
use gridlock::core::Date;

/// Figures and the calendar are the same in every language, as they are on the board and in links.
const FIXED: &str = r#""numberingSystem":"latn","calendar":"gregory","timeZone":"UTC""#;
const MOST_PLURALS: usize = 32;
const DAY: f64 = 86_400_000.0;
const JULIAN_DAY_OF_1970: i32 = 2_440_588;

#[derive(Default)]
pub struct Intl {
    /// Each formatter that has been made, since making one is slow.
    formatters: RefCell<Vec<(String, JsValue)>>,
    /// The latest counts' forms, since every page asks for the same few.
    plurals: RefCell<Vec<(String, u64, String)>>,
}

impl Intl {
    fn formatter(&self, kind: &str, locale: &str, options: &str) -> Option<JsValue> {
        let (key, mut made) = (format!("{kind} {locale} {options}"), self.formatters.borrow_mut());
        if let Some((_, known)) = made.iter().find(|(known, _)| *known == key) {
            return Some(known.clone());
        }
        let class: Function =
            property(&property(&js_sys::global(), "Intl"), kind).dyn_into().ok()?;
        let options = JSON::parse(&format!("{{{options}{FIXED}}}")).ok()?;
        // A browser may be set to a tag that its own Intl refuses.
        let make = |tag: &str| Reflect::construct(&class, &Array::of2(&tag.into(), &options)).ok();
        let formatter = make(locale).or_else(|| make(locale.get(..2)?))?;
        made.push((key, formatter.clone()));
        Some(formatter)
    }

    fn ask(
        &self,
        (kind, method): (&str, &str),
        locale: &str,
        options: &str,
        value: &JsValue,
    ) -> Option<String> {
        call(&self.formatter(kind, locale, options)?, method, value)?.as_string()
    }
}

fn call(object: &JsValue, method: &str, value: &JsValue) -> Option<JsValue> {
    property(object, method).dyn_into::<Function>().ok()?.call1(object, value).ok()
}

impl Conventions for Intl {
    fn plural(&self, locale: &str, count: u64) -> String {
        let mut known = self.plurals.borrow_mut();
        if let Some((.., form)) = known.iter().find(|it| it.1 == count && it.0 == locale) {
            return form.clone();
        }
        let form = self
            .ask(("PluralRules", "select"), locale, "", &(count as f64).into())
            .unwrap_or_default();
        known.truncate(MOST_PLURALS);
        known.insert(0, (locale.into(), count, form.clone()));
        form
    }

    fn number(&self, locale: &str, count: u64) -> String {
        // These have nothing to group, and making a formatter would slow the start.
        if count < 1000 {
            return count.to_string();
        }
        self.ask(("NumberFormat", "format"), locale, "", &(count as f64).into())
            .unwrap_or_else(|| count.to_string())
    }

    fn date(&self, locale: &str, date: Date, style: DateStyle) -> String {
        let options = match style {
            DateStyle::Full => r#""dateStyle":"full","#,
            DateStyle::Long => r#""dateStyle":"long","#,
            DateStyle::DayAndMonth => r#""day":"numeric","month":"short","#,
            DateStyle::MonthAndYear => r#""month":"long","year":"numeric","#,
            // Arabic has no short names but single letters.
            DateStyle::Weekday if locale.starts_with("ar") => r#""weekday":"narrow","#,
            DateStyle::Weekday => r#""weekday":"short","#,
        };
        let time = f64::from(date.number() - JULIAN_DAY_OF_1970) * DAY;
        self.ask(("DateTimeFormat", "format"), locale, options, &time.into())
            .unwrap_or_else(|| date.to_string())
    }

    fn list(&self, locale: &str, items: &[String], style: ListStyle) -> String {
        let options = if style == ListStyle::And { "" } else { r#""style":"narrow","# };
        let array: Array = items.iter().map(JsValue::from).collect();
        self.ask(("ListFormat", "format"), locale, options, &array)
            .unwrap_or_else(|| items.join(", "))
    }

    /// Browsers give this by a method or a property, or not at all.
    fn first_weekday(&self, locale: &str) -> usize {
        let first = || {
            let facts = self.formatter("Locale", locale, "")?;
            let week = call(&facts, "getWeekInfo", &JsValue::UNDEFINED)
                .unwrap_or_else(|| property(&facts, "weekInfo"));
            week.is_object().then(|| property(&week, "firstDay").as_f64())?
        };
        first().map_or(0, |day| day as usize + 6)
    }
}
