//! The browser layer. It turns what happens into events, and does what the app answers. It makes no
//! decisions of its own.

mod audio;
mod canvas;
mod dom;
mod effects;
mod fetch;
mod input;
mod intl;
mod js;
mod morph;
mod offline;
mod painter;
mod parts;
mod queue;
mod runtime;
mod sharing;
mod storage;
mod surroundings;
mod workers;

/// Smaller and faster in wasm than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// One module serves the page and its workers, which have no window.
pub fn run() {
    // The message goes to the console, and `www/boot.js` tells the player of the trap that follows.
    console_error_panic_hook::set_once();
    if web_sys::window().is_some() {
        runtime::start();
        input::listen();
        surroundings::listen();
        offline::listen();
    } else {
        workers::serve();
    }
}
