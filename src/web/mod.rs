//! The browser layer. It turns what happens into events, and does what the app answers. It makes no
//! decisions of its own.

mod audio;
mod canvas;
mod dom;
mod effects;
mod input;
mod js;
mod lifecycle;
mod runtime;
mod storage;
mod workers;

/// One module serves the page and its workers, which have no window.
pub fn run() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        // The page's own script shows the message, since wasm can no longer be trusted.
        if let (Some(window), Ok(event)) =
            (web_sys::window(), web_sys::Event::new("gridlock-panic"))
        {
            window.dispatch_event(&event).ok();
        }
    }));
    if web_sys::window().is_some() {
        runtime::start();
        input::listen();
        lifecycle::listen();
    } else {
        workers::serve();
    }
}
