//! The ways into each part of the code. A part fills in its own when it has been downloaded, and
//! the first module reaches it by no other way.

use crate::app::contract::{Commands, Context, Dare, Mode, Need, PanelScreen, Screen};
use crate::app::jobs::{Jobs, Serve, Worker};
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::save::{Progress, Store};
use crate::app::text::Text;
use crate::app::time::Millis;
use crate::core::bus::Pick;
use crate::core::{Board, PuzzleId};

/// A screen that a route has been found to lead to, ready to open.
pub type Destination = Box<dyn FnOnce(&Context, &mut Commands) -> Box<dyn Screen>>;
/// An error is a message for the player.
pub type ReadRoute = fn(&Parameter, &Context) -> Result<Destination, Text>;
/// `None` if opening it did something else instead or, with no commands, if it is another part's.
pub type OpenPanel =
    fn(Panel, &dyn Screen, &Context, &mut Commands) -> Option<Box<dyn PanelScreen>>;
type OpenGame<Which> =
    fn(Box<dyn Mode>, PuzzleId, Which, &Context, &mut Commands) -> Box<dyn Screen>;
/// Reads a slice of a paste or a file, and tells whether there is more.
pub type ReadOn = Box<dyn FnMut(&mut Commands) -> bool>;
type ReceiveReply = fn(&mut Jobs, Worker, &[u8], Millis);
type SendDare = fn(Dare, &Context, &mut Commands) -> Option<Box<dyn PanelScreen>>;
type ReadMode = fn(&Parameter, &Context) -> Option<Result<Box<dyn Mode>, Text>>;
type BeginReading = fn(Vec<u8>, &Code, &Context, &mut Commands) -> Option<ReadOn>;

#[derive(Default)]
pub struct Code {
    pub(super) serve: Option<Serve>,
    pub(super) pump_jobs: Option<fn(&mut Jobs, Millis) -> Option<Millis>>,
    pub(super) receive_reply: Option<ReceiveReply>,
    pub(super) mode: Option<ReadMode>,
    pub(super) need_when_idle: Option<fn(&Context) -> Option<Need>>,
    pub(super) import: Option<fn(&mut Store, Progress) -> Text>,
    pub(super) carry_on: Option<fn(Route, &Context) -> Route>,
    pub(super) panel: Option<OpenPanel>,
    /// A classic puzzle for which a challenge is waiting.
    pub(super) duel: Option<OpenGame<(Board, Option<u32>)>>,
    pub(super) dare: Option<SendDare>,
    pub(super) street: Option<OpenGame<u32>>,
    pub(super) bus_jam: Option<OpenGame<Pick>>,
    pub(super) workshop_panel: Option<OpenPanel>,
    pub(super) read: Option<BeginReading>,
    /// Each with its name in a route.
    pub(super) screens: Vec<(&'static str, ReadRoute)>,
}

impl Code {
    /// For a worker, which needs no other part.
    pub fn serve(&self) -> Option<Serve> {
        self.serve
    }
}
