//! The browser's half of the loop: it delivers events, and carries out effects.

use std::collections::VecDeque;

use gridlock::app::App;
use gridlock::app::browser::{Device, Display, Effect, Event, Readings};
use gridlock::app::geometry::Rect;
use gridlock::app::jobs::{Dispatch, Service, Worker};
use gridlock::app::sound::AudioState;
use gridlock::app::time::Moment;
use gridlock::core::date::Date;

use super::boards::SMALL;
use super::disk::Disk;
use super::page::Document;

/// The browser that a tab opens in.
pub struct Setup {
    pub disk: Disk,
    pub today: Date,
    pub device: Device,
    pub workers_are_stalled: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            disk: Disk::default(),
            today: "2026-12-25".parse().unwrap(),
            device: Device { address: "https://example.org/".into(), ..Device::default() },
            workers_are_stalled: false,
        }
    }
}

impl Setup {
    /// Opens a route, and closes How to play if this is a first visit.
    pub fn open(self, query: &str) -> Tab {
        let Self { disk, today, device, workers_are_stalled } = self;
        let window = Rect::new(0.0, 0.0, 724.0, 900.0);
        let display = Display { window, stage: window, density: 1.0, ..Display::default() };
        let moment = Moment { now: 0.0, stamp: 1, today };
        let readings = Readings { moment, audio: AudioState::Running };
        let mut tab = Tab {
            app: App::new(query, Box::new(disk.clone()), device, display, readings),
            disk,
            moment,
            effects: Vec::new(),
            workers_are_stalled,
            posted: VecDeque::new(),
            document: Document::default(),
            service: Service::default(),
        };
        tab.send(Event::Tick);
        tab.send(Event::Closed("help".into()));
        tab
    }
}

pub struct Tab {
    pub app: App,
    pub disk: Disk,
    pub moment: Moment,
    pub effects: Vec<Effect>,
    /// While this is set, work waits in `posted`.
    pub workers_are_stalled: bool,
    pub posted: VecDeque<(Worker, Vec<u8>)>,
    pub(super) document: Document,
    service: Service,
}

impl Tab {
    pub fn open(query: &str) -> Self {
        Self::on(&Disk::default(), query)
    }

    pub fn small() -> Self {
        Self::open(&format!("?board={SMALL}"))
    }

    pub fn on(disk: &Disk, query: &str) -> Self {
        Setup { disk: disk.clone(), ..Setup::default() }.open(query)
    }

    pub fn on_day(disk: &Disk, query: &str, today: &str) -> Self {
        Setup { disk: disk.clone(), today: today.parse().unwrap(), ..Setup::default() }.open(query)
    }

    pub fn reloaded(&self) -> Self {
        Self::on(&self.disk, "")
    }

    pub fn send(&mut self, event: Event) {
        self.moment.stamp += 1;
        let readings = Readings { moment: self.moment, audio: AudioState::Running };
        for effect in self.app.handle(event, readings) {
            match &effect {
                Effect::Worker(Dispatch::Post(worker, message)) => {
                    self.posted.push_back((*worker, message.clone()));
                }
                Effect::Worker(Dispatch::End(ended)) => {
                    self.posted.retain(|(worker, _)| worker != ended);
                }
                _ => {}
            }
            self.effects.push(effect);
        }
        // The markup and the drawing must hold up in every state that any test reaches.
        self.document.follow(&self.app);
        drop(self.app.scene());
        while !self.workers_are_stalled && self.answer_one() {}
    }

    pub fn answer_one(&mut self) -> bool {
        let Some((worker, message)) = self.posted.pop_front() else { return false };
        let mut replies = Vec::new();
        self.service.serve(&message, &mut |reply| replies.push(reply));
        replies.into_iter().for_each(|reply| self.send(Event::FromWorker(worker, reply)));
        true
    }

    pub fn wait(&mut self, ms: f64) {
        self.moment.now += ms;
        self.send(Event::Tick);
    }

    /// Runs for as long as the app asks for another frame at once.
    pub fn finish_frames(&mut self) {
        while self.app.wake_at() == Some(self.moment.now) {
            self.wait(16.0);
        }
    }

    /// A service worker caches this build, and then another brings the next.
    pub fn receive_update(&mut self) {
        self.send(Event::Cached);
        self.send(Event::Cached);
    }
}
