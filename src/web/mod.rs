//! The browser layer. It turns what happens into events, and does what the app answers. It makes no
//! decisions of its own.

mod audio;
mod canvas;
mod dom;
mod effects;
mod input;
mod js;
mod lifecycle;
mod painter;
mod runtime;
mod storage;
mod workers;

/// Smaller and faster in wasm than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// One module serves the page and its workers, which have no window.
pub fn run() {
    // A panic ends in a trap, which `www/boot.js` reports to the player.
    if cfg!(debug_assertions) {
        console_error_panic_hook::set_once();
    }
    if web_sys::window().is_some() {
        runtime::start();
        input::listen();
        lifecycle::listen();
    } else {
        workers::serve();
    }
}
