//! JSON that has objects in it: vehicles with a position, a length and a direction, or boards in
//! any one-line form. Bare arrays are grids or lines, and those formats read them.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::claim::{Claim, Window};
use crate::core::geometry::{Axis, Direction, SIDE};
use crate::core::reader::fault::{Column, Fault, Name, ReadError, excerpt};
use crate::core::reader::found::{Found, Note, ReadResult};
use crate::core::reader::line::{self, Line, Shape};
use crate::core::reader::records::{
    self, AXIS, COLUMN, LENGTH, NAME, ROW, VehicleRow, heading_for,
};

/// A longer document is read a line at a time, so that memory stays bounded.
const LARGEST: usize = 4 << 20;
const SIZES: [&str; 7] = ["size", "width", "height", "dimension", "rows", "cols", "columns"];
const TARGETS: [&str; 6] = ["target", "red", "main", "player", "primary", "goal"];

/// Follows the brackets of a document, line by line.
#[derive(Default)]
pub struct OpenDocument {
    depth: usize,
    bytes: usize,
}

impl OpenDocument {
    /// Tells whether a document is still open after this line.
    pub fn takes(&mut self, line: &Line) -> bool {
        if self.depth == 0 && !line.text.trim_ascii_start().starts_with(['{', '[']) {
            return false;
        }
        for bracket in brackets(&line.raw) {
            self.depth = if b"{[".contains(&bracket) {
                self.depth + 1
            } else {
                self.depth.saturating_sub(1)
            };
        }
        self.bytes += line.raw.len() + 1;
        if self.depth == 0 || self.bytes > LARGEST {
            *self = Self::default();
        }
        self.depth > 0
    }
}

/// Those outside strings.
fn brackets(text: &str) -> impl Iterator<Item = u8> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    text.bytes().filter(move |&byte| {
        is_quoted ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        !is_quoted && b"{}[]".contains(&byte)
    })
}

/// Unlike serde_json's own, it keeps an object's order, by which its line is found.
enum Value {
    Scalar(String),
    List(Vec<Value>),
    /// Keys are in lower case, with `_` between their words.
    Object(Vec<String>, Vec<Value>),
}

pub fn read(Window { lines, .. }: Window) -> Option<Claim> {
    lines[0].text.trim_ascii_start().starts_with(['{', '[']).then_some(())?;
    lines.iter().take(2).any(|line| line.text.contains('{')).then_some(())?;
    let mut open = OpenDocument::default();
    let end = lines.iter().position(|line| !open.takes(line)).map_or(lines.len(), |last| last + 1);
    let parse = |text: fn(&Line) -> &str| {
        serde_json::from_str::<Value>(&lines[..end].iter().map(text).collect::<Vec<_>>().join("\n"))
    };
    // The plain text has no byte-order mark, and has double quotes for single ones.
    match parse(|line| &line.raw).or_else(|error| parse(|line| &line.text).or(Err(error))) {
        Ok(value) => {
            let openings = lines[..end].iter().flat_map(|line| {
                brackets(&line.text.replace('"', ""))
                    .filter(|&it| it == b'{')
                    .map(|_| line.number)
                    .collect::<Vec<_>>()
            });
            let mut walk = Walk {
                openings: openings.collect(),
                objects: 0,
                line: lines[0].number,
                entries: Vec::new(),
            };
            walk.value(&value, &Setting::default());
            (!walk.entries.is_empty()).then_some(Claim {
                lines: end,
                entries: walk.entries,
                fit: Claim::SURE,
                takes_any_title: true,
            })
        }
        // If it has no vehicles, its boards are strings, and each of its lines can speak for itself.
        Err(error) => {
            let has_vehicles = |line: &Line| {
                [LENGTH, AXIS].concat().iter().any(|key| line.text.contains(&format!("\"{key}\"")))
            };
            let end = broken_length(lines);
            let is_of_vehicles = lines[..end].iter().any(has_vehicles)
                && !lines[..end].iter().any(Line::is_sound_board);
            is_of_vehicles.then(|| {
                Claim::block(
                    end,
                    Claim::SURE,
                    Err(Fault::Json.at(lines[0].number + error.line().saturating_sub(1))),
                )
            })
        }
    }
}

/// Brackets cannot be trusted in a broken document, so it ends where its layout says.
fn broken_length(lines: &[Line]) -> usize {
    let is_beyond = |pair: &[Line]| {
        let (before, text) = (pair[0].text.trim_ascii_end(), pair[1].text.trim_ascii_end());
        ["]", "}"].contains(&before) && !text.starts_with([']', '}', ','])
            || ["[", "{"].contains(&text) && !before.ends_with([',', '['])
    };
    1 + lines.windows(2).take_while(|pair| !is_beyond(pair) && !pair[1].is_sound_board()).count()
}

/// What an object says of the boards within it.
#[derive(Clone, Default)]
struct Setting {
    name: String,
    size: Option<usize>,
    exit: Option<String>,
}

struct Walk {
    /// The line on which each object opens.
    openings: Vec<usize>,
    objects: usize,
    line: usize,
    entries: Vec<ReadResult>,
}

impl Walk {
    fn value(&mut self, value: &Value, setting: &Setting) {
        match value {
            Value::List(items) | Value::Object(_, items) if items.iter().any(Value::is_vehicle) => {
                self.vehicles(value, items, setting)
            }
            Value::Object(keys, items) => {
                self.enter();
                let text = |names: &[&str]| value.field(names).map(Value::flat);
                let size = keys
                    .iter()
                    .zip(items)
                    .filter(|(key, _)| key.split('_').any(|word| SIZES.contains(&word)));
                let size = size
                    .filter_map(|(_, size)| size.flat().parse().ok())
                    .find(|&size| size != usize::from(SIDE));
                let inner = Setting {
                    name: text(&["name", "title"]).unwrap_or_default(),
                    size: size.or(setting.size),
                    exit: text(&["exit"]).or(setting.exit.clone()),
                };
                let is_name = |key: &String| ["name", "title"].contains(&key.as_str());
                for (_, item) in keys.iter().zip(items).filter(|(key, _)| !is_name(key)) {
                    self.value(item, &inner);
                }
            }
            Value::List(items) if !items.iter().all(|item| item.is_part_of_a_board()) => {
                for item in items {
                    self.value(item, setting);
                }
            }
            _ => self.boards(&value.flat(), setting),
        }
    }

    fn enter(&mut self) -> usize {
        self.line = self.openings.get(self.objects).copied().unwrap_or(self.line);
        self.objects += 1;
        self.line
    }

    fn boards(&mut self, text: &str, setting: &Setting) {
        if let Shape::Boards(boards) = line::shape(text) {
            let found = |found: Found| Found { name: setting.name.clone(), ..found }.at(self.line);
            self.entries.extend(
                boards
                    .into_iter()
                    .map(|board| board.map(found).map_err(|fault| fault.at(self.line))),
            );
        }
    }

    fn vehicles(&mut self, holder: &Value, items: &[Value], setting: &Setting) {
        let keys = if let Value::Object(keys, _) = holder {
            self.enter();
            &keys[..]
        } else {
            &[]
        };
        let (first, mut found) = (self.line, Vec::new());
        for (index, item) in
            items.iter().enumerate().filter(|(_, item)| matches!(item, Value::Object(..)))
        {
            let line = self.enter();
            self.objects += item.inner_objects();
            let name =
                keys.get(index).map_or(Name::Nth(index + 1), |key| Name::Given(excerpt(key)));
            found.push(item.record(name, line));
        }
        let side = |name: &str| match name.to_ascii_lowercase().as_str() {
            "top" | "north" => Some(Direction::Up),
            "bottom" | "south" => Some(Direction::Down),
            other => Direction::named(other),
        };
        let exit = setting.exit.as_deref().map(side);
        let notes = [
            (exit == Some(None)).then(|| Note::Ignored("exit".into())),
            items.iter().any(|item| item.field(&["fuel"]).is_some()).then_some(Note::Fuel),
        ];
        let entry = match setting.size {
            Some(size) => Err(Fault::Size(size, size).at(first)),
            None => found.into_iter().collect::<Result<Vec<_>, _>>().and_then(|all| {
                records::board(&all, exit.flatten().unwrap_or(Direction::Right), first)
            }),
        };
        self.entries.push(entry.map(|it| {
            Found { name: setting.name.clone(), ..it }.noting(notes.into_iter().flatten())
        }));
    }
}

impl Value {
    fn field(&self, names: &[&str]) -> Option<&Self> {
        let Self::Object(keys, items) = self else { return None };
        heading_for(names, keys).map(|index| &items[index])
    }

    /// Its scalars, with commas between.
    fn flat(&self) -> String {
        match self {
            Self::Scalar(text) => text.clone(),
            Self::List(items) | Self::Object(_, items) => {
                items.iter().map(Self::flat).collect::<Vec<_>>().join(",")
            }
        }
    }

    fn inner_objects(&self) -> usize {
        let (Self::List(items) | Self::Object(_, items)) = self else { return 0 };
        items
            .iter()
            .map(|item| item.inner_objects() + usize::from(matches!(item, Self::Object(..))))
            .sum()
    }

    /// A cell, or a row.
    fn is_part_of_a_board(&self) -> bool {
        match self {
            Self::Scalar(text) => text.len() <= 12,
            Self::List(cells) => {
                cells.iter().all(|cell| matches!(cell, Self::Scalar(text) if text.len() <= 3))
                    && cells.len() <= 12
            }
            Self::Object(..) => false,
        }
    }

    fn direction(&self) -> Option<(Option<Axis>, String)> {
        let flag = |names, axes: [Axis; 2]| {
            let text = self.field(names)?.flat();
            Some((
                ["true", "false"].iter().position(|it| *it == text).map(|index| axes[index]),
                text,
            ))
        };
        let named = self.field(AXIS).map(|it| (records::axis(&it.flat()), it.flat()));
        named
            .or_else(|| flag(&["horizontal"], [Axis::Horizontal, Axis::Vertical]))
            .or_else(|| flag(&["vertical"], [Axis::Vertical, Axis::Horizontal]))
    }

    fn is_vehicle(&self) -> bool {
        self.field(LENGTH).is_some() && self.direction().is_some()
    }

    fn record(&self, name: Name, line: usize) -> Result<VehicleRow, ReadError> {
        let name = self.field(NAME).map_or(name, |name| Name::Given(excerpt(&name.flat())));
        let place = self
            .field(&["position", "pos", "start"])
            .filter(|it| matches!(it, Self::Object(..)))
            .unwrap_or(self);
        let fault = |column, value: String| {
            Fault::Field { vehicle: name.clone(), column, value: excerpt(&value) }.at(line)
        };
        let number = |holder: &Self, names, column| {
            let text = holder.field(names).map(Self::flat).unwrap_or_default();
            text.parse().map_err(|_| fault(column, text))
        };
        let (axis, written) = self.direction().unwrap_or_default();
        Ok(VehicleRow {
            line,
            column: number(place, COLUMN, Column::Across)?,
            row: number(place, ROW, Column::Down)?,
            length: number(self, LENGTH, Column::Length)?,
            axis: axis.ok_or_else(|| fault(Column::Orientation, written))?,
            is_target: self.field(&TARGETS).is_some_and(|it| it.flat() == "true"),
            name,
        })
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Scalar(text.into()))
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Scalar(flag.to_string()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Scalar(number.to_string()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Scalar(number.to_string()))
    }

    /// A fraction is no place or length, and printing one would add to the download.
    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Scalar(format!(
            "{}{}",
            number as i64,
            if number.fract() == 0.0 { "" } else { ".…" }
        )))
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Scalar(String::new()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| list.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let (mut keys, mut items) = (Vec::new(), Vec::new());
        while let Some((key, item)) = map.next_entry::<Value, Value>()? {
            keys.push(words_of(&key.flat()));
            items.push(item);
        }
        Ok(Value::Object(keys, items))
    }
}

/// `isHorizontal` as `is_horizontal`.
fn words_of(key: &str) -> String {
    let mut words = String::new();
    for (before, letter) in " ".chars().chain(key.chars()).zip(key.chars()) {
        if before.is_ascii_lowercase() && letter.is_ascii_uppercase() {
            words.push('_');
        }
        words.push(letter.to_ascii_lowercase());
    }
    words
}
