//! What the browser is told to do, once the page is up to date.

use crate::app::jobs::Dispatch;
use crate::app::sound::AudioOrder;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Adds a query string to the browser's history.
    PushAddress(String),
    ReplaceAddress(String),
    /// Loads the page afresh, to pick up a new build.
    Reload,
    CheckForUpdate,
    /// Focuses the element that a selector names.
    Focus(String),
    Audio(AudioOrder),
    Vibrate(u32),
    Worker(Dispatch),
    /// Offers something to the system's share sheet.
    Share(Shared),
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    AskToPersist,
    Install,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shared {
    Link(String),
    Text(String),
}

impl Shared {
    pub fn into_text(self) -> String {
        let (Self::Link(text) | Self::Text(text)) = self;
        text
    }
}
