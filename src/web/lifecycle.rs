//! The page's surroundings, as events: its size, its visibility, its address, other tabs, and the
//! service worker.

use std::cell::RefCell;

use gloo_events::EventListener;
use gridlock::app::event::{Device, Event, Screen};
use gridlock::app::geometry::Rect;
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MediaQueryList, ResizeObserver, ServiceWorkerRegistration, StorageEvent};

use super::js::{
    self, document, element, elements, listener, navigator_has, on, property, when, window,
};
use super::runtime::{dispatch, repaint, resized};

const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

thread_local! {
    static DENSITY_WATCH: RefCell<Option<(MediaQueryList, EventListener)>> = const { RefCell::new(None) };
    static INSTALL_PROMPT: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

pub fn device() -> Device {
    let address = window().location().href().unwrap_or_default();
    let navigator = window().navigator();
    let has_touch = navigator.max_touch_points() > 0;
    Device {
        address: address.split(['?', '#']).next().unwrap_or_default().to_owned(),
        seed: js_sys::Math::random().to_bits(),
        can_vibrate: has_touch && navigator_has("vibrate"),
        // Only Apple's browsers have `standalone`, and it is true once installed.
        installs_by_hand: has_touch && property(&navigator, "standalone") == JsValue::FALSE,
    }
}

pub fn screen() -> Screen {
    let rect = |element: &Element| {
        let rect = element.get_bounding_client_rect();
        Rect::new(rect.x() as f32, rect.y() as f32, rect.width() as f32, rect.height() as f32)
    };
    Screen {
        window: rect(&element("#scenery")),
        stage: rect(&element("#stage")),
        panels: elements(document().query_selector_all(".clearing:not([hidden])"))
            .iter()
            .map(rect)
            .collect(),
        density: window().device_pixel_ratio() as f32,
        reduced_motion: media(REDUCED_MOTION).is_some_and(|query| query.matches()),
    }
}

pub fn listen() {
    let on_resize: Function = Closure::<dyn Fn()>::new(resized).into_js_value().unchecked_into();
    if let Ok(observer) = ResizeObserver::new(&on_resize) {
        elements(document().query_selector_all("#scenery, #stage"))
            .iter()
            .for_each(|e| observer.observe(e));
    }
    watch_density();
    if let Some(query) = media(REDUCED_MOTION) {
        on(&query, "change", |_: &JsValue| resized());
    }
    let window = window();
    let report_visibility = |_: &JsValue| dispatch(Event::Visible(!document().hidden()));
    report_visibility(&JsValue::NULL);
    on(&document(), "visibilitychange", report_visibility);
    on(&window, "pageshow", report_visibility);
    on(&window, "pagehide", |_: &JsValue| dispatch(Event::Visible(false)));
    on(&window, "blur", |event: &web_sys::Event| {
        if event.target().is_some_and(|target| !target.has_type::<Element>()) {
            dispatch(Event::Blurred);
        }
    });
    // A phone may throw a hidden page's canvases away.
    on(&window, "contextrestored", |_: &JsValue| repaint());
    on(&window, "popstate", |_: &JsValue| dispatch(Event::Navigated(query())));
    on(&window, "storage", |event: &StorageEvent| dispatch(Event::Stored(event.key())));
    on(&window, "beforeinstallprompt", |event: &web_sys::Event| {
        event.prevent_default();
        INSTALL_PROMPT.set(event.into());
        dispatch(Event::CanInstall(true));
    });
    on(&window, "appinstalled", |_: &JsValue| dispatch(Event::CanInstall(false)));
    register_service_worker();
}

/// A media query can only ask about one density, so each change needs a new one.
fn watch_density() {
    let watch =
        media(&format!("(resolution: {}dppx)", window().device_pixel_ratio())).map(|query| {
            let changed = |_: &web_sys::Event| {
                resized();
                watch_density();
            };
            (query.clone(), listener(&query, "change", Box::new(changed)))
        });
    DENSITY_WATCH.set(watch);
}

/// The browser's prompt works once.
pub fn install() {
    let prompt = INSTALL_PROMPT.take();
    if let Ok(show) = property(&prompt, "prompt").dyn_into::<Function>() {
        js::ignore(show.call0(&prompt).and_then(JsCast::dyn_into));
    }
    dispatch(Event::CanInstall(false));
}

/// A debug build has none, so that `trunk serve` always shows the latest code.
fn register_service_worker() {
    if cfg!(debug_assertions) || !navigator_has("serviceWorker") {
        return;
    }
    let container = window().navigator().service_worker();
    let mut is_controlled = container.controller().is_some();
    on(&container, "controllerchange", move |_: &JsValue| {
        if std::mem::replace(&mut is_controlled, true) {
            dispatch(Event::UpdateReady);
        }
    });
    when(&container.register("sw.js"), |outcome| {
        if let Ok(registration) = outcome.dyn_into::<ServiceWorkerRegistration>() {
            // An installed game may stay open for weeks without a page load.
            on(&document(), "visibilitychange", move |_: &JsValue| {
                if !document().hidden() {
                    js::ignore(registration.update());
                }
            });
        }
    });
}
