//! Both ends of the line to a worker. The page hands a worker its own compiled module, so the two
//! are always one build and the worker downloads no wasm.

use super::js::{element, listener, on, property};
use super::queue::dispatch;
use gloo_events::EventListener;
use gridlock::app::browser::Event;
use gridlock::app::jobs::{Service, Worker};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, Element, MessageEvent, WorkerOptions, WorkerType};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static GLUE_ADDRESS: JsValue;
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
    let loader = element::<Element>("meta[name=worker]").get_attribute("content")?;
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let worker = web_sys::Worker::new_with_options(&loader, &options).ok()?;
    worker
        .post_message(&Array::of2(&GLUE_ADDRESS.with(JsValue::clone), &wasm_bindgen::module()))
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

/// The worker's side.
pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let mut service = Service::default();
    on(&scope.clone(), "message", move |event: &MessageEvent| {
        let mut post = |reply: Vec<u8>| drop(scope.post_message(&Uint8Array::from(&reply[..])));
        service.serve(&Uint8Array::new(&event.data()).to_vec(), &mut post);
    });
}
