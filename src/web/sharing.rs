//! The share sheet and the clipboard.

use gridlock::app::browser::{Event, Outcome, Shared};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{File, FilePropertyBag, ShareData};

use super::js::{navigator_has, property, when, window};
use super::queue::dispatch;

fn share_data(shared: &Shared) -> ShareData {
    let data = ShareData::new();
    match shared {
        Shared::Link(link) => data.set_url(link),
        Shared::Text(text) => data.set_text(text),
        Shared::File { name, text } => {
            let options = FilePropertyBag::new();
            options.set_type("text/plain");
            let file =
                File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options);
            data.set_files(&file.into_iter().collect::<Array>());
        }
    }
    data
}

pub fn can_share_files() -> bool {
    let sample = Shared::File { name: "gridlock.txt".into(), text: String::new() };
    navigator_has("canShare") && window().navigator().can_share_with_data(&share_data(&sample))
}

pub fn share(shared: Shared) {
    when(&window().navigator().share_with_data(&share_data(&shared)), |error| {
        dispatch(Event::Shared(shared, outcome(&error)));
    });
}

pub fn copy(text: String) {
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
