//! What the browser is told to do, once the page is up to date.

use super::facts::HistoryEntry;
use crate::app::jobs::{Asset, Dispatch};
use crate::app::sound::AudioOrder;
use crate::core::Date;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    PushEntry(HistoryEntry),
    ReplaceEntry(HistoryEntry),
    GoBack,
    /// Loads the page afresh, to pick up a new build.
    Reload,
    /// Also tries again to fetch a copy for offline play.
    CheckForUpdate,
    /// Focuses the element that a selector names.
    Focus(String),
    /// Empties the dialog's field.
    EmptyField,
    /// Drops every painted sprite, since the canvases that hold them may have been wiped.
    ForgetSprites,
    Audio(AudioOrder),
    Vibrate(u32),
    Worker(Dispatch),
    Fetch(Asset),
    /// Offers something to the system's share sheet.
    Share(Shared),
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    AskToPersist,
    Install,
    Print,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Link(String),
    Text(String),
    File { name: String, text: String },
}

/// Such as `gridlock-pack-Week-1-2026-12-25.txt`. Only the letters and digits of `title` are taken.
pub fn file_name(kind: &str, title: &str, date: Date, ending: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let title: String = words.flat_map(|word| [word, "-"]).collect();
    format!("gridlock-{kind}-{title}{date}.{ending}")
}
