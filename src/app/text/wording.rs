//! Puts a text into the words of the locale in force.

use std::fmt;
use std::rc::Rc;

use super::locale::{Catalogue, Locale};
use super::message::{Composed, Content, Message, Text, Value};
use super::pattern::{Part, Pattern};

/// Between these, text from outside cannot turn the words around it.
const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Hebrew, Arabic and their neighbours in Unicode, and the mark that asks for that direction.
fn runs_leftwards(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

struct Writer {
    locale: Option<Rc<Locale>>,
    catalogue: Catalogue,
}

/// What a pattern is filled in from.
#[derive(Clone, Copy)]
struct Filling<'a> {
    arguments: &'a [Value],
    /// The grammatical form that the sentence around it asks for.
    form: &'a str,
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let locale = Locale::in_force();
        let catalogue = locale.as_ref().map_or_else(Catalogue::english, |it| it.catalogue.clone());
        f.write_str(&Writer { locale, catalogue }.text(self, "", true))
    }
}

impl Writer {
    fn text(&self, text: &Text, form: &str, stands_alone: bool) -> String {
        let message = |message: &Message, arguments| {
            let filling = Filling { arguments, form };
            match self.catalogue.translation(message.index) {
                Some(pattern) => self.pattern(pattern, filling),
                None => {
                    let english: Pattern =
                        postcard::from_bytes(message.english).unwrap_or_default();
                    self.pattern(&english, filling)
                }
            }
        };
        let each =
            |texts: &[Text]| texts.iter().map(|it| self.text(it, form, false)).collect::<Vec<_>>();
        let composed = match &text.0 {
            Content::Nothing => return String::new(),
            Content::Message(plain) => return message(plain, &[]),
            Content::Composed(composed) => &**composed,
        };
        match (composed, self.locale.as_deref()) {
            (Composed::Message(filled, arguments), _) => message(filled, arguments),
            (Composed::Verbatim(words), Some(locale))
                if !stands_alone
                    && (locale.language.is_right_to_left() || words.contains(runs_leftwards)) =>
            {
                format!("{}{words}{}", ISOLATES[0], ISOLATES[1])
            }
            (Composed::Verbatim(words), _) => words.clone(),
            (Composed::Sentences(all), Some(locale)) if !locale.language.spaces_its_sentences() => {
                each(all).concat()
            }
            (Composed::Sentences(all), _) | (Composed::List(all, _), None) => each(all).join(" "),
            (Composed::List(all, style), Some(locale)) => {
                locale.conventions.list(&locale.tag, &each(all), *style)
            }
            (Composed::Date(date, style), Some(locale)) => {
                locale.conventions.date(&locale.tag, *date, *style)
            }
            (Composed::Date(date, _), None) => date.to_string(),
        }
    }

    fn pattern(&self, pattern: &[Part], filling: Filling) -> String {
        let mut out = String::new();
        for part in pattern {
            match part {
                Part::Words(words) => out += words,
                Part::Argument(index) => {
                    out.extend(filling.arguments.get(*index).map(|it| self.value(it, filling.form)))
                }
                Part::Form => out += filling.form,
                Part::Inflected(inner, form) => {
                    out += &self.pattern(inner, Filling { form, ..filling })
                }
                Part::Choice(selector, variants) => {
                    let keys = self.keys(selector, filling);
                    let chosen = keys
                        .iter()
                        .find_map(|wanted| variants.iter().find(|(key, _)| key == wanted));
                    out.extend(
                        chosen.or(variants.last()).map(|(_, inner)| self.pattern(inner, filling)),
                    );
                }
                Part::Capital(inner) => {
                    let words = self.pattern(inner, filling);
                    let mut letters = words.chars();
                    out.extend(
                        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters),
                    );
                }
            }
        }
        out
    }

    /// The keys that would do, the better first. A number matches itself, and then its plural form.
    fn keys(&self, selector: &[Part], filling: Filling) -> [String; 2] {
        let value = if let [Part::Argument(index)] = selector {
            filling.arguments.get(*index)
        } else {
            None
        };
        match (value, &self.locale) {
            (Some(&Value::Number(count)), Some(locale)) => {
                [count.to_string(), locale.conventions.plural(&locale.tag, count)]
            }
            (Some(&Value::Number(1)), None) => ["1".into(), "one".into()],
            _ => [self.pattern(selector, filling), String::new()],
        }
    }

    fn value(&self, value: &Value, form: &str) -> String {
        match (value, &self.locale) {
            (&Value::Number(count @ 1000..), Some(locale)) => {
                locale.conventions.number(&locale.tag, count)
            }
            (Value::Number(number) | Value::Numeral(number), _) => number.to_string(),
            (&Value::Choice(key), _) => key.into(),
            (Value::Text(text), _) => self.text(text, form, false),
        }
    }
}
