//! Carries out the app's effects.

use super::audio::Audio;
use super::js::{self, document, find, navigator_has, property, when, window};
use super::offline;
use super::painter::Surfaces;
use super::queue::dispatch;
use super::workers::Workers;
use gridlock::app::browser::{Effect, Event, HistoryEntry, Outcome, Shared};
use gridlock::app::jobs::{Asset, Dispatch};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlElement, ShareData, Url};

#[derive(Default)]
pub struct Effects {
    pub audio: Audio,
    pub surfaces: Surfaces,
    workers: Workers,
    /// The last download's address, freed when the next is made.
    download: String,
}

impl Effects {
    pub fn run(&mut self, effect: Effect) -> Option<()> {
        let window = window();
        let history = window.history().ok()?;
        match effect {
            Effect::PushEntry(HistoryEntry { query, is_spare }) => {
                history.push_state_with_url(&is_spare.into(), "", Some(&query)).ok()?
            }
            Effect::ReplaceEntry(HistoryEntry { query, is_spare }) => {
                history.replace_state_with_url(&is_spare.into(), "", Some(&query)).ok()?
            }
            Effect::GoBack => history.back().ok()?,
            Effect::EmptyField => {
                _ = Reflect::set(&find("dialog textarea")?.into(), &"value".into(), &"".into())
            }
            Effect::ForgetSprites => self.surfaces = Surfaces::default(),
            Effect::Reload => window.location().reload().ok()?,
            Effect::Focus(selector) => {
                find(&selector)?.unchecked_into::<HtmlElement>().focus().ok()?
            }
            Effect::CheckForUpdate => offline::check_for_update()?,
            Effect::Audio(order) => self.audio.obey(order)?,
            Effect::Vibrate(ms) => _ = window.navigator().vibrate_with_duration(ms),
            Effect::Worker(Dispatch::Post(worker, message)) => self.workers.post(worker, &message),
            Effect::Worker(Dispatch::End(worker)) => self.workers.end(worker),
            Effect::Fetch(asset) => fetch(asset),
            Effect::Share(shared) => share(shared),
            Effect::Copy(text) => copy(text),
            Effect::Download { name, text } => self.download(&name, &text)?,
            Effect::AskToPersist => {
                let storage = property(&window.navigator(), "storage");
                if property(&storage, "persist").is_function() {
                    js::ignore(window.navigator().storage().persist());
                }
            }
            Effect::Install => offline::install(),
            // Printing blocks, and fires events meanwhile, so it waits for this one to end.
            Effect::Print => {
                when(&js_sys::Promise::resolve(&JsValue::NULL), move |_| drop(window.print()))
            }
        }
        Some(())
    }

    fn download(&mut self, name: &str, text: &str) -> Option<()> {
        let blob = Blob::new_with_str_sequence(&js_sys::Array::of1(&text.into())).ok()?;
        Url::revoke_object_url(&self.download).ok();
        self.download = Url::create_object_url_with_blob(&blob).ok()?;
        let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
        link.set_attribute("href", &self.download).ok()?;
        link.set_attribute("download", name).ok()?;
        link.click();
        Some(())
    }
}

fn fetch(asset: Asset) {
    let done = move |text: JsValue| dispatch(Event::Fetched(asset, text.as_string()));
    when(&window().fetch_with_str(&asset.path()), move |outcome| {
        match outcome
            .dyn_ref::<web_sys::Response>()
            .filter(|it| it.ok())
            .and_then(|it| it.text().ok())
        {
            Some(text) => when(&text, done),
            None => done(outcome),
        }
    });
}

fn share(shared: Shared) {
    let data = ShareData::new();
    match &shared {
        Shared::Link(link) => data.set_url(link),
        Shared::Text(text) => data.set_text(text),
    }
    when(&window().navigator().share_with_data(&data), |error| {
        dispatch(Event::Shared(shared.into_text(), outcome(&error)));
    });
}

fn copy(text: String) {
    if !navigator_has("clipboard") {
        return dispatch(Event::Copied(text, Outcome::Failed));
    }
    when(&window().navigator().clipboard().write_text(&text), |error| {
        dispatch(Event::Copied(text, outcome(&error)));
    });
}

fn outcome(error: &JsValue) -> Outcome {
    match property(error, "name").as_string().as_deref() {
        _ if error.is_undefined() => Outcome::Done,
        Some("AbortError") => Outcome::Cancelled,
        _ => Outcome::Failed,
    }
}
