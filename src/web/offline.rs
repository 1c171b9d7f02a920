//! The service worker, and the browser's offer to install the game.

use std::cell::RefCell;

use super::js::{self, navigator_has, on, property, window};
use super::queue::dispatch;
use gridlock::app::browser::{Event, Offline};
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::ServiceWorkerState;

thread_local! {
    static INSTALL_PROMPT: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

/// A debug build has none, so that `trunk serve` always shows the latest code.
fn service_workers() -> Option<web_sys::ServiceWorkerContainer> {
    (!cfg!(debug_assertions) && navigator_has("serviceWorker"))
        .then(|| window().navigator().service_worker())
}

pub fn state() -> Offline {
    match service_workers().map(|container| container.controller()) {
        None => Offline::Impossible,
        Some(None) => Offline::NotYet,
        Some(Some(_)) => Offline::Ready,
    }
}

pub fn listen() {
    on(&window(), "beforeinstallprompt", |event: &web_sys::Event| {
        event.prevent_default();
        INSTALL_PROMPT.set(event.into());
        dispatch(Event::CanInstall(true));
    });
    on(&window(), "appinstalled", |_: &JsValue| dispatch(Event::CanInstall(false)));
    on(&window(), "outdated", |_: &JsValue| dispatch(Event::Outdated));
    if let Some(container) = service_workers() {
        on(&container, "controllerchange", |_: &JsValue| dispatch(Event::Cached));
    }
}

/// Registers the service worker, and has the browser look for a newer one.
pub fn check_for_update() -> Option<()> {
    js::when(&service_workers()?.register("sw.js"), |outcome| {
        if let Ok(registration) = outcome.dyn_into::<web_sys::ServiceWorkerRegistration>() {
            js::ignore(registration.update());
            let is_active =
                registration.active().is_some_and(|it| it.state() == ServiceWorkerState::Activated);
            if is_active && state() == Offline::NotYet {
                dispatch(Event::FoundCached);
            }
        }
    });
    Some(())
}

pub fn install() {
    let prompt = INSTALL_PROMPT.take();
    if let Ok(show) = property(&prompt, "prompt").dyn_into::<Function>() {
        js::ignore(show.call0(&prompt).and_then(JsCast::dyn_into));
    }
}
