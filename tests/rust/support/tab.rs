//! The browser's half of the loop: it delivers events, and carries out effects.

use super::english::English;
use gridlock::app::jobs::{Asset, Part};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use gridlock::app::browser::{Device, Display, Effect, Event, HistoryEntry, Readings};
use gridlock::app::geometry::Rect;
use gridlock::app::jobs::{Dispatch, Service, Worker};
use gridlock::app::save::Storages;
use gridlock::app::sound::AudioState;
use gridlock::app::time::Moment;
use gridlock::app::{App, parts};
use gridlock::core::date::Date;

use super::boards::SMALL;
use super::disk::Disk;
use super::page::Document;

/// One wall clock for all tabs, which ticks with each event.
static CLOCK: AtomicU64 = AtomicU64::new(1);

/// The browser that a tab opens in.
pub struct Setup {
    pub disk: Disk,
    /// What the tab alone can see, and only until it is closed.
    pub own_disk: Disk,
    pub today: Date,
    pub device: Device,
    pub workers_are_stalled: bool,
    pub is_offline: bool,
    pub withheld: Vec<Asset>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            disk: Disk::default(),
            own_disk: Disk::default(),
            today: "2026-12-25".parse().unwrap(),
            device: Device { address: "https://example.org/".into(), ..Device::default() },
            workers_are_stalled: false,
            is_offline: false,
            withheld: Vec::new(),
        }
    }
}

impl Setup {
    pub fn open(self, query: &str) -> Tab {
        let Self { disk, own_disk, today, device, workers_are_stalled, is_offline, withheld } =
            self;
        let window = Rect::new(0.0, 0.0, 724.0, 900.0);
        let display = Display { window, stage: window, density: 1.0, ..Display::default() };
        let moment = Moment { now: 0.0, stamp: CLOCK.fetch_add(1, Ordering::Relaxed), today };
        let (audio, entry) = (None, HistoryEntry { query: query.into(), is_spare: false });
        let readings = Readings { moment, input_time: 0.0, audio: AudioState::Absent };
        let storages =
            Storages { lasting: Box::new(disk.clone()), tab: Box::new(own_disk.clone()) };
        let mut tab = Tab {
            app: App::new(entry.clone(), storages, device, Rc::new(English), display, readings),
            disk,
            own_disk,
            history: vec![entry],
            audio,
            moment,
            lag: 0.0,
            effects: Vec::new(),
            workers_are_stalled,
            is_offline,
            withheld,
            posted: VecDeque::new(),
            document: Document::default(),
            service: Service::default(),
        };
        for event in [Event::Tick, Event::Frame, Event::Tick] {
            tab.send(event);
        }
        tab
    }
}

pub struct Tab {
    pub app: App,
    pub disk: Disk,
    own_disk: Disk,
    /// The entries up to the present one.
    pub history: Vec<HistoryEntry>,
    /// Unless this is set, the audio runs.
    pub audio: Option<AudioState>,
    pub moment: Moment,
    /// How long each input has waited for the page.
    pub lag: f64,
    pub effects: Vec<Effect>,
    /// While this is set, work waits in `posted`.
    pub workers_are_stalled: bool,
    /// While this is set, every fetch fails but a part's.
    pub is_offline: bool,
    /// Fetches of these get no answer.
    pub withheld: Vec<Asset>,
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

    /// This tab, after the browser's Reload.
    pub fn refreshed(&self) -> Self {
        let mut setup = Setup {
            disk: self.disk.clone(),
            own_disk: self.own_disk.clone(),
            today: self.moment.today,
            ..Setup::default()
        };
        setup.device.is_reloaded = true;
        setup.open(&self.history.last().unwrap().query)
    }

    pub fn resize(&mut self, width: f32, height: f32, reduced_motion: bool) {
        let window = Rect::new(0.0, 0.0, width, height);
        self.send(Event::Display(Display {
            window,
            stage: window,
            density: 3.0,
            reduced_motion,
            is_dark: false,
        }));
    }

    /// The browser's Back.
    pub fn back(&mut self) {
        self.history.pop();
        self.send(Event::Navigated(self.history.last().expect("Back left the game").clone()));
    }

    /// A new visit, with no route.
    pub fn reloaded(&self) -> Self {
        Self::on(&self.disk, "")
    }

    pub fn send(&mut self, event: Event) {
        self.moment.stamp = CLOCK.fetch_add(1, Ordering::Relaxed);
        let audio = self.audio.unwrap_or(AudioState::Running(self.moment.now));
        let (readings, mut goes_back) = (
            Readings { moment: self.moment, input_time: self.moment.now - self.lag, audio },
            false,
        );
        let mut fetches = Vec::new();
        for effect in self.app.handle(event, readings) {
            match &effect {
                Effect::Worker(Dispatch::Post(worker, message)) => {
                    self.posted.push_back((*worker, message.clone()));
                }
                Effect::Worker(Dispatch::End(ended)) => {
                    self.posted.retain(|(worker, _)| worker != ended);
                }
                Effect::PushEntry(entry) => self.history.push(entry.clone()),
                Effect::ReplaceEntry(entry) => *self.history.last_mut().unwrap() = entry.clone(),
                Effect::Fetch(asset) => fetches.push(*asset),
                Effect::GoBack => goes_back = true,
                _ => {}
            }
            self.effects.push(effect);
        }
        // The markup and the drawing must hold up in every state that any test reaches.
        self.document.follow(&self.app);
        drop(self.app.scene());
        while !self.workers_are_stalled && self.answer_one() {}
        for asset in fetches {
            if self.withheld.contains(&asset) {
                continue;
            }
            self.deliver(asset);
        }
        if goes_back {
            self.back();
        }
    }

    pub fn deliver(&mut self, asset: Asset) {
        let read = |path: &str| std::fs::read(path).unwrap();
        let text = match asset {
            Asset::Part(part) => {
                let link = match part {
                    Part::Jobs => parts::jobs,
                    Part::Panels => parts::panels,
                    Part::Streets => parts::streets,
                    Part::BusJam => parts::bus_jam,
                    Part::Workshop => parts::workshop,
                    Part::Lab => parts::lab,
                };
                link(self.app.code());
                Some(Vec::new())
            }
            _ if self.is_offline => None,
            Asset::Bank => Some(read("levels/bank.txt")),
            Asset::Catalogue(it) => Some(read(&format!("{}/{}", env!("OUT_DIR"), it.path))),
        };
        self.send(Event::Fetched(asset, text));
    }

    pub fn answer_one(&mut self) -> bool {
        let Some((worker, message)) = self.posted.pop_front() else { return false };
        let mut replies = Vec::new();
        self.service.serve(&message, &mut |reply| replies.push(reply));
        replies.into_iter().for_each(|reply| self.send(Event::FromWorker(worker, reply)));
        true
    }

    /// A frame may leave the page as it was, but only if making it afresh would too.
    pub fn wait(&mut self, ms: f64) {
        self.moment.now += ms;
        self.send(Event::Frame);
        let page = self.app.page().clone();
        // Work that is done in slices goes on at any event.
        let is_at_work = self.shows("progress");
        self.send(Event::Tick);
        assert!(is_at_work || *self.app.page() == page, "a frame left the page stale");
    }

    /// Runs for as long as the app asks for another frame at once.
    pub fn finish_frames(&mut self) {
        while self.app.wake_at() == Some(self.moment.now) {
            self.moment.now += 16.0;
            self.send(Event::Frame);
        }
    }

    /// A service worker caches this build, and then another brings the next.
    pub fn receive_update(&mut self) {
        self.send(Event::Cached);
        self.send(Event::Cached);
    }
}
