//! Fetches an asset, through `www/files.js`.

use gridlock::app::browser::Event;
use gridlock::app::jobs::Asset;
use js_sys::futures::spawn_local;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use super::js::when;
use super::parts;
use super::queue::{dispatch, link};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = fetchBytes)]
    fn fetch_bytes(address: &str) -> Promise;
}

pub fn fetch(asset: Asset) {
    let done = move |bytes| dispatch(Event::Fetched(asset, bytes));
    let address = match asset {
        Asset::Bank => "bank.txt",
        Asset::Catalogue(language) => language.path,
        Asset::Part(part) => {
            return spawn_local(async move {
                done(parts::load(part).await.ok().map(link).map(|()| Vec::new()))
            });
        }
    };
    when(&fetch_bytes(address), move |outcome| done(outcome.dyn_ref().map(Uint8Array::to_vec)));
}
