//! The two kinds of screen: one that has a route and the stage, and a panel that opens over it.

use super::actor::AnyActor;
use super::commands::Commands;
use super::context::Context;
use crate::app::draw::Mark;
use crate::app::draw::painter::Figure;
use crate::app::geometry::Frame;
use crate::app::input::Key;
use crate::app::input::gesture::Gesture;
use crate::app::jobs::{Job, Reply};
use crate::app::nav::{Parameter, Route};
use crate::app::source::Source;
use crate::app::text::Text;
use crate::app::view::{Bar, Button, Dialog, Html, ScreenView, Stage};
use crate::core::board::Board;
use crate::core::progress::PuzzleId;

/// Everything that can happen to a screen, other than its actions.
#[expect(clippy::large_enum_variant, reason = "one exists at a time, and only for a call")]
pub enum Input {
    Key(Key),
    Gesture(Gesture),
    Reply(Job, Reply),
    /// Another tab has played this puzzle.
    PlayedElsewhere(PuzzleId),
    /// The player has taken the focus from where it was.
    FocusMoved,
    /// Its own dialog is to close.
    Dismissed,
    /// The player is going elsewhere.
    Leaving,
}

/// What How to play says of a screen.
pub struct Instructions {
    pub html: Html,
    pub figures: Vec<Figure>,
}

impl Instructions {
    pub fn of(view: &impl askama::Template) -> Self {
        Self { html: Html::of(view), figures: Vec::new() }
    }
}

pub trait Screen: AnyActor {
    /// The address follows this, if it changes.
    fn route(&self) -> Route;

    /// The puzzle that is being played, if any is.
    fn source(&self) -> Option<&dyn Source> {
        None
    }

    fn update(&mut self, input: Input, cx: &Context, out: &mut Commands);

    /// Runs after every event, to bring derived state up to date.
    fn settle(&mut self, _cx: &Context, _out: &mut Commands) {}

    fn bar(&self, cx: &Context) -> Bar;

    fn stage(&self, cx: &Context) -> Stage;

    fn draw(&self, cx: &Context) -> Vec<Mark>;

    fn view(&self, frame: Frame, cx: &Context) -> ScreenView;

    fn help(&self) -> Instructions;

    /// Its part of the menu.
    fn tools(&self, _cx: &Context) -> Html {
        Html::default()
    }

    /// The start of the classic puzzle that is being played.
    fn puzzle(&self) -> Option<Board> {
        None
    }

    /// Shows the solvers at work on that puzzle.
    fn solvers(&self, _cx: &Context) -> Option<Button> {
        None
    }

    /// Whether its puzzle has been won.
    fn is_over(&self) -> bool {
        false
    }

    /// Whether the finger on the stage has hold of anything. One that has not gives way to another.
    fn is_holding(&self) -> bool {
        false
    }

    /// Whether it has stepped aside to show something, which Escape and Back both leave.
    fn is_aside(&self) -> bool {
        false
    }

    fn has_dialog(&self) -> bool {
        false
    }

    fn dialog(&self, _cx: &Context) -> Option<Dialog> {
        None
    }

    /// Whether reloading the page now would interrupt something.
    fn is_under_way(&self) -> bool {
        false
    }
}

/// How a route leads to a screen.
pub trait Routed: Screen + 'static {
    /// What the route has to say.
    type Address: 'static;

    /// `None` if the parameter is not this screen's. An error is a message for the player.
    fn read(parameter: &Parameter, cx: &Context) -> Option<Result<Self::Address, Text>>;

    fn open(address: Self::Address, cx: &Context, out: &mut Commands) -> Self;
}

pub trait PanelScreen: AnyActor {
    /// `under` is the screen that it has opened over.
    fn view(&self, under: &dyn Screen, cx: &Context) -> Dialog;

    /// Runs after every event, as a screen's does.
    fn settle(&mut self, _cx: &Context, _out: &mut Commands) {}

    /// Whether a paste outside its fields opens a puzzle.
    fn takes_paste(&self) -> bool {
        false
    }
}
