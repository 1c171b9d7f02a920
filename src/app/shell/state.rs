//! The shell's state. `events`, `commands` and `navigation` are what is done with it.

use std::rc::Rc;

use super::code::ReadOn;
use super::history::BrowserHistory;
use super::idleness::Ahead;
use super::services::Services;
use super::updates::Updates;
use crate::app::browser::Effect;
use crate::app::contract::{Context, PanelScreen, Screen};
use crate::app::geometry::Frame;
use crate::app::input::gesture::DragTracker;
use crate::app::input::guard::Guard;
use crate::app::nav::Route;
use crate::app::sound::Speaker;
use crate::app::text::{Conventions, Language, Locale};
use crate::app::time::Millis;
use crate::app::view::Dialog;

/// How far the page has got in starting.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Loading { since: Millis },
    Unpainted,
    Painting,
    Running,
}

pub struct Shell {
    pub phase: Phase,
    pub services: Services,
    pub screen: Box<dyn Screen>,
    /// The screen's route, as the address last had it.
    pub route: Route,
    /// The link that this visit began with, until the player goes elsewhere.
    pub link: Option<String>,
    /// It hides the screen's own dialog.
    pub panel: Option<Box<dyn PanelScreen>>,
    pub reading: Option<ReadOn>,
    pub history: BrowserHistory,
    pub drag: DragTracker,
    pub guard: Guard,
    /// How often the screen, or the controls on it, have been replaced.
    pub rearrangements: u32,
    /// A drag that only ends on the backdrop, as in selecting text, must not close a dialog.
    pub has_pressed_backdrop: bool,
    pub speaker: Speaker,
    pub updates: Updates,
    pub ahead: Ahead,
    /// `None` until the first catalogue has come.
    pub locale: Option<Locale>,
    /// The language that a choice in Settings is waiting for, and that choice.
    pub language_choice: Option<(Language, Option<Language>)>,
    pub conventions: Rc<dyn Conventions>,
    pub has_asked_to_persist: bool,
    /// Browsers refuse a second share sheet while one is open.
    pub is_sharing: bool,
    /// The outcome of the event in hand.
    pub effects: Vec<Effect>,
    pub wake_at: Option<Millis>,
    pub redraw_at: Option<Millis>,
    /// Whether the event in hand may have changed the page, and not only the canvas.
    pub is_page_stale: bool,
    /// Whether a screen has opened that has yet to settle.
    pub is_unsettled: bool,
}

impl Shell {
    pub fn now(&self) -> Millis {
        self.services.readings.moment.now
    }

    pub fn is_dialog_open(&self) -> bool {
        self.panel.is_some() || self.screen.state().has_dialog
    }

    /// For the browser's Back.
    pub fn has_something_to_close(&self) -> bool {
        self.is_dialog_open() || self.screen.state().is_aside
    }

    pub fn context(&self) -> Context<'_> {
        self.services.context(self.is_dialog_open())
    }

    pub fn dialog(&self) -> Option<Dialog> {
        match &self.panel {
            Some(panel) => Some(panel.view(&*self.screen, &self.context())),
            None => self.screen.dialog(&self.context()),
        }
    }

    pub fn frame(&self) -> Frame {
        let display = &self.services.browser.display;
        self.screen.stage(&self.context()).frame(display.stage, display.window, display.density)
    }

    pub fn wake_by(&mut self, time: Option<Millis>) {
        self.wake_at = self.wake_at.into_iter().chain(time).reduce(Millis::min);
    }
}
