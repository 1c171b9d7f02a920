//! The one loop: an event goes to the app, and its effects, page and scene go to the browser.

use std::cell::RefCell;
use std::collections::VecDeque;

use gridlock::app::App;
use gridlock::app::event::{Event, KeyPress, Moment};
use gridlock::core::date::Date;
use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::dom::Dom;
use super::effects::Effects;
use super::js::window;
use super::lifecycle;
use super::painter::{Painter, Turn};
use super::storage::LocalStorage;

struct Runtime {
    app: App,
    dom: Dom,
    effects: Effects,
    painter: Painter,
    on_frame: Function,
    on_timer: Function,
    /// At most one frame request and one timer are ever pending.
    wants_frame: bool,
    timer: Option<i32>,
}

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
    /// Moving the focus or closing a dialog fires events in mid-update. They wait here.
    static QUEUE: RefCell<VecDeque<(Event, Turn)>> = const { RefCell::new(VecDeque::new()) };
}

fn callback(run: fn()) -> Function {
    Closure::<dyn Fn()>::new(run).into_js_value().unchecked_into()
}

fn moment() -> Moment {
    let date = js_sys::Date::new_0();
    let today =
        Date::new(date.get_full_year() as i32, date.get_month() as u8 + 1, date.get_date() as u8);
    Moment {
        now: window().performance().map_or(0.0, |performance| performance.now()),
        stamp: date.get_time() as u64,
        today: today.unwrap_or(Date::FIRST),
    }
}

pub fn start() {
    let storage = Box::new(LocalStorage::open());
    let app =
        App::new(&lifecycle::query(), storage, lifecycle::device(), lifecycle::screen(), moment());
    RUNTIME.set(Some(Runtime {
        app,
        dom: Dom::default(),
        effects: Effects::default(),
        painter: Painter::new(),
        on_frame: callback(|| {
            with(|runtime| runtime.wants_frame = false);
            enqueue(Event::Tick, Turn::Frame);
        }),
        on_timer: callback(|| dispatch(Event::Tick)),
        wants_frame: false,
        timer: None,
    }));
    dispatch(Event::Tick);
}

fn with<T>(run: impl FnOnce(&mut Runtime) -> T) -> Option<T> {
    RUNTIME.with(|cell| cell.try_borrow_mut().ok()?.as_mut().map(run))
}

pub fn wants(press: &KeyPress) -> bool {
    with(|runtime| runtime.app.wants(press)).unwrap_or(false)
}

/// Pointers that move with no drag under way need not be reported.
pub fn is_dragging() -> bool {
    with(|runtime| runtime.app.is_dragging()).unwrap_or(false)
}

/// Forgets all that has been painted, and paints it again.
pub fn repaint() {
    with(|runtime| runtime.painter = Painter::new());
    dispatch(Event::Tick);
}

/// Browsers allow sound and vibration only after this.
pub fn user_acted() {
    with(|runtime| runtime.effects.unlock());
}

pub fn dispatch(event: Event) {
    enqueue(event, Turn::Wait);
}

pub fn resized() {
    enqueue(Event::Screen(lifecycle::screen()), Turn::Stage);
}

fn enqueue(event: Event, turn: Turn) {
    QUEUE.with_borrow_mut(|queue| queue.push_back((event, turn)));
    with(|runtime| {
        while let Some((event, turn)) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
            runtime.handle(event, turn);
        }
    });
}

impl Runtime {
    fn handle(&mut self, event: Event, turn: Turn) {
        let moment = moment();
        let effects = self.app.handle(event, moment);
        self.dom.update(self.app.page(), self.app.dialog());
        for effect in effects {
            self.effects.run(effect);
        }
        let is_stale = self.painter.paint(&self.app, self.dom.page(), turn);
        let delay = self.app.wake_at().map(|at| at - moment.now);
        if (is_stale || delay.is_some_and(|delay| delay <= 0.0)) && !self.wants_frame {
            self.wants_frame = window().request_animation_frame(&self.on_frame).is_ok();
        }
        window().clear_timeout_with_handle(self.timer.take().unwrap_or(0));
        self.timer = delay.filter(|&delay| delay > 0.0).and_then(|delay| {
            let delay = delay.ceil() as i32;
            window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(&self.on_timer, delay)
                .ok()
        });
    }
}
