//! The app as the browser layer sees it.

use std::rc::Rc;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::code::Code;
use super::history::BrowserHistory;
use super::navigation::Arrival;
use super::page::Page;
use super::services::Services;
use super::state::{Phase, Shell};
use crate::app::browser::{Browser, Device, Display, Effect, Event, HistoryEntry, Readings};
use crate::app::draw::Mark;
use crate::app::draw::painter::{Canvases, Painter, Picture, Turn};
use crate::app::geometry::Frame;
use crate::app::input::{Action, KeyPress};
use crate::app::nav::Nav;
use crate::app::save::{Change, Storages, Store};
use crate::app::text::Conventions;
use crate::app::time::Millis;

pub struct App {
    shell: Shell,
    rng: Pcg32,
    page: Page,
    painter: Painter,
    turn: Turn,
}

impl App {
    /// Opens the game at an entry of the history. The first `handle` gives the effects of doing so.
    pub fn new(
        entry: HistoryEntry,
        storages: Storages,
        device: Device,
        conventions: Rc<dyn Conventions>,
        display: Display,
        readings: Readings,
    ) -> Self {
        let (rng, offline) = (Pcg32::seed_from_u64(device.seed), device.offline);
        let mut store = Store::open(storages);
        if !device.is_reloaded {
            store.apply(Change::Win(None));
        }
        let mut services = Services {
            readings,
            browser: Browser { device, display, is_visible: true, offline, can_install: false },
            store,
            jobs: Default::default(),
            assets: Default::default(),
            code: Code::default(),
            visit: Default::default(),
            notices: Default::default(),
            seed: 0,
        };
        let (screen, commands, is_resumed) =
            Arrival::at(&entry.query, &mut services).open(&services, false);
        let is_linked = !is_resumed && !services.browser.device.is_reloaded;
        let mut shell = Shell {
            link: is_linked.then(|| entry.query.clone()),
            phase: Phase::Loading { since: readings.moment.now },
            services,
            route: screen.route(),
            screen,
            panel: None,
            reading: None,
            history: BrowserHistory::new(entry),
            drag: Default::default(),
            guard: Default::default(),
            rearrangements: 0,
            has_pressed_backdrop: false,
            speaker: Default::default(),
            updates: Default::default(),
            ahead: Default::default(),
            locale: None,
            language_choice: None,
            conventions,
            is_sharing: false,
            has_asked_to_persist: false,
            effects: Vec::new(),
            wake_at: None,
            redraw_at: None,
            is_page_stale: true,
            is_unsettled: true,
        };
        shell.arrive(commands, is_resumed);
        shell.note_place();
        let (page, painter) = Default::default();
        Self { shell, rng, page, painter, turn: Turn::Wait }
    }

    /// Brings the page up to date, and gives what to do once the document is.
    pub fn handle(&mut self, event: Event, readings: Readings) -> Vec<Effect> {
        (self.shell.services.readings, self.shell.services.seed) = (readings, self.rng.random());
        self.shell.follow_first_frame(&event);
        self.turn = match &event {
            Event::Frame => Turn::Frame,
            Event::Display(new)
                if self.shell.phase != Phase::Unpainted
                    && *new != self.shell.services.browser.display =>
            {
                Turn::Stage
            }
            _ => Turn::Wait,
        };
        // Safari wipes a hidden page's canvases without a word.
        let is_back = event == Event::Visible(true) && !self.shell.services.browser.is_visible;
        if is_back || event == Event::CanvasesLost {
            self.painter = Painter::default();
            self.shell.effects.push(Effect::ForgetSprites);
        }
        let is_by_a_tap =
            matches!(event, Event::Action(..) | Event::BackdropClicked | Event::Pointer(_));
        self.shell.enforce_locale();
        self.shell.dispatch(event);
        self.shell.follow_language();
        self.shell.settle();
        if self.shell.phase == Phase::Painting {
            self.shell.wake_by(Some(readings.moment.now + 1.0));
        }
        if !self.shell.leave_loading_page() || !self.shell.is_page_stale {
            return std::mem::take(&mut self.shell.effects);
        }
        let before = std::mem::replace(&mut self.page, Page::of(&self.shell));
        if self.page.layout != before.layout {
            self.shell.guard.changed(is_by_a_tap, readings.moment.now);
        }
        self.page.shield = self.shell.guard.shield();
        std::mem::take(&mut self.shell.effects)
    }

    /// For a part to link itself into, before `Event::Fetched` tells of it.
    pub fn code(&mut self) -> &mut Code {
        &mut self.shell.services.code
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    /// Paints whatever is due, and tells when to send the next `Tick`. A time that is not in the
    /// future asks for a `Frame` instead.
    pub fn paint(&mut self, canvases: &mut dyn Canvases) -> Option<Millis> {
        if let Phase::Loading { .. } = self.shell.phase {
            return self.wake_at();
        }
        let Display { stage: size, density, .. } = self.shell.services.browser.display;
        // Painting is most of a start, so the first frame is a soft one, and the next sharpens it.
        let density = if self.shell.phase == Phase::Running { density } else { density.min(1.0) };
        let theme = self.page.theme;
        let stage = Picture { marks: self.scene(), frame: self.frame(), size, density, theme };

        let is_stale = self.painter.paint(canvases, self.turn, stage, &self.page.figures);
        if is_stale { Some(self.shell.now()) } else { self.wake_at() }
    }

    /// When the app itself next has something to do.
    pub fn wake_at(&self) -> Option<Millis> {
        self.shell.wake_at.into_iter().chain(self.shell.redraw_at).reduce(Millis::min)
    }

    /// Pointers that move with no drag under way need not be reported.
    pub fn is_dragging(&self) -> bool {
        self.shell.drag.is_active()
    }

    /// Whether a key is the game's, and so not the browser's.
    pub fn wants(&self, press: &KeyPress, now: Millis) -> bool {
        self.shell.meaning(press).is_some() || self.shell.guard.voids_key(press, now)
    }

    /// Whether an action is allowed now, or `None` if it would mean nothing.
    pub fn permits(&self, name: &str, value: &[u8]) -> Option<bool> {
        let (Shell { panel, screen, .. }, cx) = (&self.shell, self.shell.context());
        match Nav::read(name, value) {
            Some(Nav::Go(route)) => self.shell.services.find(&route)?.ok().map(|_| true),
            Some(_) => Some(true),
            None => panel
                .as_ref()
                .and_then(|panel| panel.permits(name, value, &cx))
                .or(screen.permits(name, value, &cx)),
        }
    }

    pub fn frame(&self) -> Frame {
        self.shell.frame()
    }

    pub fn scene(&self) -> Vec<Mark> {
        self.shell.screen.draw(&self.shell.context())
    }
}
