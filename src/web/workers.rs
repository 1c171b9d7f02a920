//! Both ends of the line to a worker. The page hands a worker its own compiled module and parts, so the two
//! are always one build and the worker downloads no wasm.

use super::js::{listener, on, property};
use super::parts;
use super::queue::dispatch;
use gloo_events::EventListener;
use gridlock::app::Code;
use gridlock::app::browser::Event;
use gridlock::app::jobs::{Part, Service, Worker};
use js_sys::futures::spawn_local;
use js_sys::{Array, Uint8Array};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Url, WorkerOptions, WorkerType};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static GLUE_ADDRESS: JsValue;
    /// From `www/files.js`.
    #[wasm_bindgen(thread_local_v2, js_name = fetchedParts)]
    static FETCHED_PARTS: JsValue;
}

struct Running {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

#[derive(Default)]
pub struct Workers([Option<Running>; 2]);

impl Workers {
    pub fn post(&mut self, which: Worker, message: &[u8]) {
        let slot = &mut self.0[which as usize];
        *slot = slot.take().or_else(|| spawn(which));
        if slot
            .as_ref()
            .is_none_or(|running| running.worker.post_message(&Uint8Array::from(message)).is_err())
        {
            dispatch(Event::WorkerDied(which));
        }
    }

    pub fn end(&mut self, which: Worker) {
        self.0[which as usize] = None;
    }
}

fn spawn(which: Worker) -> Option<Running> {
    let glue = GLUE_ADDRESS.with(JsValue::as_string)?;
    let loader = Url::new_with_base("worker.js", &glue).ok()?.href();
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    // The browser's debugger lists it by this name.
    options.set_name(match which {
        Worker::Coach => "coach",
        Worker::Generator => "generator",
    });
    let worker = web_sys::Worker::new_with_options(&loader, &options).ok()?;
    worker
        .post_message(&Array::of2(&wasm_bindgen::module(), &FETCHED_PARTS.with(JsValue::clone)))
        .ok()?;
    let on_message = move |event: &web_sys::Event| {
        dispatch(Event::FromWorker(which, Uint8Array::new(&property(event, "data")).to_vec()));
    };
    let on_error = move |event: &web_sys::Event| {
        event.prevent_default();
        dispatch(Event::WorkerDied(which));
    };
    let listeners = [
        listener(&worker, "message", Box::new(on_message)),
        listener(&worker, "error", Box::new(on_error)),
    ];
    Some(Running { worker, _listeners: listeners })
}

/// The worker's side. One that cannot load its part stays silent, and so is replaced.
pub fn serve() {
    thread_local! {
        static SERVICE: RefCell<Service> = RefCell::default();
    }
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    on(&scope(), "message", move |event: &MessageEvent| {
        let message = Uint8Array::new(&event.data()).to_vec();
        spawn_local(async move {
            let mut post =
                |reply: Vec<u8>| drop(scope().post_message(&Uint8Array::from(&reply[..])));
            let mut code = Code::default();
            if let Ok(link) = parts::load(Part::Jobs).await {
                link(&mut code);
            }
            if let Some(serve) = code.serve() {
                SERVICE.with_borrow_mut(|service| serve(service, &message, &mut post));
            }
        });
    });
}
