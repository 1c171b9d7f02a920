//! Saves can grow: a later format reads every earlier one, and settings hold any kind of value.

use gridlock::app::save::format::{Format, Kind};
use gridlock::app::save::settings::{SOUND, Setting, Value};
use gridlock::app::save::{Change, Storage, Store, Trouble};
use gridlock::core::progress::PuzzleId;

use crate::saves::{restored, store};
use crate::support::Disk;

const SAVE: &str = include_str!("../fixtures/save-v1-full.json");
const EXPORT: &[u8] = include_bytes!("../fixtures/export-v1-full.txt");

/// Two pretend versions. The second undoes no part of the first, so order and repeats would show.
const VERSION_3: Format = Format(&[
    |kind, lines| suffixed(kind, lines, " II"),
    |kind, lines| suffixed(kind, lines, " III"),
]);

fn suffixed(kind: Kind, lines: Vec<String>, suffix: &str) -> Vec<String> {
    lines.into_iter().map(|line| if kind == Kind::Library { line + suffix } else { line }).collect()
}

fn later(disk: &Disk) -> Store {
    Store::open(disk.storages(), VERSION_3)
}

fn name(store: &Store) -> &str {
    &store.library().puzzles()[0].1
}

#[test]
fn a_later_format_upgrades_a_released_save_once_and_loses_nothing() {
    let (disk, released) = (restored(SAVE), store(&restored(SAVE)));
    let mut upgraded = later(&disk);
    assert_eq!(name(&upgraded), "Café <b>שלום</b> 🚗 II III");
    assert_eq!(upgraded.results(), released.results());
    assert_eq!(upgraded.attempt(&PuzzleId::bus(13)).entries.len(), 7);
    assert_eq!(upgraded.troubles(), []);

    upgraded.apply(Change::Keep(gridlock::Board::default(), "New".into()));
    assert!(disk.get("gridlock.library").unwrap().starts_with("gridlock 3\n"));
    assert_eq!(name(&later(&disk)), name(&upgraded));
    assert_eq!(store(&disk).troubles(), [Trouble::Newer]);
}

#[test]
fn a_later_format_imports_a_released_export() {
    let mut upgraded = later(&Disk::default());
    let imported = upgraded.import(EXPORT).unwrap();
    assert_eq!((imported.results, imported.attempts), (8, 2));
    assert_eq!(name(&upgraded), "Café <b>שלום</b> 🚗 II III");

    let mut third = later(&Disk::default());
    third.import(upgraded.export().as_bytes()).unwrap();
    assert_eq!(name(&third), name(&upgraded));
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Volume(u8);

impl Value for Volume {
    fn read(text: &str) -> Option<Self> {
        text.parse().ok().map(Self)
    }

    fn write(self) -> String {
        self.0.to_string()
    }
}

#[test]
fn a_new_setting_holds_any_value_and_leaves_the_released_ones_alone() {
    let volume = Setting { name: "volume", default: Volume(7) };
    let mut disk = restored(SAVE);
    disk.set("gridlock.more-settings", "gridlock 1\nunheard-of a b\nend");
    assert_eq!(store(&disk).setting(volume), Volume(7));
    store(&disk).apply(Change::Setting(volume.to(Volume(3))));
    assert_eq!((store(&disk).setting(volume), store(&disk).setting(SOUND)), (Volume(3), false));
    assert_eq!(disk.get("gridlock.settings"), restored(SAVE).get("gridlock.settings"));
    assert!(disk.get("gridlock.more-settings").unwrap().contains("unheard-of a b"));
}
