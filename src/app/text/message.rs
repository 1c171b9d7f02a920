//! A text for the player. It stays a message and its arguments until it is shown.

use std::fmt;
use std::rc::Rc;

use super::locale::{DateStyle, ListStyle};
use crate::core::{Axis, Date, Direction};

/// The default says nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Text(pub(super) Content);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Content {
    #[default]
    Nothing,
    Message(&'static Message),
    /// Shared, so that a text is two words wherever it is passed. That shows in the download.
    Composed(Rc<Composed>),
}

#[derive(Debug, PartialEq)]
pub(super) enum Composed {
    Message(&'static Message, Box<[Value]>),
    Verbatim(String),
    Sentences(Vec<Text>),
    List(Vec<Text>, ListStyle),
    Date(Date, DateStyle),
}

/// Each carries its own English, which is therefore downloaded with the part that uses it.
#[derive(Debug, PartialEq)]
pub(super) struct Message {
    /// Its place in every other language's catalogue.
    pub index: usize,
    /// An encoded `Pattern`.
    pub english: &'static [u8],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// An amount, written with its thousands grouped.
    Number(u64),
    /// A number that names something, such as a level or a year.
    Numeral(u64),
    Choice(&'static str),
    Text(Text),
}

/// A message with markup of its own. It takes no arguments, so nothing from outside gets into it.
pub struct Marked(Text);

/// Any whole number that a message can take.
pub trait Whole {
    fn whole(self) -> u64;
}

impl<T: TryInto<u64>> Whole for T {
    fn whole(self) -> u64 {
        self.try_into().unwrap_or_default()
    }
}

/// Something that picks one of a message's variants.
pub trait Choice {
    fn key(self) -> &'static str;
}

impl Choice for bool {
    fn key(self) -> &'static str {
        if self { "yes" } else { "no" }
    }
}

/// Of the player's moves against another's, so that fewer is ahead.
impl Choice for std::cmp::Ordering {
    fn key(self) -> &'static str {
        ["ahead", "level", "behind"][(self as i8 + 1) as usize]
    }
}

impl Choice for Direction {
    fn key(self) -> &'static str {
        self.name()
    }
}

impl Choice for Axis {
    fn key(self) -> &'static str {
        if self == Self::Horizontal { "across" } else { "down" }
    }
}

impl Text {
    pub(super) const fn message(message: &'static Message) -> Self {
        Self(Content::Message(message))
    }

    pub(super) fn filled<const N: usize>(message: &'static Message, arguments: [Value; N]) -> Self {
        Self::composed(Composed::Message(message, Box::new(arguments)))
    }

    fn composed(composed: Composed) -> Self {
        Self(Content::Composed(Rc::new(composed)))
    }

    /// What is in no language: a player's own words, a board's notation, a link.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        Self::composed(Composed::Verbatim(text.to_string()))
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        match sentences.into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>() {
            none if none.is_empty() => Self::default(),
            some => Self::composed(Composed::Sentences(some)),
        }
    }

    pub fn list(items: impl IntoIterator<Item = Self>, style: ListStyle) -> Self {
        Self::composed(Composed::List(items.into_iter().collect(), style))
    }

    pub fn date(date: Date, style: DateStyle) -> Self {
        Self::composed(Composed::Date(date, style))
    }

    pub fn then(self, sentence: impl Into<Self>) -> Self {
        Self::sentences([self, sentence.into()])
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.0, Content::Nothing)
    }
}

impl Marked {
    pub(super) const fn message(message: &'static Message) -> Self {
        Self(Text::message(message))
    }
}

impl fmt::Display for Marked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl askama::filters::HtmlSafe for Marked {}

impl askama::FastWritable for Text {
    fn write_into(&self, out: &mut dyn fmt::Write, _: &dyn askama::Values) -> askama::Result<()> {
        Ok(write!(out, "{self}")?)
    }
}

impl askama::FastWritable for Marked {
    fn write_into(
        &self,
        out: &mut dyn fmt::Write,
        values: &dyn askama::Values,
    ) -> askama::Result<()> {
        self.0.write_into(out, values)
    }
}
