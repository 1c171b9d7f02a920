//! Seeded boards, and a stand-in browser that drives the real app.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use gridlock::Board;
use gridlock::app::App;
use gridlock::app::event::{Device, Effect, Event, KeyPress, Moment, Phase, Pointer, Screen};
use gridlock::app::geometry::{Point, Rect};
use gridlock::app::jobs::{Service, Worker};
use gridlock::app::page::Change;
use gridlock::app::save::{MemoryStorage, Storage};
use gridlock::core::board::Piece;
use gridlock::core::geometry::{Axis, Cell};
use gridlock::core::vehicle::{Label, Vehicle};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// ```text
/// o o o o o o
/// o o o B o o
/// A A o B o o
/// o o o B o o
/// o o o o o o
/// o o C C o o
/// ```
pub const SMALL: &str = "oooooooooBooAAoBoooooBooooooooooCCoo";
pub const SMALL_SOLUTION: &str = "C-2 B+2 A+4";
pub const UNSOLVABLE: &str = "ooooooooooooAAooxooooooooooooooooooo";

pub fn board(line: &str) -> Board {
    line.parse().unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// Legal boards of every kind, packed lanes and vehicles on the exit row included.
pub fn boards() -> impl Strategy<Value = Board> {
    let piece = (0..6u8, 0..6u8, any::<bool>(), prop::sample::select(&[1, 2, 2, 2, 2, 2, 3, 3u8]));
    (0..5u8, prop::collection::vec(piece, 0..60)).prop_map(|(red, pieces)| {
        let red = Vehicle::new(Label::RED, Cell::new(2, red).unwrap(), Axis::Horizontal, 2);
        let empty = Board::with_red(red.unwrap()).unwrap();
        pieces.into_iter().fold(empty, |board, (row, column, across, length)| {
            let cell = Cell::new(row, column).unwrap();
            let axis =
                if across && (row != 2 || column == 0) { Axis::Horizontal } else { Axis::Vertical };
            let piece = match length {
                1 if board.planters().count() < 2 => Some(Piece::Planter(cell)),
                _ => Vehicle::new(board.free_label(), cell, axis, length).map(Piece::Vehicle),
            };
            piece.and_then(|piece| board.with(piece)).unwrap_or(board)
        })
    })
}

/// Storage that several tabs can share, and that can be made to refuse writes.
#[derive(Clone, Default)]
pub struct Disk(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    values: MemoryStorage,
    is_full: bool,
    /// Characters that it can hold, where that is limited.
    quota: Option<usize>,
    traffic: Vec<(String, usize)>,
}

impl Contents {
    fn size_of(&self, key: &str) -> usize {
        self.values.get(key).map_or(0, |value| key.len() + value.len())
    }

    fn used(&self) -> usize {
        self.values.keys().iter().map(|key| self.size_of(key)).sum()
    }
}

impl Disk {
    pub fn fill_up(&self, is_full: bool) {
        self.0.borrow_mut().is_full = is_full;
    }

    /// Leaves no room but what is later freed.
    pub fn shrink_to_fit(&self) {
        let used = self.0.borrow().used();
        self.0.borrow_mut().quota = Some(used);
    }

    /// Each key read or written since the last call, with the characters moved.
    pub fn take_traffic(&self) -> Vec<(String, usize)> {
        std::mem::take(&mut self.0.borrow_mut().traffic)
    }

    pub fn dump(&self) -> Vec<(String, String)> {
        let mut all: Vec<_> =
            self.keys().into_iter().map(|k| (k.clone(), self.get(&k).unwrap())).collect();
        all.sort();
        all
    }
}

impl Storage for Disk {
    fn get(&self, key: &str) -> Option<String> {
        let value = self.0.borrow().values.get(key);
        self.0.borrow_mut().traffic.push((key.into(), value.as_ref().map_or(0, String::len)));
        value
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let mut contents = self.0.borrow_mut();
        contents.traffic.push((key.into(), value.len()));
        let needed = || contents.used() - contents.size_of(key) + key.len() + value.len();
        let has_room = contents.quota.is_none_or(|quota| needed() <= quota);
        has_room && !contents.is_full && contents.values.set(key, value)
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().values.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().values.keys()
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
        Self::on_day(disk, query, "2026-12-25")
    }

    pub fn on_day(disk: &Disk, query: &str, today: &str) -> Self {
        let window = Rect::new(0.0, 0.0, 724.0, 900.0);
        let screen = Screen { window, stage: window, density: 1.0, ..Screen::default() };
        let device = Device { address: "https://example.org/".into(), ..Device::default() };
        let moment = Moment { now: 0.0, stamp: 1, today: today.parse().unwrap() };
        let app = App::new(query, Box::new(disk.clone()), device, screen, moment);
        let (effects, posted, service) = Default::default();
        let mut tab = Self {
            app,
            disk: disk.clone(),
            moment,
            effects,
            workers_are_stalled: false,
            posted,
            service,
        };
        tab.send(Event::Tick);
        tab.send(Event::Closed("help".into()));
        tab
    }

    pub fn reloaded(&self) -> Self {
        Self::on(&self.disk, "")
    }

    pub fn send(&mut self, event: Event) {
        self.moment.stamp += 1;
        for effect in self.app.handle(event, self.moment) {
            match &effect {
                Effect::Post(worker, message) => self.posted.push_back((*worker, message.clone())),
                Effect::EndWorker(ended) => self.posted.retain(|(worker, _)| worker != ended),
                _ => {}
            }
            self.effects.push(effect);
        }
        // Describing and drawing must hold up in every state that any test reaches.
        drop((self.app.page(), self.app.scene()));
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

    pub fn act(&mut self, action: &str, value: &str) {
        self.send(Event::Action(action.into(), value.into()));
    }

    /// Keys by name, with spaces between. `^` holds Shift.
    pub fn press(&mut self, keys: &str) {
        for key in keys.split(' ') {
            let (shift, key) = (key.starts_with('^'), key.trim_start_matches('^').into());
            self.send(Event::Key(KeyPress { key, shift, ..KeyPress::default() }));
        }
    }

    /// A pointer event at a place measured in cells.
    pub fn pointer(&mut self, id: i32, phase: Phase, x: f32, y: f32) {
        let at = self.app.frame().transform().apply(Point::new(x, y) * 100.0);
        self.send(Event::Pointer(Pointer { phase, id, at, is_touch: true }));
    }

    pub fn drag(&mut self, from: (f32, f32), to: (f32, f32)) {
        self.pointer(1, Phase::Down, from.0, from.1);
        self.pointer(1, Phase::Move, to.0, to.1);
        self.pointer(1, Phase::Up, to.0, to.1);
    }

    /// Drags each of some moves, such as `B+1 C-2`.
    pub fn slide(&mut self, moves: &str) {
        for slide in moves.split(' ').map(|text| text.parse::<gridlock::Move>().unwrap()) {
            let vehicle = self.board().vehicle(slide.label).unwrap();
            let (x, y) =
                (f32::from(vehicle.first().column()) + 0.5, f32::from(vehicle.first().row()) + 0.5);
            let by = f32::from(slide.steps);
            self.drag(
                (x, y),
                if vehicle.axis() == Axis::Horizontal { (x + by, y) } else { (x, y + by) },
            );
        }
    }

    pub fn solve(&mut self) {
        for slide in gridlock::solve(&self.board()).unwrap() {
            self.slide(&slide.to_string());
        }
        self.wait(1000.0);
    }

    fn change<T>(&self, selector: &str, read: impl Fn(Change) -> Option<T>) -> Option<T> {
        let page = self.app.page().0.into_iter();
        page.filter(|(known, _)| known == selector).find_map(|(_, change)| read(change))
    }

    pub fn text(&self, selector: &str) -> String {
        let text =
            self.change(selector, |c| if let Change::Text(text) = c { Some(text) } else { None });
        text.unwrap_or_else(|| panic!("the page says nothing of {selector}"))
    }

    /// The texts of each item in a list.
    pub fn rows(&self, selector: &str) -> Vec<Vec<String>> {
        let items = self
            .change(selector, |c| if let Change::Items(items) = c { Some(items) } else { None });
        let text = |(_, change)| if let Change::Text(text) = change { Some(text) } else { None };
        items
            .unwrap()
            .into_iter()
            .map(|item| item.0.into_iter().filter_map(text).collect())
            .collect()
    }

    pub fn attribute(&self, selector: &str, name: &str) -> Option<String> {
        self.change(selector, |change| match change {
            Change::Attribute(known, value) if known == name => value,
            _ => None,
        })
    }

    pub fn shows(&self, selector: &str) -> bool {
        self.attribute(selector, "hidden").is_none()
    }

    pub fn board(&self) -> Board {
        board(&self.attribute("#board", "data-board").unwrap())
    }
}
