//! The one loop: an event goes to the app, and its page, effects and painting go to the browser.

use super::dom::Dom;
use super::effects::Effects;
use super::intl::Intl;
use super::js::{property, window};
use super::queue::{self, dispatch};
use super::{storage, surroundings};
use gridlock::app::App;
use gridlock::app::browser::{Event, Readings};
use gridlock::app::time::{Millis, Moment};
use gridlock::core::Date;
use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;

struct Runtime {
    app: App,
    dom: Dom,
    effects: Effects,
    on_frame: Function,
    on_timer: Function,
    /// At most one frame request and one timer are ever pending.
    wants_frame: bool,
    timer: Option<i32>,
}

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
}

fn callback(run: fn()) -> Function {
    Closure::<dyn Fn()>::new(run).into_js_value().unchecked_into()
}

fn now() -> Millis {
    window().performance().map_or(0.0, |performance| performance.now())
}

fn readings(effects: &Effects) -> Readings {
    let date = js_sys::Date::new_0();
    let today =
        Date::new(date.get_full_year() as i32, date.get_month() as u8 + 1, date.get_date() as u8);
    let moment =
        Moment { now: now(), stamp: date.get_time() as u64, today: today.unwrap_or(Date::FIRST) };
    let event = property(&window(), "event").dyn_into::<web_sys::Event>();
    Readings {
        moment,
        input_time: event.map_or(moment.now, |it| it.time_stamp()),
        audio: effects.audio.state(),
    }
}

pub fn start() {
    let effects = Effects::default();
    let (entry, storages) = (surroundings::entry(), storage::open());
    let (device, display) = (surroundings::device(), surroundings::display());
    RUNTIME.set(Some(Runtime {
        app: App::new(
            entry,
            storages,
            device,
            Rc::new(Intl::default()),
            display,
            readings(&effects),
        ),
        dom: Dom::new(),
        effects,
        on_frame: callback(|| dispatch(Event::Frame)),
        on_timer: callback(|| dispatch(Event::Tick)),
        wants_frame: false,
        timer: None,
    }));
    queue::deliver_to(|event| {
        _ = RUNTIME.with_borrow_mut(|runtime| runtime.as_mut().map(|runtime| runtime.handle(event)))
    });
    dispatch(Event::Tick);
    // The first screen has just taken the place of the loading page, and has another layout.
    dispatch(Event::Display(surroundings::display()));
}

/// A question that has to be answered while the browser's event is still in hand.
pub fn ask(question: impl FnOnce(&App) -> bool) -> bool {
    RUNTIME.with(|cell| {
        cell.try_borrow().is_ok_and(|runtime| runtime.as_ref().is_some_and(|r| question(&r.app)))
    })
}

impl Runtime {
    fn handle(&mut self, event: Event) {
        self.wants_frame &= event != Event::Frame;
        for link in queue::take_links() {
            link(self.app.code());
        }
        let readings = readings(&self.effects);
        let effects = self.app.handle(event, readings);
        self.dom.update(self.app.page());
        for effect in effects {
            self.effects.run(effect);
        }
        let delay = self.app.paint(&mut self.effects.surfaces).map(|at| at - readings.moment.now);
        if delay.is_some_and(|delay| delay <= 0.0) && !self.wants_frame {
            self.wants_frame = window().request_animation_frame(&self.on_frame).is_ok();
        }
        window().clear_timeout_with_handle(self.timer.take().unwrap_or(0));
        let delay = self.app.wake_at().map_or(0, |at| (at - readings.moment.now).ceil() as i32);
        if delay > 0 {
            let timer = window()
                .set_timeout_with_callback_and_timeout_and_arguments_0(&self.on_timer, delay);
            self.timer = timer.ok();
        }
    }
}
