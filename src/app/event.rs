//! All that passes between the browser and the app: events in, effects out.

use super::geometry::Rect;
pub use super::input::{KeyPress, Phase, Pointer};
use super::jobs::Worker;
use super::sound::Sound;
pub use super::time::Moment;

/// What the browser offers, found out once.
#[derive(Clone, Debug, Default)]
pub struct Device {
    /// The game's address, without a query.
    pub address: String,
    pub seed: u64,
    pub can_vibrate: bool,
    /// An iOS browser, where the player must add the game to the home screen by hand.
    pub installs_by_hand: bool,
}

/// Rectangles are in CSS pixels from the window's top left.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Screen {
    pub window: Rect,
    pub stage: Rect,
    /// Where text and buttons lie over the scenery.
    pub panels: Vec<Rect>,
    pub density: f32,
    pub reduced_motion: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The address's query string, at the start and after Back or Forward.
    Navigated(String),
    Screen(Screen),
    Pointer(Pointer),
    Key(KeyPress),
    /// A control was used: its `data-action`, and its value.
    Action(String, String),
    /// The browser closed the dialog with this id. It may say so late, when another is open.
    Closed(String),
    /// The focus reached a piece on the stage, named by its `data-value`.
    Focused(String),
    /// A chosen file: its control's `data-action`, and at most `LARGEST_FILE` + 1 of its bytes.
    File(String, Vec<u8>),
    Visible(bool),
    Blurred,
    /// Another tab wrote this key, or cleared them all.
    Stored(Option<String>),
    FromWorker(Worker, Vec<u8>),
    WorkerDied(Worker),
    /// Sharing or copying put the text on the clipboard, or could not.
    Copied(Result<(), String>),
    CanInstall(bool),
    UpdateReady,
    /// A frame, or the time that the app asked to be woken at.
    Tick,
}

pub const LARGEST_FILE: usize = 4_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Adds a query string to the browser's history.
    PushAddress(String),
    ReplaceAddress(String),
    /// Loads the page afresh, to pick up a new build.
    Reload,
    /// Focuses the element that a selector names, once the page is up to date.
    Focus(String),
    Play(Sound),
    Vibrate(u32),
    /// Sends work to a worker, starting one if there is none.
    Post(Worker, Vec<u8>),
    EndWorker(Worker),
    /// Offers text to the system's share sheet, or else copies it.
    Share {
        text: String,
        is_link: bool,
    },
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    AskToPersist,
    Install,
}
