//! The page's surroundings, as events: its size, its visibility, its address, and other tabs.

use std::cell::RefCell;

use super::js::{document, element, find, listener, navigator_has, on, property, rect, window};
use super::offline;
use super::queue::dispatch;
use super::sharing::can_share_files;
use gloo_events::EventListener;
use gridlock::app::browser::{Device, Display, Event, HistoryEntry};
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget, MediaQueryList, ResizeObserver, StorageEvent};

const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";
const DARK: &str = "(prefers-color-scheme: dark)";

thread_local! {
    static DENSITY_WATCH: RefCell<Option<(MediaQueryList, EventListener)>> = const { RefCell::new(None) };
}

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn entry() -> HistoryEntry {
    let state = window().history().and_then(|history| history.state());
    let location = window().location();
    HistoryEntry {
        query: location.search().unwrap_or_default() + &location.hash().unwrap_or_default(),
        is_spare: state.is_ok_and(|state| state.as_bool() == Some(true)),
    }
}

fn is_reloaded() -> Option<bool> {
    let navigation = window().performance()?.get_entries_by_type("navigation").get(0);
    Some(property(&navigation, "type").as_string()? != "navigate")
}

/// A frame of another site's may not see the element that holds it.
fn is_framed() -> bool {
    let window = window();
    window.top().is_ok_and(|top| top.as_ref() != Some(&window))
        && !matches!(window.frame_element(), Ok(Some(_)))
}

/// While the page is zoomed in, the styles and `input` leave the browser its pinch and its pan.
fn mark_zoom(viewport: &JsValue) {
    let is_zoomed = property(viewport, "scale").as_f64().is_some_and(|scale| scale > 1.01);
    element::<Element>("html").toggle_attribute_with_force("data-zoomed", is_zoomed).ok();
}

pub fn device() -> Device {
    let address = window().location().href().unwrap_or_default();
    let navigator = window().navigator();
    Device {
        address: address.split(['?', '#']).next().unwrap_or_default().to_owned(),
        public_address: find("meta[property='og:url']").and_then(|it| it.get_attribute("content")),
        is_framed: is_framed(),
        is_handheld: media("(pointer: coarse)").is_some_and(|query| query.matches()),
        can_share_files: can_share_files(),
        is_firefox: navigator.user_agent().is_ok_and(|agent| agent.contains("Firefox/")),
        seed: js_sys::Math::random().to_bits(),
        languages: navigator.languages().iter().filter_map(|tag| tag.as_string()).collect(),
        has_touch: navigator.max_touch_points() > 0,
        has_vibration: navigator_has("vibrate"),
        has_share_sheet: navigator_has("share"),
        is_on_home_screen: property(&navigator, "standalone").as_bool(),
        is_webkit: property(&navigator, "vendor")
            .as_string()
            .is_some_and(|name| name.starts_with("Apple")),
        is_reloaded: is_reloaded() == Some(true),
        offline: offline::state(),
    }
}

pub fn display() -> Display {
    Display {
        window: rect(&element("#scenery")),
        stage: rect(&element("#stage")),
        density: window().device_pixel_ratio() as f32,
        reduced_motion: media(REDUCED_MOTION).is_some_and(|query| query.matches()),
        is_dark: media(DARK).is_some_and(|query| query.matches()),
    }
}

fn resized() {
    dispatch(Event::Display(display()));
}

pub fn listen() {
    let on_resize: Function = Closure::<dyn Fn()>::new(resized).into_js_value().unchecked_into();
    if let Ok(observer) = ResizeObserver::new(&on_resize) {
        observer.observe(&element("#scenery"));
        observer.observe(&element("#stage"));
    }
    watch_density();
    for query in [REDUCED_MOTION, DARK].into_iter().filter_map(media) {
        on(&query, "change", |_: &JsValue| resized());
    }
    let window = window();
    if let Ok(viewport) = property(&window, "visualViewport").dyn_into::<EventTarget>() {
        mark_zoom(&viewport);
        on(&viewport.clone(), "resize", move |_: &JsValue| mark_zoom(&viewport));
    }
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
    on(&window, "contextrestored", |_: &JsValue| dispatch(Event::CanvasesLost));
    on(&window, "popstate", |_: &JsValue| dispatch(Event::Navigated(entry())));
    on(&window, "online", |_: &JsValue| dispatch(Event::Online));
    on(&window, "storage", |event: &StorageEvent| dispatch(Event::Stored(event.key())));
}

/// A media query can only ask about one density, so each change needs a new one.
fn watch_density() {
    // The browser's own digits are the ones that it will match.
    let density = js_sys::Number::from(window().device_pixel_ratio()).to_string_with_radix(10);
    let density = density.map(String::from).unwrap_or_default();
    let watch = media(&format!("(resolution: {density}dppx)")).map(|query| {
        let changed = |_: &web_sys::Event| {
            resized();
            watch_density();
        };
        (query.clone(), listener(&query, "change", Box::new(changed)))
    });
    DENSITY_WATCH.set(watch);
}
