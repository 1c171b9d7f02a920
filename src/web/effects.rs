//! Carries out the app's effects.

use super::audio::Audio;
use super::fetch::fetch;
use super::js::{self, document, find, property, when, window};
use super::offline;
use super::painter::Surfaces;
use super::sharing::{copy, share};
use super::workers::Workers;
use gridlock::app::browser::{Effect, HistoryEntry};
use gridlock::app::jobs::Dispatch;
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlElement, Url};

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
