//! JSON that has objects in it: vehicles with a place, a length and a direction, or boards in any
//! one-line form. serde_json splits one level at a time, and each value's place in the text gives its line.

use std::collections::BTreeMap;

use heck::ToSnakeCase;
use serde_json::value::RawValue;

use super::fault::{Fault, Name, ReadError, excerpt};
use super::found::{Found, Note, ReadResult};
use super::line::{self, Shape};
use super::records::{self, AXIS, COLUMN, IN_ORDER, LENGTH, Meaning, NAME, ROW, Record, TARGETS};
use super::symbols::RedSign;
use crate::core::geometry::{Direction, SIDE};

/// Boards are not looked for deeper than this.
const DEEPEST: usize = 12;
const SIZES: [&str; 7] = ["size", "width", "height", "dimension", "rows", "cols", "columns"];
const TITLES: &[&str] = &["name", "title"];

/// The boards in a list of values, which begins on some line.
pub fn read(text: &str, first_line: usize) -> serde_json::Result<Vec<ReadResult>> {
    let breaks = text.match_indices('\n').map(|(at, _)| text.as_ptr().addr() + at).collect();
    let mut walk = Walk { breaks, first_line, entries: Vec::new() };
    let list = serde_json::from_str(text)?;
    walk.visit(
        if let [only] = Node::of(list).items[..] { only } else { list },
        &Setting::default(),
    );
    Ok(walk.entries)
}

/// One level of a value. A scalar has no items, and a list no keys.
#[derive(Default)]
struct Node<'a> {
    /// In lower case, with `_` between their words.
    keys: Vec<String>,
    items: Vec<&'a RawValue>,
}

impl<'a> Node<'a> {
    fn of(value: &'a RawValue) -> Self {
        let text = value.get();
        if !text.starts_with('{') {
            let items = text.starts_with('[').then(|| serde_json::from_str(text).ok());
            return Self { items: items.flatten().unwrap_or_default(), ..Self::default() };
        }
        let members: BTreeMap<String, &RawValue> = serde_json::from_str(text).unwrap_or_default();
        let mut members = Vec::from_iter(members);
        members.sort_by_key(|(_, item)| item.get().as_ptr());
        let (keys, items) = members.into_iter().map(|(key, it)| (key.to_snake_case(), it)).unzip();
        Self { keys, items }
    }

    fn field(&self, names: &[&str]) -> Option<&'a RawValue> {
        records::heading_for(names, &self.keys).map(|index| self.items[index])
    }

    fn text(&self, names: &[&str]) -> Option<String> {
        self.field(names).map(text)
    }

    fn axis(&self) -> Option<String> {
        let flag = |name, [yes, no]: [&str; 2]| {
            self.text(&[name]).map(|it| it.replace("true", yes).replace("false", no))
        };
        self.text(AXIS)
            .or_else(|| flag("horizontal", ["h", "v"]))
            .or_else(|| flag("vertical", ["v", "h"]))
    }

    fn is_vehicle(&self) -> bool {
        self.field(LENGTH).is_some() && self.axis().is_some()
    }

    /// With whether its place is a bare pair, which may be either way round.
    fn record(&self, name: Name, line: usize) -> Result<(Record, bool), ReadError> {
        let name = self.text(NAME).map_or(name, |name| Name::Given(excerpt(&name)));
        let place =
            self.field(&["position", "pos", "start", "location"]).map(Self::of).unwrap_or_default();
        let is_pair = place.keys.is_empty() && place.items.len() == 2;
        let named = |names| place.text(names).or_else(|| self.text(names));
        let bare = |index: usize| is_pair.then(|| text(place.items[index]));
        let fields =
            [bare(0).or(named(COLUMN)), bare(1).or(named(ROW)), self.text(LENGTH), self.axis()];
        let mut record = Record::in_order(line, name, fields.map(Option::unwrap_or_default))?;
        if self.text(TARGETS).as_deref() == Some("true") {
            record.sign = RedSign::Stated;
        }
        Ok((record, is_pair))
    }
}

fn text(value: &RawValue) -> String {
    serde_json::from_str(value.get())
        .unwrap_or_else(|_| value.get().trim_end_matches(".0").replace("null", ""))
}

/// A scalar's text, or the cells of a list that is one row or one board, with commas between.
fn cells(value: &RawValue, longest: usize) -> Option<String> {
    let (raw, node) = (value.get(), Node::of(value));
    if !raw.starts_with(['[', '{']) {
        return Some(text(value)).filter(|text| text.len() <= longest);
    }
    let is_part = raw.starts_with('[') && longest > 3 && (longest > 12 || node.items.len() <= 12);
    let inner = if longest > 12 { 12 } else { 3 };
    let parts = node.items.iter().map(|item| cells(item, inner));
    is_part.then(|| Some(parts.collect::<Option<Vec<_>>>()?.join(",")))?
}

/// What an object says of the boards within it.
#[derive(Clone, Default)]
struct Setting {
    name: String,
    size: Option<usize>,
    exit: Option<String>,
    depth: usize,
}

impl Setting {
    fn within(&self, node: &Node) -> Self {
        let sizes = SIZES.iter().filter_map(|name| node.text(&[name])?.parse().ok());
        let size = sizes.filter(|&size| size != usize::from(SIDE)).chain(self.size).next();
        let title = node.text(TITLES).unwrap_or_default().chars().take(80).collect();
        let exit = node.text(&["exit"]).map(|it| excerpt(&it)).or(self.exit.clone());
        let name = if node.keys.is_empty() { self.name.clone() } else { title };
        Self { name, size, exit, depth: self.depth + 1 }
    }
}

struct Walk {
    /// The address of each line break.
    breaks: Vec<usize>,
    first_line: usize,
    entries: Vec<ReadResult>,
}

impl Walk {
    fn line(&self, value: &RawValue) -> usize {
        self.first_line + self.breaks.partition_point(|&at| at < value.get().as_ptr().addr())
    }

    fn visit(&mut self, value: &RawValue, outer: &Setting) {
        let (node, line) = (Node::of(value), self.line(value));
        let named = |found| Found { name: outer.name.clone(), ..found }.at(line);
        if node.items.iter().any(|item| Node::of(item).is_vehicle()) {
            self.entries.push(self.vehicles(&node, value, outer).map(named));
        } else if let Some(text) = cells(value, usize::MAX) {
            let Shape::Boards(boards) = line::shape(&text) else { return };
            self.entries
                .extend(boards.into_iter().map(|it| it.map(named).map_err(|it| it.at(line))));
        } else if outer.depth < DEEPEST {
            let (inner, title) = (outer.within(&node), node.field(TITLES).map(RawValue::get));
            for item in node.items.iter().filter(|item| Some(item.get()) != title) {
                self.visit(item, &inner);
            }
        }
    }

    fn vehicles(&self, node: &Node, value: &RawValue, setting: &Setting) -> ReadResult {
        if let Some(size) = setting.size {
            return Err(Fault::Size(size, size).at(self.line(value)));
        }
        let (mut records, mut has_pairs, mut has_fuel) = (Vec::new(), false, false);
        for (index, item) in node.items.iter().enumerate().filter(|it| it.1.get().starts_with('{'))
        {
            let (vehicle, key) = (Node::of(item), node.keys.get(index));
            let name = key.map_or(Name::Nth(index + 1), |key| Name::Given(excerpt(key)));
            let (record, is_pair) = vehicle.record(name, self.line(item))?;
            records.push(record);
            has_pairs |= is_pair;
            has_fuel |= vehicle.field(&["fuel"]).is_some();
        }
        let side = |name: &str| match name.to_ascii_lowercase().as_str() {
            "top" | "north" => Some(Direction::Up),
            "bottom" | "south" => Some(Direction::Down),
            other => Direction::named(other),
        };
        let exit = setting.exit.as_deref().map(side);
        let ignored = (exit == Some(None)).then(|| Note::Ignored("exit".into()));
        let meanings = &[IN_ORDER, Meaning([1, 0, 2, 3], IN_ORDER.1)][..=usize::from(has_pairs)];
        let exit = exit.flatten().unwrap_or(Direction::Right);
        let found = records::board(&records, meanings, exit, (self.line(value), value.get()))?;
        Ok(found.noting(ignored).noting(has_fuel.then_some(Note::Fuel)))
    }
}
