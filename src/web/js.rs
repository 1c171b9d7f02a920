//! Small helpers over the browser's bindings.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gridlock::app::geometry::Rect;
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, EventTarget, Window};

pub fn window() -> Window {
    web_sys::window().expect("this runs on the page")
}

pub fn document() -> Document {
    window().document().expect("a page has a document")
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// An element that `index.html` always has.
pub fn element<T: JsCast>(selector: &str) -> T {
    find(selector).unwrap_or_else(|| panic!("the page has no {selector}")).unchecked_into()
}

/// In CSS pixels from the window's top left.
pub fn rect(element: &Element) -> Rect {
    let rect = element.get_bounding_client_rect();
    Rect::new(rect.x() as f32, rect.y() as f32, rect.width() as f32, rect.height() as f32)
}

/// A property that not every browser has, or `undefined`.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn navigator_has(name: &str) -> bool {
    property(&window().navigator(), name).is_truthy()
}

/// Listens until the result is dropped. Capturing also hears events that do not bubble.
pub fn listener(
    target: &EventTarget,
    name: &'static str,
    handle: Box<dyn FnMut(&web_sys::Event)>,
) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, name, options, handle)
}

/// Listens for the life of the page.
pub fn on<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    mut handle: impl FnMut(&E) + 'static,
) {
    listener(target, name, Box::new(move |event| handle(event.unchecked_ref()))).forget();
}

#[wasm_bindgen]
extern "C" {
    type Thenable;
    #[wasm_bindgen(method)]
    fn then(this: &Thenable, resolved: &Function, rejected: &Function);
}

/// Calls `done` with the promise's value or its error.
pub fn when(promise: &Promise, done: impl FnOnce(JsValue) + 'static) {
    let done: Box<dyn FnOnce(JsValue)> = Box::new(done);
    let done: Function = Closure::once_into_js(done).unchecked_into();
    promise.unchecked_ref::<Thenable>().then(&done, &done);
}

/// For a promise whose failure changes nothing.
pub fn ignore(promise: Result<Promise, JsValue>) {
    if let Ok(promise) = promise {
        when(&promise, drop);
    }
}
