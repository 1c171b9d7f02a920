//! Carries out the app's effects.

use gridlock::app::event::{Effect, Event};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlElement, ShareData, Url};

use super::audio::Audio;
use super::js::{self, document, find, navigator_has, property, when, window};
use super::lifecycle;
use super::runtime::dispatch;
use super::workers::Workers;

#[derive(Default)]
pub struct Effects {
    audio: Audio,
    workers: Workers,
    has_user_acted: bool,
    /// The last download's address, freed when the next is made.
    download: String,
}

impl Effects {
    pub fn unlock(&mut self) {
        self.has_user_acted = true;
    }

    pub fn run(&mut self, effect: Effect) -> Option<()> {
        let (window, null) = (window(), &JsValue::NULL);
        match effect {
            Effect::PushAddress(to) => {
                window.history().ok()?.push_state_with_url(null, "", Some(&to)).ok()?
            }
            Effect::ReplaceAddress(to) => {
                window.history().ok()?.replace_state_with_url(null, "", Some(&to)).ok()?;
            }
            Effect::Reload => window.location().reload().ok()?,
            Effect::Focus(selector) => {
                find(&selector)?.unchecked_into::<HtmlElement>().focus().ok()?
            }
            Effect::Play(sound) if self.has_user_acted => self.audio.play(sound)?,
            Effect::Vibrate(ms) if self.has_user_acted => {
                window.navigator().vibrate_with_duration(ms);
            }
            Effect::Play(_) | Effect::Vibrate(_) => {}
            Effect::Post(worker, message) => self.workers.post(worker, &message),
            Effect::EndWorker(worker) => self.workers.end(worker),
            Effect::Share { text, is_link } => share(text, is_link),
            Effect::Copy(text) => copy(text),
            Effect::Download { name, text } => self.download(&name, &text)?,
            Effect::AskToPersist => {
                let storage = property(&window.navigator(), "storage");
                if property(&storage, "persist").is_function() {
                    js::ignore(window.navigator().storage().persist());
                }
            }
            Effect::Install => lifecycle::install(),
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

fn share(text: String, is_link: bool) {
    if !navigator_has("share") {
        return copy(text);
    }
    let data = ShareData::new();
    if is_link {
        data.set_url(&text)
    } else {
        data.set_text(&text)
    }
    when(&window().navigator().share_with_data(&data), |error| {
        // Closing the sheet is no failure.
        if !error.is_undefined() && property(&error, "name") != "AbortError" {
            copy(text);
        }
    });
}

fn copy(text: String) {
    if !navigator_has("clipboard") {
        return dispatch(Event::Copied(Err(text)));
    }
    when(&window().navigator().clipboard().write_text(&text), |error| {
        dispatch(Event::Copied(if error.is_undefined() { Ok(()) } else { Err(text) }));
    });
}
