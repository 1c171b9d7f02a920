//! The two kinds of screen: one that has a route and the stage, and a panel that opens over it.

use std::cell::RefCell;
use std::convert::Infallible;

use super::actor::{Actor, AnyActor};
use super::commands::Commands;
use super::context::Context;
use super::mode::Mode;
use crate::app::draw::{Figure, Mark, World};
use crate::app::geometry::Frame;
use crate::app::input::{Gesture, Key};
use crate::app::jobs::{Job, Reply};
use crate::app::nav::{Panel, Parameter, Route};
use crate::app::text::{Locale, Text};
use crate::app::view::{Bar, Card, Dialog, Html, ScreenView, Stage, Surround};
use crate::core::PuzzleId;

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

/// What a screen adds to a panel that opens over it.
#[derive(Default)]
pub struct Section {
    pub html: Html,
    pub figures: Vec<Figure>,
    /// In Help, whether the classic guide follows it. Otherwise it takes that guide's place.
    pub leads_guide: bool,
}

impl Section {
    pub fn of(view: &impl askama::Template) -> Self {
        Self { html: Html::of(view), ..Self::default() }
    }

    pub fn saying(text: Text) -> Self {
        #[derive(askama::Template)]
        #[template(source = "<p>{{ self.0 }}</p>", ext = "html")]
        struct Paragraph(Text);

        Self::of(&Paragraph(text))
    }
}

#[derive(Clone, Copy, Default)]
pub struct ScreenState {
    /// Whether reloading the page now would interrupt something.
    pub is_under_way: bool,
    pub is_won: bool,
    /// Whether the finger on the stage has hold of anything. One that has not gives way to another.
    pub is_holding: bool,
    /// Whether it has stepped aside to show something, which Escape and Back both leave.
    pub is_aside: bool,
    pub has_dialog: bool,
    /// Whether it only stands in for a screen whose code has yet to come, and to read the route.
    pub is_a_stand_in: bool,
}

pub trait Screen: AnyActor {
    /// The address follows this, if it changes.
    fn route(&self) -> Route;

    /// `None` unless a puzzle is being played.
    fn mode(&self) -> Option<&dyn Mode> {
        None
    }

    fn update(&mut self, input: Input, cx: &Context, out: &mut Commands);

    /// Runs after every event, to bring derived state up to date.
    fn settle(&mut self, _cx: &Context, _out: &mut Commands) {}

    fn bar(&self, cx: &Context) -> Bar;

    /// A screen that is all markup leaves the stage empty.
    fn stage(&self, _cx: &Context) -> Stage {
        Stage { surround: Surround::Nothing, ..Stage::of_lot(World::nth(0)) }
    }

    fn draw(&self, _cx: &Context) -> Vec<Mark> {
        Vec::new()
    }

    fn view(&self, frame: Frame, cx: &Context) -> ScreenView;

    fn help(&self, _cx: &Context) -> Section {
        Section::default()
    }

    fn section(&self, panel: &Panel, cx: &Context) -> Section {
        if *panel == Panel::Help { self.help(cx) } else { Section::default() }
    }

    fn state(&self) -> ScreenState {
        ScreenState::default()
    }

    fn dialog(&self, _cx: &Context) -> Option<Dialog> {
        None
    }
}

/// How a route leads to a screen that is no mode's.
pub trait Routed: Screen + 'static {
    /// Its name in a route.
    const PARAMETER: &'static str;

    /// What the route has to say.
    type Address: 'static;

    /// An error is a message for the player.
    fn read(parameter: &Parameter, cx: &Context) -> Result<Self::Address, Text>;

    fn open(address: Self::Address, cx: &Context, out: &mut Commands) -> Self;

    /// For one that is a way to play.
    fn card(_cx: &Context) -> Option<Card> {
        None
    }
}

/// A panel that only shows things and leads elsewhere.
pub fn plain(view: impl Fn(&dyn Screen, &Context) -> Dialog + 'static) -> Box<dyn PanelScreen> {
    Box::new(Plain(view))
}

/// The same, for one that is too slow to make again after every event.
pub fn slow(view: fn(&dyn Screen, &Context) -> Dialog) -> Box<dyn PanelScreen> {
    let made = RefCell::new(None);
    plain(move |under, cx| {
        let (language, mut made) = (Locale::in_force().map(|it| it.language), made.borrow_mut());
        made.take_if(|(spoken, _)| *spoken != language);
        made.get_or_insert_with(|| (language, view(under, cx))).1.clone()
    })
}

struct Plain<V>(V);

impl<V> Actor for Plain<V> {
    type Action = Infallible;

    fn act(&mut self, _: Infallible, _: &Context, _: &mut Commands) {}
}

impl<V: Fn(&dyn Screen, &Context) -> Dialog> PanelScreen for Plain<V> {
    fn view(&self, under: &dyn Screen, cx: &Context) -> Dialog {
        self.0(under, cx)
    }

    fn takes_paste(&self) -> bool {
        true
    }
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
