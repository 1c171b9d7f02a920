//! Holds the source to `docs/architecture.md`: no cycles, layers in order, and screens apart.

mod imports;

use std::collections::{BTreeMap, BTreeSet};

use imports::{Imports, Module};

/// Each may import only those after it.
const APP_LAYERS: [&str; 17] = [
    "shell", "screens", "modes", "play", "board", "contract", "browser", "view", "nav", "save",
    "jobs", "draw", "input", "sound", "text", "geometry", "time",
];

/// A way round, if there is one.
fn cycle(imports: &Imports) -> Option<Vec<&Module>> {
    let mut left: BTreeMap<_, _> = imports.iter().collect();
    // What imports nothing that is left can be in no cycle.
    while let Some(&leaf) =
        left.keys().find(|module| left[*module].iter().all(|to| !left.contains_key(to)))
    {
        left.remove(leaf);
    }
    let mut way = vec![*left.keys().next()?];
    loop {
        let next = left[way.last()?].iter().find(|to| left.contains_key(to))?;
        if let Some(start) = way.iter().position(|&module| module == next) {
            return Some(way.split_off(start));
        }
        way.push(next);
    }
}

/// The same imports, between whole folders at some depth.
fn between_folders(imports: &Imports, depth: usize) -> Imports {
    let folder = |module: &Module| module[..depth.min(module.len())].to_vec();
    let mut folders = Imports::new();
    for (from, targets) in imports {
        let others = targets.iter().map(folder).filter(|to| *to != folder(from));
        folders.entry(folder(from)).or_default().extend(others);
    }
    folders
}

fn is_allowed(from: &Module, to: &Module) -> bool {
    let layer = |name: &str| APP_LAYERS.iter().position(|layer| *layer == name);
    let [from, to] = [from, to].map(|module| module.iter().map(String::as_str).collect::<Vec<_>>());
    match (&from[..], &to[..]) {
        (["app", "screens", one, ..], ["app", "screens", other, ..]) => one == other,
        (["app", upper, ..], ["app", lower, ..]) => {
            layer(upper).is_some() && layer(upper) <= layer(lower)
        }
        (["app", ..], [top, ..]) => *top == "core",
        (_, [top, ..]) => *top == "core",
        _ => false,
    }
}

#[test]
fn no_files_and_no_folders_import_each_other() {
    let imports = imports::of_crate();
    assert!(imports.values().map(BTreeSet::len).sum::<usize>() > 1000, "the source was not read");
    assert_eq!(cycle(&imports), None);
    for depth in [2, 3] {
        assert_eq!(cycle(&between_folders(&imports, depth)), None);
    }
}

#[test]
fn layers_import_downwards_and_screens_keep_apart() {
    let imports = imports::of_crate();
    let pairs = imports.iter().flat_map(|(from, targets)| targets.iter().map(move |to| (from, to)));
    assert_eq!(pairs.filter(|(from, to)| !is_allowed(from, to)).collect::<Vec<_>>(), []);
}

#[test]
fn a_cycle_is_found_through_a_re_export_or_an_inline_path() {
    let with = |last| {
        imports::of_sources([
            ("app/play", "mod clock; pub use clock::Clock;"),
            ("app/play/clock", "use crate::app::save::{self, Store}; pub struct Clock;"),
            ("app/save", last),
        ])
    };
    assert_eq!(cycle(&with("pub struct Store;")), None);
    for closing in ["use super::play::Clock;", "fn now() { crate::app::play::Clock::new(); }"] {
        let imports = with(closing);
        assert_eq!(cycle(&imports).unwrap().len(), 2);
        let (from, targets) = imports.last_key_value().unwrap();
        assert!(!is_allowed(from, targets.first().unwrap()));
    }
}
