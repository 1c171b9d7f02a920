//! What the browser reports.

use super::effect::Shared;
use super::facts::{Display, HistoryEntry};
use crate::app::input::{KeyPress, Pointer};
use crate::app::jobs::{Asset, Worker};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// Back or Forward.
    Navigated(HistoryEntry),
    Display(Display),
    Pointer(Pointer),
    Key(KeyPress),
    /// The player did something that lets a page make sound.
    Activated,
    /// A control was used: its action's name, and its value, its field's text or its file. A file
    /// is cut off one byte past `LARGEST_FILE`.
    Action(String, Vec<u8>),
    /// The focus reached a piece on the stage: the name and value of its action.
    Focused(String, String),
    /// The player moved the focus, by whatever means.
    FocusMoved,
    /// Text was pasted outside any field.
    Pasted(String),
    BackdropClicked,
    /// The browser closed the dialog with this id. It may say so late, when another is open.
    Closed(String),
    Visible(bool),
    Blurred,
    /// The canvases have been wiped.
    CanvasesLost,
    /// Another tab wrote this key, or cleared them all.
    Stored(Option<String>),
    FromWorker(Worker, Vec<u8>),
    WorkerDied(Worker),
    /// `None` if it could not be had. A part has no bytes here, and has been linked by now.
    Fetched(Asset, Option<Vec<u8>>),
    /// What came of offering this to the share sheet, or to the clipboard.
    Shared(Shared, Outcome),
    Copied(String, Outcome),
    CanInstall(bool),
    /// The network is back.
    Online,
    /// A service worker has taken charge of the page.
    Cached,
    /// The offline copy is there, though this page was loaded past it.
    FoundCached,
    /// The host lacks a file of this build.
    Outdated,
    /// The frame that the app asked for.
    Frame,
    /// The time that the app asked to be woken at, or a change in the readings.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Done,
    Cancelled,
    Failed,
}
